"""A pack file with some values changed, and its comments and layout kept."""

import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import syntax
from zashiki.formats.validation import quote
from zashiki.games.api import load_pack
from zashiki.games.packs import to_toml


class PackFile:
    def __init__(self, path: Path) -> None:
        try:
            self.pack = load_pack(path)
        except PackError as failure:
            raise PackError("\n".join(f"{path}: {line}" for line in str(failure).split("\n"))) from None
        self._text = syntax.to_text(path.read_bytes())
        self._is_json = syntax.is_json(self._text)
        self.suffix = ".json" if self._is_json else ".toml"

    def value(self, path: str) -> Any:
        """The value at a dotted path, or its default if the file leaves it out."""
        for node in (syntax.parse(self._text), self.pack.to_data()):
            try:
                for word in path.split("."):
                    node = node[_key(node, word)]
            except LookupError:
                continue
            return node
        raise ValueError(f"values: the pack has nothing at {quote(path)}. Lists count from 1, as in gifts.3.name")

    def edited(self, changes: Mapping[str, Any]) -> tuple[Pack, str]:
        """The pack and its file's text. Raises PackError if the changes make it unplayable."""
        try:
            return self._edit(self._text, changes)
        except (ValueError, LookupError):  # The file uses a loose spelling that loads but cannot be edited in place.
            tidy = json.dumps(self.pack.to_data()) if self._is_json else to_toml(self.pack, commented=True)
            return self._edit(tidy, changes)

    def _edit(self, text: str, changes: Mapping[str, Any]) -> tuple[Pack, str]:
        document: Any = json.loads(text) if self._is_json else tomlkit.parse(text)
        for path, value in changes.items():
            node, (*parents, last) = document, path.split(".")
            for word in parents:
                if isinstance(node, dict) and word not in node:
                    node[word] = self._written({})
                node = node[_key(node, word)]
            node[_key(node, last)] = self._written(value)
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


def _key(node: Any, word: str) -> Any:
    if isinstance(node, dict):
        return word
    if isinstance(node, list) and word.isdecimal() and int(word) > 0:
        return int(word) - 1
    raise LookupError(word)
