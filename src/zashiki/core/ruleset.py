"""What a game supplies so that shared code can run it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.errors import PackError
from zashiki.core.history import Account
from zashiki.core.pack import Pack
from zashiki.core.result import Result, SheetRow
from zashiki.core.state import State
from zashiki.formats import files, validation
from zashiki.formats.validation import Model

if TYPE_CHECKING:
    from zashiki.core.view import View

P = TypeVar("P", bound=Pack)
O = TypeVar("O", bound=Model)  # noqa: E741
D = TypeVar("D", bound=Model)
S = TypeVar("S", bound=State)

MAX_PLAYERS = 4


@dataclass(frozen=True)
class Ruleset(ABC, Generic[P, O, D, S]):
    """A game's rules, bound to one pack, player count and choice of options. It holds no secret."""

    name: ClassVar[str]
    title: ClassVar[str]
    notation: ClassVar[str]
    """How moves are typed, for help in a terminal."""
    colours: ClassVar[tuple[tuple[str, str], ...]]
    """Regular expressions for parts of `draw_text`'s output, each with its Rich style."""
    standard_path: ClassVar[Path]
    pack_model: ClassVar[type[Pack]]
    options_model: ClassVar[type[Model]]
    has_matches: ClassVar[bool] = False

    pack: P
    players: int
    options: O

    @classmethod
    @cache
    def standard_pack(cls) -> Pack:
        return validation.parse(cls.pack_model, files.read(cls.standard_path, PackError), PackError, forgiving=True)

    @abstractmethod
    def __post_init__(self) -> None:
        """Raises ValueError if the options do not suit the pack or the player count."""

    @abstractmethod
    def deal(self, rng: Rng) -> D: ...

    @abstractmethod
    def read_deal(self, data: object) -> D:
        """A user's deal, or ValueError if no shuffle could produce it."""

    def next_deal(self, previous: D, rng: Rng) -> D:
        """The deal of a match's next game."""
        return self.deal(rng)

    def for_deal(self, deal: D) -> Self:
        """The rules for one game. Where a deal chooses among a pack's boards, moves and views depend on it."""
        return self

    @property
    def pack_in_play(self) -> P:
        """The pack that views show: only the boards that were dealt."""
        return self.pack

    @abstractmethod
    def start(self, deal: D) -> S: ...

    @abstractmethod
    def parse(self, text: str) -> int:
        """The move that the text names, whether or not it is legal now. Raises IllegalMove if it names none."""

    @abstractmethod
    def spell(self, move: int) -> str: ...

    def spell_all(self, moves: Iterable[int]) -> list[str]:
        return list(map(self.spell, moves))

    @abstractmethod
    def refusal(self, state: S, seat: int, move: int) -> str:
        """Why a move is illegal in an unfinished game, from what the seat knows."""

    @abstractmethod
    def narrate_start(self, state: S) -> Account: ...

    @abstractmethod
    def narrate(self, before: S, seat: int, move: int, after: S) -> Account: ...

    @abstractmethod
    def view(self, state: S, common: dict[str, Any]) -> View:
        """The game's view: the `common` fields of `View`, and what the seat among them may know of the state."""

    @abstractmethod
    def draw_text(self, view: Any, names: tuple[str, ...], brief: bool) -> str:
        """`View.to_text`, with a name for every seat."""

    @abstractmethod
    def draw_svg(self, view: Any, names: tuple[str, ...]) -> str:
        """`View.to_svg`, with a name for every seat."""

    @abstractmethod
    def redeal(self, view: Any, rng: Rng) -> tuple[D, list[tuple[int, str]]]:
        """A deal and moves that lead to this view, with everything that the view hides drawn at random."""

    @abstractmethod
    def score_sheet(self, state: S) -> tuple[SheetRow, ...]: ...

    def result(self, state: S) -> Result:
        scores = tuple(state.score(seat) for seat in range(self.players))
        return Result(tuple(bits.members(state.winners())), scores)


AnyRuleset = Ruleset[Any, Any, Any, Any]
