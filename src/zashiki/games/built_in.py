"""The packs that come with Zashiki, by name. Each is read when it is first used."""

import os
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from zashiki.core.description import STANDARD, BuiltIn
from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import files, validation
from zashiki.formats.spelling import match_word
from zashiki.games import registry


@dataclass(frozen=True)
class Entry:
    """One game's built-in pack."""

    game: str
    listed: BuiltIn

    @property
    def name(self) -> str:
        return f"{self.game}-{self.listed.stem}"

    @property
    def is_standard(self) -> bool:
        return self.listed.stem == STANDARD

    @property
    def path(self) -> Path:
        standard = registry.ruleset(self.game).standard_path
        return standard if self.is_standard else standard.with_stem(self.listed.stem)

    @property
    def title(self) -> str:
        return self.listed.title

    @cached_property
    def pack(self) -> Pack:
        rules = registry.ruleset(self.game)
        if self.is_standard:
            return rules.standard_pack()
        return validation.parse(rules.pack_model, files.read(self.path, PackError), PackError, forgiving=True)


_entry = lru_cache(maxsize=None)(Entry)


def entries(game: str | None = None) -> list[Entry]:
    """Those of one game or of all, each game's in the order that the page prefers them."""
    games = registry.GAMES.values() if game is None else [registry.get(game)]
    return [_entry(each.name, listed) for each in games for listed in each.packs]


def packs(game: str) -> dict[str, Pack]:
    """The game's built-in packs by name. The first is the one that the page offers for two players."""
    return {entry.name: entry.pack for entry in entries(game)}


def named(name: str, game: str | None = None) -> Entry | None:
    """The pack with this name. A game's name means its standard pack, and "GAME-" may be left off where it is clear."""
    known = {entry.name: entry for entry in entries()} | {entry.game: entry for entry in entries() if entry.is_standard}
    if found := match_word(name, known):
        return known[found]
    short = [entry for entry in entries(game) if entry.listed.stem == name.lower()]
    return short[0] if len(short) == 1 else None


def required(name: str, game: str | None = None) -> Entry:
    """As `named`, but raises PackError."""
    if entry := named(name, game):
        return entry
    raise PackError(f"{validation.quote(name)} is not one of the games, nor of {_listed(game)}")


def meant_by(source: object, game: str | None = None) -> Entry | None:
    """The pack that a path stands for, unless a file has that name. Raises PackError for a word that is neither."""
    if not isinstance(source, str | os.PathLike) or (os.path.lexists(source) and not os.path.isdir(source)):  # noqa: PTH112
        return None
    word = os.fsdecode(source)
    if not word.replace("-", "").replace("_", "").isalnum():
        return None
    if entry := named(word, game):
        return entry
    raise PackError(f"cannot read {word}: there is no such file, and it is not one of {_listed(game)}")


def _listed(game: str | None) -> str:
    return f"the built-in packs: {', '.join(entry.name for entry in entries(game))}"


def equal_to(pack: Pack) -> Entry | None:
    """Compares JSON too, since equal packs may list a table's keys in different orders, and so deal differently."""
    for entry in entries(pack.game):
        ours = entry.pack if entry.title == pack.name else None
        if ours and (ours is pack or (ours == pack and ours.model_dump_json() == pack.model_dump_json())):
            return entry
    return None
