"""Corrects harmless differences of spelling in a document, guided by the model that it should fit.

Letter case, stray spaces, accents and plurals are normalised in keys and in fixed words. Anything else is left
unchanged, for the model to refuse.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from zashiki.formats.integers import plain
from zashiki.formats.problems import MAX_LISTED, Finding, Path, nearest, quote

_INVISIBLE = str.maketrans("\u00a0\u202f", "  ", "\u200b\u2060\ufeff\u00ad")
_PLURAL = re.compile(r"(?<=ss|us)es$|(?<![su])s$")
_LONGEST_WORD = 100
_ONE_OR_LIST = object()


@dataclass(frozen=True)
class Normalise:
    """In a field's annotation: how its text is normalised, in place of the usual trimming."""

    text: Callable[[str], object]


@dataclass(frozen=True)
class NormaliseRows:
    """In a field's annotation: how a list of texts is normalised, when they must be seen together."""

    rows: Callable[[list[str]], object]


def trimmed(text: str) -> str:
    """The text without outer spaces or invisible characters, unless that would empty or lengthen a valid name."""
    clean = (text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))).strip()
    return clean if 0 < len(clean) <= len(text) else text


def as_typed(text: str) -> str:
    """The text with ASCII digits, spaces and hyphens, in place of a word processor's or a Japanese keyboard's."""
    return re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", trimmed(text)))


def squeezed(text: str) -> str:
    """The text in capitals with no spaces, for codes such as "S3"."""
    return "".join((text if text.isascii() else as_typed(text)).split()).upper()


def folded(word: str) -> str:
    """The word without case, accents, spacing or punctuation. Plurals are kept."""
    letters = unicodedata.normalize("NFKD", word[:_LONGEST_WORD]).casefold()
    return "".join(filter(str.isalnum, letters)).replace("favour", "favor")


def stem(word: str) -> str:
    """The folded word, in the singular."""
    return _PLURAL.sub("", re.sub("ies$", "y", folded(word)))


def match_word(word: object, known: Collection[str]) -> str | None:
    """The known word that differs from this one only in case, accents, spacing or number."""
    if not isinstance(word, str):
        return None
    if word in known:
        return word
    return next((found for key in (folded, stem) if (found := _index(tuple(known), key).get(key(word)))), None)


@cache
def _index(known: tuple[str, ...], key: Callable[[str], str]) -> dict[str, str]:
    return {key(word): word for word in known}


def entry(table: Mapping[str, Any], key: str) -> Any:
    """The value under a key, however that is written, or None."""
    spellings = [key] if key in table else (name for name in table if match_word(name, (key,)))
    return next((table[name] for name in spellings), None)


@dataclass(frozen=True)
class _Form:
    """A parsed type annotation."""

    kind: Any
    inner: tuple[Any, ...]
    normalise: Normalise | NormaliseRows | None


def _form(annotation: Any, normalise: Normalise | NormaliseRows | None = None) -> _Form:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _form(inner[0], next((note for note in inner if isinstance(note, Normalise | NormaliseRows)), normalise))
    if origin is Literal:
        return _Form(Literal, inner, normalise)
    forms = tuple(_form(part) for part in inner if part not in (NoneType, Ellipsis))
    if origin in (Union, UnionType):
        if len(forms) == 2 and forms[1].kind is tuple:
            return _Form(_ONE_OR_LIST, forms, None)
        return forms[0] if len(forms) == 1 else _Form(Union, tuple(form.kind for form in forms), None)
    return _Form(origin or annotation, forms, normalise)


@cache
def _fields(model: type[BaseModel]) -> dict[str, _Form]:
    return {name: _form(field.rebuild_annotation()) for name, field in model.model_fields.items()}


def _member(models: tuple[type[BaseModel], ...], table: Mapping[str, Any]) -> type[BaseModel] | None:
    """The member of a union that a table is meant to be: by `kind` if they have one, or else by their first keys."""
    if "kind" not in _fields(models[0]):
        by_key = {next(iter(_fields(model))): model for model in models}
        return next((by_key[name] for key in table if (name := match_word(key, by_key))), models[0])
    by_kind = {kind: model for model in models for kind in _fields(model)["kind"].inner}
    return by_kind.get(match_word(entry(table, "kind"), by_kind))


class Reading:
    """One pass over a document. `data` is its normalised copy, without the bad keys that `findings` lists."""

    def __init__(self, model: type[BaseModel], given: object, forgiving: bool) -> None:
        self.forgiving = forgiving
        self.findings: list[Finding] = []
        self._top_keys = _fields(model)
        self.data = self._read(_form(model), given, ())

    def _read(self, form: _Form, value: Any, path: Path) -> Any:
        if not isinstance(value, int | str | list | dict):
            value = plain(value)
        if form.kind is _ONE_OR_LIST:
            form = form.inner[isinstance(value, list | tuple)]
        if isinstance(value, int):
            return value
        if isinstance(value, str):
            return self._text(form, value) if self.forgiving else value
        if isinstance(value, list | tuple | set):
            return self._list(form, list(value), path)
        if isinstance(value, Mapping):
            return self._table(form, value, path)
        is_whole = form.kind is int and isinstance(value, float) and value.is_integer()
        return int(value) if self.forgiving and is_whole else value

    def _text(self, form: _Form, text: str) -> Any:
        if isinstance(form.normalise, NormaliseRows):
            return form.normalise.rows([row for row in re.split(r"[/\n]", text) if row.strip()])
        clean = form.normalise.text(text) if form.normalise else trimmed(text)
        if form.kind is Literal:
            return match_word(clean, form.inner) or clean
        if form.kind is int and re.fullmatch("[0-9]{1,9}", squeezed(text)) and len(text.split()) == 1:
            return int(squeezed(text))
        return {"true": True, "false": False}.get(folded(text), clean) if form.kind is bool else clean

    def _list(self, form: _Form, items: list[Any], path: Path) -> Any:
        if (
            self.forgiving
            and isinstance(form.normalise, NormaliseRows)
            and all(isinstance(item, str) for item in items)
        ):
            return form.normalise.rows(items)
        if form.kind is not tuple:
            return items
        last = len(form.inner) - 1
        return [self._read(form.inner[min(index, last)], item, (*path, index)) for index, item in enumerate(items)]

    def _table(self, form: _Form, table: Mapping[Any, Any], path: Path) -> Any:
        if form.kind is Mapping:
            keys, values = form.inner
            named = {
                key: self._text(keys, str(key)) if isinstance(key, str) or key in range(10) else key for key in table
            }
            return self._entries(table, named, dict.fromkeys(named.values(), values), path)
        model = _member(form.inner, table) if form.kind is Union else form.kind
        if model is None:  # Of no known kind, which the model will report.
            return {match_word(key, ("kind",)) or key: value for key, value in table.items()}
        if not (isinstance(model, type) and issubclass(model, BaseModel)):
            return table
        fields = _fields(model)
        if table.keys() <= fields.keys():
            return {key: self._read(fields[key], value, (*path, key)) for key, value in table.items()}
        named = {key: key if key in fields else match_word(key, fields) if self.forgiving else None for key in table}
        for key in [key for key, name in named.items() if name is None]:
            named[key] = self._unknown_key(key, model, named.values(), path)
        return self._entries(table, named, fields, path)

    def _entries(self, table: Mapping[Any, Any], named: dict[Any, Any], forms: dict[Any, _Form], path: Path) -> Any:
        """The table's values under the names that `named` gives its keys. Two keys with one name are reported."""
        first: dict[Any, Any] = {}
        for key, name in named.items():
            if name is not None and first.setdefault(name, key) is not key:
                self.findings.append((path, f"{quote(first[name])} and {quote(key)} are the same key; keep one"))
        return {name: self._read(forms[name], table[key], (*path, name)) for name, key in first.items()}

    def _unknown_key(self, key: object, model: type[BaseModel], present: Collection[Any], path: Path) -> str | None:
        """Reports an unknown key. If it is a missing key misspelt, returns that key, so the value is checked too."""
        if len(self.findings) > MAX_LISTED:
            return None
        fields = model.model_fields
        close = nearest(key, fields)
        if len(path) <= 2 and path and isinstance(path[-1], str) and match_word(key, self._top_keys):
            close, fix = None, "it belongs at the top level, which in TOML is above the first [heading]"
        else:
            fix = f"did you mean {close!r}?" if close else f"the keys here are {', '.join(fields)}"
        self.findings.append((path, f"unknown key {quote(key)} ({fix})"))
        return close if close and fields[close].is_required() and close not in present else None
