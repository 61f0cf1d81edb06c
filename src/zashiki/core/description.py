"""All that a game offers to shared code."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    import datetime
    from collections.abc import Callable, Mapping, Sequence

    from _typeshed import DataclassInstance

    from zashiki.core.game import Game
    from zashiki.core.pack import Pack
    from zashiki.core.ruleset import AnyRuleset
    from zashiki.core.view import View
    from zashiki.search.coaching import Coach
    from zashiki.search.strategy import Strategy

P = TypeVar("P", bound="Pack")
V = TypeVar("V", bound="View")
P_contra = TypeVar("P_contra", bound="Pack", contravariant=True)
V_contra = TypeVar("V_contra", bound="View", contravariant=True)

STANDARD = "standard"
"""The stem of the pack that is used where none is asked for."""


class BuiltIn(NamedTuple):
    """A pack that comes with a game."""

    stem: str
    """Of its file, which lies beside the standard pack's."""
    title: str = "Zashiki standard"
    """The `name` in that file. It is repeated here so that listing the packs imports no rules."""
    best_for: tuple[int, ...] = ()
    """The player counts for which the page offers it, unless an earlier pack has them too."""
    about: str = ""
    """A sentence on how it plays."""


class AutoPass(Protocol[V_contra]):
    """Passes for an online player who has nothing to decide, so that the others need not wait."""

    RULE: str
    """The label of the player's setting."""
    REASON: str
    """What the player is told after a pass."""

    def idle_move(self, view: V_contra) -> str | None:
        """The move that passes, or None if the seat has a real choice."""


@dataclass(frozen=True)
class DailyDeal:
    options: dict[str, Any]
    deal: dict[str, Any]


class Daily(NamedTuple):
    """A solo game on the standard pack that is the same for everyone on a date."""

    editions: tuple[Callable[[datetime.date], DailyDeal], ...]
    """The page deals the last. The first routes keep dealing the first, so a released edition is never changed."""
    searches: bool = False
    """Whether finding a deal takes a search, and so a worker."""
    par_effort: int | None = None
    """With it, the day has a par: what the expert scores with this effort."""


class Hindsight(Protocol):
    """What a solver offers to solo players."""

    def how_to_win(self, game: Game, progress: Callable[[float], None]) -> DataclassInstance:
        """How a lost game could have been won."""


class Beside(Protocol[P_contra, V]):
    """Beside a table: advice on a solo position that is copied from real cards."""

    def set_up(self, pack: P_contra, options: Mapping[str, Any], moves: Sequence[str], turned_up: int | None) -> V:
        """The view of the position, or ValueError."""

    def advise(self, view: V) -> DataclassInstance: ...


class GameDescription(ABC, Generic[P, V]):
    """Only `name` and `ruleset` are required. Each method imports its part when called, so start-up loads none."""

    name: ClassVar[str]
    packs: ClassVar[tuple[BuiltIn, ...]] = (BuiltIn(STANDARD),)
    """The first is the one for two players."""

    @abstractmethod
    def ruleset(self) -> type[AnyRuleset]: ...

    def strategy(self) -> Strategy[V]:
        raise ValueError(f"{self.ruleset().title} has only the random bot")

    def coach(self, thorough: bool) -> Coach[V]:
        raise ValueError(f"{self.ruleset().title} has no coach")

    def guide(self, view: V) -> dict[str, Any]:
        """What the board in the browser needs, worked out from the view alone. `json_codec` can encode it."""
        return {}

    def guide_to_rivals(self, view: V) -> dict[str, Any]:
        """The keys of `guide` that a rival's simultaneous move can change. Only these are made again after one."""
        return {}

    def colours(self) -> Mapping[str, str]:
        """Colours that hold for every pack. On the page, each is the CSS variable `--<game>-<key>`."""
        return {}

    def catalogue(self, pack: P) -> Mapping[str, Any] | None:
        """What the page needs to describe the pack's components."""
        return None

    def captions(self, draft: dict[str, Any]) -> dict[str, str]:
        """Sentences for the editor, by the path of the item that each describes. The draft may be invalid."""
        return {}

    def pictures(self, draft: dict[str, Any]) -> dict[str, Any]:
        """Like `captions`, for what the game's editor draws from a description."""
        return {}

    def auto_pass(self) -> AutoPass[V] | None:
        return None

    def daily(self) -> Daily | None:
        return None

    def hindsight(self) -> Hindsight | None:
        return None

    def beside(self) -> Beside[P, V] | None:
        return None


AnyDescription = GameDescription[Any, Any]
