"""Reading and writing packs and records, within limits."""

import codecs
import json
import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

Source = str | os.PathLike[str] | Mapping[str, Any]

MAX_BYTES = 2_000_000
MAX_DEPTH = 24
MAX_VALUES = 200_000
# A record holds its pack whole, so a pack must leave room for the rest.
PACK_BYTES = 1_000_000
PACK_DEPTH = 20
PACK_VALUES = 100_000


def read(source: Source, error: type[ValueError]) -> Mapping[str, Any]:
    """The data in a TOML or JSON file, or the mapping given, once it is known to be within the limits."""
    if isinstance(source, Mapping):
        return _within_limits(source, error)
    if not isinstance(source, str | os.PathLike):
        raise error(f"expected a path or a dict, not {type(source).__name__}")
    try:
        with Path(source).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as failure:
        raise error(f"cannot read {source}: {getattr(failure, 'strerror', None) or failure}") from None
    return decode(content, error)


def decode(content: bytes, error: type[ValueError]) -> Mapping[str, Any]:
    """The data in a file's bytes. JSON starts with a brace, which TOML never does."""
    if len(content) > MAX_BYTES:
        raise error(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as failure:
        raise error(f"the file is not UTF-8 text (at byte {failure.start}); save it as UTF-8") from None
    if not text.strip():
        raise error("the file is empty")
    is_json = text.lstrip().startswith("{")
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats) if is_json else tomllib.loads(text)
    except RecursionError:
        raise error(f"nested deeper than the limit of {MAX_DEPTH} levels") from None
    except ValueError as failure:
        raise error(f"not valid {'JSON' if is_json else 'TOML or JSON'}: {failure}") from None
    return _within_limits(data, error)


def check_room(pack: Mapping[str, Any], error: type[ValueError]) -> None:
    """Refuses a pack, with its defaults spelt out, whose records could be saved but not read back."""
    _within_limits(pack, error, PACK_DEPTH, PACK_VALUES)
    if len(json.dumps(pack, ensure_ascii=False).encode()) > PACK_BYTES:
        raise error(f"as JSON it is larger than the limit of {PACK_BYTES // 1_000_000} MB")


def write(path: str | os.PathLike[str], text: str) -> None:
    """Replaces the file whole, so that a failed write leaves the old one."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    except OSError as failure:
        raise OSError(failure.errno, failure.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` would silently keep the last of two equal keys."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {key[:40]!r} appears twice")
        table[key] = value
    return table


def _within_limits(
    data: Mapping[str, Any], error: type[ValueError], depth: int = MAX_DEPTH, most: int = MAX_VALUES
) -> Mapping[str, Any]:
    level: list[Any] = [data]
    values = 0
    for _ in range(depth):
        below: list[Any] = []
        for item in level:
            children = item.values() if isinstance(item, Mapping) else item
            values += len(children)
            if values > most:
                raise error(f"holds more than the limit of {most:,} values")
            below.extend(child for child in children if isinstance(child, dict | list | tuple))
        if not below:
            return data
        level = below
    raise error(f"nested deeper than the limit of {depth} levels")
