"""What a game supplies so that its players can be coached."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from zashiki.base.rng import Rng
from zashiki.core.history import Step
from zashiki.core.view import View

V = TypeVar("V", bound=View)

Measure = Literal["chance", "score", "margin"]
"""A chance of winning from 0 to 1, a final score, or a final score less its target."""
Kind = Literal["mistake", "luck"]


@dataclass(frozen=True)
class Hint:
    moves: tuple[str, ...]
    """Legal in this order."""
    reason: str


@dataclass(frozen=True)
class Point:
    at: int
    """How many of the game's moves had been played. Two points share it where luck struck at once after a move."""
    value: float


@dataclass(frozen=True)
class Moment:
    at: int
    """How many of the game's moves had been played. `better` is legal from there."""
    kind: Kind
    change: float
    """In the review's measure. A mistake's is below 0."""
    played: tuple[str, ...]
    better: tuple[str, ...]
    """Both are empty for luck."""
    reason: str
    """What `better` does, or what luck did."""
    shortfall: str = ""
    """How `played` did worse."""


@dataclass(frozen=True)
class Comparison:
    """A suspicion made ready to be tested."""

    trial: Callable[[Rng], float]
    """What happened less what might have, both under one new piece of luck."""
    reason: str
    played: tuple[str, ...] = ()
    better: tuple[str, ...] = ()
    shortfall: str = ""


@dataclass(frozen=True)
class Candidate:
    """What a quick look took for a mistake or a turn of luck."""

    at: int
    kind: Kind
    change: float
    """Only for choosing what to test: the largest of many rough guesses is too large."""
    prepare: Callable[[], Comparison | None]
    """None if a longer look clears it, as it must for a move that the hint gives."""


@dataclass(frozen=True)
class Skipped:
    """The quick look ran out of effort, and passed over some of the choices before this move."""

    at: int


@dataclass(frozen=True)
class ReviewPolicy:
    """How much a review tests, and what it takes to be reported."""

    mistakes: int
    lucks: int
    """The most suspicions of each kind to test."""
    trials: int
    least_mistake: float
    least_luck: float


@dataclass(frozen=True)
class Replay(Generic[V]):
    """A game as one seat saw it. It is all that a coach is given."""

    seat: int
    steps: tuple[Step, ...]
    """One for each move."""
    view: Callable[[int], V]
    """After that many moves."""


class Coach(ABC, Generic[V]):
    """It counts effort and never time, and seeds all its luck, so that it says the same again."""

    def __init__(self, thorough: bool) -> None:
        """A coach that is not `thorough` makes do with far less effort."""
        self.thorough = thorough

    @abstractmethod
    def hint(self, view: V) -> Hint: ...

    @abstractmethod
    def measure(self, players: int) -> Measure: ...

    @abstractmethod
    def standard(self, players: int) -> ReviewPolicy: ...

    @abstractmethod
    def survey(self, replay: Replay[V]) -> Iterator[Point | Candidate | Skipped]:
        """A quick look through a finished game, from start to end, with its points in order."""
