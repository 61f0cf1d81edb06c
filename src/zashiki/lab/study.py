"""What a game supplies so that the lab can report on it: `lab/<game>/study.py` has a `STUDY`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from zashiki.core.pack import Pack
from zashiki.lab.estimates import Estimate
from zashiki.lab.findings import Claim
from zashiki.lab.job import Batch, Options
from zashiki.lab.tables import Figures, Table

P = TypeVar("P", bound=Pack)


@dataclass(frozen=True)
class Scope:
    """What a report covers."""

    parts: tuple[str, ...]
    players: tuple[int, ...]
    level: str
    """The bot that plays wherever levels are not being compared."""
    full_strength: bool = False

    @property
    def tables(self) -> tuple[int, ...]:
        """The player counts other than solo."""
        return tuple(players for players in self.players if players > 1)


@dataclass(frozen=True)
class Study(ABC, Generic[P]):
    parts: ClassVar[Mapping[str, str]]
    """The title of each part of the report."""
    effort: ClassVar[int]
    """The expert's fast setting."""

    pack: P
    scope: Scope

    @abstractmethod
    def batches(self) -> Iterable[Batch]:
        """For the scope, with the games of a default report."""

    @abstractmethod
    def tables(self) -> Iterable[Table]:
        """Every table that a report could have."""

    @abstractmethod
    def claims(self, figures: Figures) -> Iterable[Claim]: ...

    @abstractmethod
    def headlines(self) -> Mapping[str, str]:
        """The measures that lead the page, each with its caption."""

    @abstractmethod
    def solo_cycle(self) -> tuple[Options, ...]:
        """The set-ups that a solo arena takes in turn."""

    def derived(self, figures: Figures) -> Mapping[str, Estimate]:
        """Figures that are worked out from others."""
        return {}


def study_of(game: str) -> type[Study[Any]]:
    found: type[Study[Any]] = import_module(f"zashiki.lab.{game}.study").STUDY
    return found
