"""A pack file with some values changed, and its comments and layout kept."""

import json
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import syntax, toml_writer
from zashiki.formats.validation import quote
from zashiki.games.api import load_pack
from zashiki.games.packs import notes, to_toml


class PackFile:
    def __init__(self, path: Path) -> None:
        try:
            self.pack = load_pack(path)
        except PackError as failure:
            raise PackError("\n".join(f"{path}: {line}" for line in str(failure).split("\n"))) from None
        self._text = syntax.to_text(path.read_bytes())
        self._is_json = syntax.is_json(self._text)
        self.suffix = ".json" if self._is_json else ".toml"
        written = syntax.parse(self._text)
        self._documents = written, _in_order_of(written, self.pack.to_data())
        """The file's own data, and the same with its defaults."""

    def value(self, path: str) -> Any:
        """The value at a dotted path, or its default if the file leaves it out."""
        return next(value for node in self._documents for _, value in _matches(node, path.split(".")))

    def places(self, pattern: str) -> list[str]:
        """The paths that match, where `*` is any item or key. Raises ValueError if there are none."""
        found = {".".join(path): None for node in self._documents for path, _ in _matches(node, pattern.split("."))}
        if not found:
            raise ValueError(
                f"values: the pack has nothing at {quote(pattern)}. Lists count from 1, as in gifts.3.name"
            )
        return list(found)

    def edited(self, changes: Mapping[str, Any], then: Callable[[Any], None] | None = None) -> tuple[Pack, str]:
        """The pack and its file's text. `then` edits the data further. Raises PackError if it cannot be played."""
        try:
            pack, text = self._edit(self._text, changes, then)
            if then and pack != self._edit(self._tidy(), changes, then)[0]:
                raise LookupError("an edit missed a key")
        except (ValueError, LookupError, TypeError):  # A loose spelling loads, but cannot be edited in place.
            return self._edit(self._tidy(), changes, then)
        return pack, text

    def _tidy(self) -> str:
        if self._is_json:
            return json.dumps(self._documents[1])
        data = _in_order_of(self._documents[0], tomllib.loads(to_toml(self.pack)))
        return toml_writer.to_toml(data, notes(self.pack.game))

    def _edit(self, text: str, changes: Mapping[str, Any], then: Callable[[Any], None] | None) -> tuple[Pack, str]:
        document: Any = json.loads(text) if self._is_json else tomlkit.parse(text)
        for path, value in changes.items():
            node, (*parents, last) = document, path.split(".")
            for word in parents:
                if isinstance(node, dict) and word not in node:
                    node[word] = self._written({})
                node = node[_key(node, word)]
            node[_key(node, last)] = self._written(value)
        if then:
            then(document)
        if self._is_json:
            return load_pack(document), json.dumps(document, ensure_ascii=False, indent=2) + "\n"
        text = tomlkit.dumps(document)
        return load_pack(tomllib.loads(text)), text

    def _written(self, value: Any) -> Any:
        """The value as tomlkit takes it. Tables are inline, since those are valid anywhere."""
        if self._is_json or not isinstance(value, dict | list):
            return value
        written: Any = tomlkit.inline_table() if isinstance(value, dict) else tomlkit.array()
        if isinstance(value, dict):
            written.update({key: self._written(item) for key, item in value.items()})
        else:
            written.extend(map(self._written, value))
        return written


def _in_order_of(written: Mapping[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    """Loading sorts numbered items. This puts them back in the file's order, which paths count by."""
    for key in data:
        numbers = [number for _, number in _matches(written.get(key), ["*", "number"])]
        if numbers and all(type(number) is int for number in numbers) and len(numbers) == len(data[key]):
            data[key].sort(key=lambda item: numbers.index(item["number"]))
    return data


def _matches(node: Any, words: Sequence[str], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    if not words:
        yield path, node
    elif isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node, 1):
            if words[0] in ("*", str(key)):
                yield from _matches(child, words[1:], (*path, str(key)))


def _key(node: Any, word: str) -> Any:
    if isinstance(node, dict):
        return word
    if isinstance(node, list) and word.isdecimal() and int(word) > 0:
        return int(word) - 1
    raise LookupError(word)
