"""What a game supplies so that research interfaces can number its moves, its cards and what a seat sees."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from zashiki.base.rng import Rng
from zashiki.core.observer import Observer
from zashiki.core.ruleset import AnyRuleset
from zashiki.envs.layout import Observation, ObservationLayout
from zashiki.formats import validation

R = TypeVar("R", bound=AnyRuleset)


@dataclass(frozen=True)
class Pile:
    """Part of a deal: `size` ordered draws from `cards`, without replacement."""

    name: str
    cards: tuple[int, ...]
    size: int

    def undrawn(self, drawn: Sequence[int]) -> Counter[int]:
        return Counter(self.cards) - Counter(drawn)


@dataclass(frozen=True)
class Encoding(ABC, Generic[R]):
    options: ClassVar[dict[str, Any]]
    """The game's own OpenSpiel parameters, each with the value that means it was not given."""

    rules: R

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rules,)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @classmethod
    def of(cls, rules: R) -> "Encoding[R]":
        """The encoding that suits the rules' pack."""
        return cls(rules)

    def for_deal(self, deal: Any) -> "Encoding[R]":
        """The encoding of one game. Actions and observations mean the same, but `rules` and `moves` may differ."""
        return self

    def with_options(self, options: Mapping[str, Any]) -> Self:
        """The encoding for other options. They change the deal, but not the actions or the observation's layout."""
        rules = self.rules
        checked = validation.parse(rules.options_model, options, ValueError, "options")
        other = type(self)(replace(rules, options=checked))
        vars(other).update({name: cached for name, cached in vars(self).items() if name not in ("rules", "piles")})
        return other

    @cached_property
    def moves(self) -> tuple[int, ...]:
        """Every move that this pack could ever allow. An action is a position here."""
        return tuple(self.list_moves())

    @cached_property
    def texts(self) -> tuple[str, ...]:
        """The move that each action stands for."""
        return tuple(map(self.rules.spell, self.moves))

    @cached_property
    def actions(self) -> dict[int, int]:
        return {move: action for action, move in enumerate(self.moves)}

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(self.list_piles())

    @cached_property
    def layout(self) -> ObservationLayout:
        return ObservationLayout(self.fields())

    def fields(self) -> list[tuple[str, list[int], bool]]:
        """`Observer.fields`, for what `observe` writes."""
        listing = Observer()
        self.observe(listing, self.rules.start(self.any_deal()), 0, [])
        return listing.fields

    def any_deal(self) -> Any:
        return self.rules.deal(Rng(0))

    def number(self, moves: Any) -> list[int] | NDArray[np.intp]:
        """The actions for a state's `moves`."""
        return [*map(self.actions.__getitem__, moves)]

    def observation(self, state: Any, seat: int, played: list[tuple[int, int]]) -> Observation:
        out = Observer(self.layout.size)
        self.observe(out, state, seat, played)
        return np.asarray(out.numbers).astype(np.float32)

    @abstractmethod
    def observe(self, out: Observer, state: Any, seat: int, played: list[tuple[int, int]]) -> None: ...

    @abstractmethod
    def list_moves(self) -> Iterable[int]: ...

    @abstractmethod
    def list_piles(self) -> Iterable[Pile]: ...

    @abstractmethod
    def longest_game(self) -> int:
        """A number of moves that no game exceeds."""

    @abstractmethod
    def deal(self, draws: Sequence[Sequence[int]]) -> Any:
        """The deal that these draws make, by pile."""

    @abstractmethod
    def draws(self, deal: Any) -> Sequence[Sequence[int]]:
        """Draws that make this deal, by pile."""

    @abstractmethod
    def seen(self, deal: Any, state: Any, seat: int) -> str:
        """The part of the deal that the seat has seen so far."""

    def hidden(self, state: Any, seat: int, played: Sequence[tuple[int, int]]) -> Iterable[int]:
        """The indexes in `played` of the moves that are still secret from the seat."""
        return ()
