"""What a game supplies so that the lab can report on it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from zashiki.bots.player import LEVELS
from zashiki.core.game import Game
from zashiki.core.pack import Pack
from zashiki.lab.run.entrants import STUDIED_LEVELS
from zashiki.lab.run.job import Batch, Options
from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.findings import Claim
from zashiki.lab.stats.tables import Figures, MeasureTable

P = TypeVar("P", bound=Pack)


def bot_key(name: str) -> str:
    """What stands for a bot in a measure's name: its level, or "bot" for the one other that a report can have."""
    return name if name in STUDIED_LEVELS else "bot"


def bot_title(name: str) -> str:
    return name.title() if name in LEVELS else name


class Summary(NamedTuple):
    """A column of the table that compares many packs."""

    measure: str
    title: str
    claims: str = ""
    """The measures whose claims it stands for, with `*` for any text. By default, its own."""


@dataclass(frozen=True)
class Scope:
    """What a report covers."""

    parts: tuple[str, ...]
    players: tuple[int, ...]
    level: str
    """The bot that plays wherever levels are not being compared: a level, or any other that `entrant` reads."""
    full_strength: bool = False

    @property
    def tables(self) -> tuple[int, ...]:
        """The player counts other than solo."""
        return tuple(players for players in self.players if players > 1)

    @property
    def soloists(self) -> tuple[str, ...]:
        """Who plays the solo parts: a level with those below it, or another bot alone."""
        if self.level not in STUDIED_LEVELS:
            return (self.level,)
        return STUDIED_LEVELS[: STUDIED_LEVELS.index(self.level) + 1]

    @property
    def titles(self) -> dict[str, str]:
        """By key, the studied bot if it is no level, and then the levels from the strongest."""
        others = () if self.level in STUDIED_LEVELS else (self.level,)
        return {bot_key(name): bot_title(name) for name in (*others, *STUDIED_LEVELS[::-1])}


@dataclass(frozen=True)
class GameStudy(ABC, Generic[P]):
    parts: ClassVar[Mapping[str, str]]
    """The title of each part of the report."""
    effort: ClassVar[int]
    """The expert's default search steps a plan, far below its full strength."""

    pack: P
    scope: Scope

    @abstractmethod
    def batches(self) -> Iterable[Batch]:
        """The batches that the scope needs, each sized as in a default report."""

    @abstractmethod
    def tables(self) -> Iterable[MeasureTable]:
        """Every table that a report could have."""

    @abstractmethod
    def claims(self, figures: Figures) -> Iterable[Claim]:
        """Every claim that the figures can test, however unlikely."""

    @abstractmethod
    def headlines(self) -> Mapping[str, str]:
        """The measures that lead the page, each with its caption."""

    @abstractmethod
    def summary(self) -> Iterable[Summary]: ...

    @abstractmethod
    def solo_cycle(self) -> tuple[Options, ...]:
        """The options that successive deals of a solo arena use."""

    def derived(self, figures: Figures) -> Mapping[str, Estimate]:
        """Figures that are worked out from others."""
        return {}

    def telling_position(self, game: Game, measure: str) -> Game:
        """The finished game, or the earlier position that shows the measure best."""
        return game

    def numbering(self) -> "Numbering":
        raise ValueError("renumber: this game's cards have no numbers that matter")


class Numbering(Protocol):
    """How `tune` renumbers a game's cards."""

    PART: str
    """The part of a report that measures them."""

    def by_difficulty(self, figures: Figures) -> dict[int, int]:
        """Each card's new number by its old one."""

    def renumber(self, pack: Any, numbers: Mapping[int, int]) -> None:
        """Edits a pack's data, or a TOML document, and all in it that refers to the cards."""
