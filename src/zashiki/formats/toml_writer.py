"""Writes a pack as TOML that people can read and edit: a card a line, and a map as its picture."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 120


def to_toml(data: Mapping[str, Any], notes: Mapping[str, str]) -> str:
    """`notes` are comments, each put above the key that it names, as in "rules.reopen"."""
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(_table(data, (), notes)))
    return re.sub(r"(?m)^([#[].*\n)\n", r"\1", text).strip() + "\n"  # No blank line after a comment or heading.


def _table(table: Mapping[str, Any], path: tuple[str, ...], notes: Mapping[str, str]) -> Iterator[str]:
    sections = {key: value for key, value in table.items() if _is_section((*path, key), value)}
    for key, value in table.items():
        if key not in sections:
            yield from _comment(notes.get(".".join((*path, key))))
            yield _entry(key, value)
    for key, value in sections.items():
        name = ".".join(map(_key, (*path, key)))
        yield ""
        yield from _comment(notes.get(name))
        for item in value if isinstance(value, list) else [value]:
            if not item or not all(_is_section((*path, key, inner), part) for inner, part in item.items()):
                yield f"[[{name}]]" if isinstance(value, list) else f"[{name}]"
            yield from _table(item, (*path, key), notes)
            yield ""


def _is_section(path: tuple[str, ...], value: object) -> bool:
    """Whether the value gets a [heading]: a table near the top, or a list of boards, which span lines."""
    if isinstance(value, list):
        parts = [part for item in value if isinstance(item, Mapping) for part in item.values()]
        return any(_is_multiline(part) or (len(path) == 2 and _is_deck(part)) for part in parts)
    return isinstance(value, Mapping) and (len(path) == 1 or (len(path) == 2 and path[1] != "start"))


def _is_deck(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, Mapping) for item in value)


def _is_multiline(value: object) -> bool:
    return isinstance(value, str) and "\n" in value


def _comment(note: str | None) -> list[str]:
    return ["", *(f"# {line}".rstrip() for line in note.strip().split("\n"))] if note else []


def _entry(key: str, value: Any) -> str:
    if _is_multiline(value):
        return f'{_key(key)} = """\n{value}"""'
    line = f"{_key(key)} = {_inline(value)}"
    if isinstance(value, list) and value and (isinstance(value[0], Mapping) or len(line) > _WIDTH):
        return f"\n{_key(key)} = [\n" + "".join(f"  {_inline(item)},\n" for item in value) + "]\n"
    return line


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        entries = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {entries} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)  # JSON's strings, numbers and booleans are valid TOML.


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _inline(key)
