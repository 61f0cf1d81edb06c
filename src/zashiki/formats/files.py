"""Reading and writing packs and records, within limits."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from zashiki.formats import syntax

Source = str | os.PathLike[str] | Mapping[str, Any]

MAX_BYTES = 2_000_000
MAX_DEPTH = 24
MAX_VALUES = 200_000
# A record holds its pack whole, so a pack must leave room for the rest.
PACK_BYTES = 1_000_000
PACK_DEPTH = 20
PACK_VALUES = 100_000

_CONTAINERS = (dict, list, tuple, Mapping)


def read(source: Source, error: type[ValueError]) -> Mapping[str, Any]:
    """The data in a TOML or JSON file, or the mapping given, once it is known to be within the limits."""
    if isinstance(source, Mapping):
        return within_limits(source, error)
    if not isinstance(source, str | os.PathLike):
        raise error(f"expected a path or a dict, not {type(source).__name__}")
    try:
        with Path(source).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as failure:
        raise error(f"cannot read {source}: {getattr(failure, 'strerror', None) or failure}") from None
    return decode(content, error)


def decode(content: bytes, error: type[ValueError]) -> Mapping[str, Any]:
    """The data in a file's bytes."""
    if len(content) > MAX_BYTES:
        raise error(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    try:
        text = syntax.to_text(content)
        # Parsing is slow, and takes quadratic time over one long dotted key, so these are refused unparsed.
        bare = syntax.skeleton(text)
        if bare.count(",") + bare.count("=") > 2 * MAX_VALUES or bare.count("[") + bare.count(".") > 2 * MAX_VALUES:
            raise ValueError(f"holds more than the limit of {MAX_VALUES:,} values")
        if re.search(rf"(?:\.[^.,=\n]*+){{{MAX_DEPTH}}}", bare):
            raise RecursionError
        data = syntax.parse(text)
    except RecursionError:
        raise error(f"nested deeper than the limit of {MAX_DEPTH} levels") from None
    except ValueError as failure:
        raise error(str(failure)) from None
    return within_limits(data, error)


def check_room(pack: Mapping[str, Any], error: type[ValueError]) -> None:
    """Refuses a pack, with its defaults spelt out, whose records could be saved but not read back."""
    within_limits(pack, error, PACK_DEPTH, PACK_VALUES)
    if len(json.dumps(pack, ensure_ascii=False).encode()) > PACK_BYTES:
        raise error(f"as JSON it is larger than the limit of {PACK_BYTES // 1_000_000} MB")


def write(path: str | os.PathLike[str], text: str) -> None:
    """Replaces the file atomically, so that a failed write leaves the old one."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    except OSError as failure:
        raise OSError(failure.errno, failure.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def within_limits(
    data: Mapping[str, Any], error: type[ValueError], depth: int = MAX_DEPTH, most: int = MAX_VALUES
) -> Mapping[str, Any]:
    """Returns the data, or raises `error` if it is nested deeper than `depth` or has over `most` values."""
    level: list[Any] = [data]
    values = 0
    for _ in range(depth):
        below: list[Any] = []
        for item in level:
            children = item.values() if isinstance(item, Mapping) else item
            values += len(children)
            if values > most:
                raise error(f"holds more than the limit of {most:,} values")
            below += [child for child in children if type(child) not in (int, str) and isinstance(child, _CONTAINERS)]
        if not below:
            return data
        level = below
    raise error(f"nested deeper than the limit of {depth} levels")
