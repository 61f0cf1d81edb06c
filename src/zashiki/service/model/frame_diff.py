"""What differs between two frames. Compiled.

Parts are compared by value. Identity is only a shortcut, since caches make it depend on other tables' play.
"""

from dataclasses import fields, is_dataclass
from typing import Any, Final

Path = tuple[str | int, ...]
Change = tuple[Path, object]


def changes(old: dict[str, Any], new: dict[str, Any], name: str, depth: int) -> list[Change]:
    """The path and new value of each part that differs, down to `depth` levels where the shape is unchanged."""
    found: list[Change] = []
    _compare(old, new, (name,), depth, found)
    return found


def _compare(was: Any, now: Any, path: Path, depth: int, found: list[Change]) -> None:
    """Appends the differences to `found`, with paths made of the keys that the parts have in JSON."""
    kind = type(now)
    if depth and type(was) is kind:
        if kind is dict:
            old: dict[Any, Any] = was
            new: dict[Any, Any] = now
            if list(old) == list(new) and isinstance(next(iter(new), ""), str):
                for key, part in new.items():
                    if old[key] is not part:
                        _compare(old[key], part, (*path, key), depth - 1, found)
                return
        elif kind is tuple:
            before: tuple[Any, ...] = was
            after: tuple[Any, ...] = now
            if len(before) == len(after) > 0 and _fields_of(type(after[0])):
                for index in range(len(after)):
                    if before[index] is not after[index]:
                        _compare(before[index], after[index], (*path, index), depth - 1, found)
                return
        elif names := _fields_of(kind):
            for name in names:
                old_part, new_part = getattr(was, name), getattr(now, name)
                if old_part is not new_part:
                    _compare(old_part, new_part, (*path, name), depth - 1, found)
            return
    if was != now:
        found.append((path, now))


_FIELDS: Final[dict[type, list[str]]] = {}


def _fields_of(kind: type) -> list[str]:
    names = _FIELDS.get(kind)
    if names is None:
        names = _FIELDS[kind] = [field.name for field in fields(kind)] if is_dataclass(kind) else []
    return names
