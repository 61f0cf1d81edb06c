"""What is wrong with a document, and where."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")

Path = tuple[str | int, ...]
"""Keys, and positions in lists from 0."""
Finding = tuple[Path, str]
"""A path, and a message about the value there."""

MAX_LISTED = 1000


@dataclass(frozen=True)
class Problem:
    path: Path
    place: str
    """The path as people say it: "card 7, face". Empty for the whole document."""
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


def locate(findings: Iterable[Finding], data: object) -> list[Problem]:
    """The findings as problems, without repeats. At most `MAX_LISTED` are generated, which bounds the work."""
    first = list(islice(findings, MAX_LISTED + 1))
    if len(first) > MAX_LISTED:
        first[-1] = (), f"there are more; only the first {MAX_LISTED:,} are listed"
    return [Problem(path, _place(path, data), message) for path, message in dict.fromkeys(first)]


def _place(path: Path, data: Any) -> str:
    """The path in words. An item is named by its `number` if it has one, and otherwise by its position."""
    parts: list[str] = []
    for key in path:
        if isinstance(key, int) and parts:
            data = data[key] if isinstance(data, list | tuple) and key < len(data) else None
            name, number = parts.pop(), data.get("number") if isinstance(data, Mapping) else None
            number = quote(number) if type(number) is int else key + 1
            parts.append(f"{name}, item {number}" if name[-1].isdigit() else f"{_singular(name)} {number}")
        else:
            data = data.get(key) if isinstance(data, Mapping) else None
            is_word = isinstance(key, str) and key.replace("_", "").isalnum() and len(key) < 40
            parts.append(str(key) if is_word else quote(key))
    return ", ".join(parts)


def _singular(name: str) -> str:
    return "option" if name == "one_of" else name.removesuffix("es" if name.endswith("uses") else "s")


def quote(value: object) -> str:
    """A user's value, safe and short enough for a message."""
    if isinstance(value, Mapping | list | tuple):
        return "a table" if isinstance(value, Mapping) else "a list"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


def nearest(given: object, known: Iterable[str]) -> str | None:
    """The known word that `given` is probably a misspelling of."""
    close = difflib.get_close_matches(given[:40].lower(), list(known), n=1) if isinstance(given, str) else []
    return close[0] if close else None


def select(data: object, pattern: str, kind: type[T], path: Path = ()) -> Iterator[tuple[Path, T]]:
    """The values of a kind that lie at a pattern such as "gifts.*.reward", where * is every item of a list.

    It skips whatever is missing or malformed, so checks that use it still work on a document with other problems.
    """
    step, _, rest = pattern.partition(".")
    if not step:
        if type(data) is kind:
            yield path, data
    elif step == "*":
        for index, item in enumerate(data if isinstance(data, list) else ()):
            yield from select(item, rest, kind, (*path, index))
    elif isinstance(data, dict) and step in data:
        yield from select(data[step], rest, kind, (*path, step))


def pick(data: object, pattern: str, kind: type[T]) -> T | None:
    """The first value that `select` finds."""
    return next((value for _, value in select(data, pattern, kind)), None)


def tables(data: object, path: Path = ()) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Every table in the data, at any depth, with its path."""
    if isinstance(data, dict):
        yield path, data
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        if isinstance(value, dict | list):
            yield from tables(value, (*path, key))
