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
    """They are legal when played in this order."""
    reason: str


@dataclass(frozen=True)
class Point:
    """A point on a review's curve."""

    at: int
    """How many of the game's moves had been played. Two points share it when luck follows straight after a move."""
    value: float


@dataclass(frozen=True)
class Moment:
    """A mistake or a turn of luck that a review reports."""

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
    """What happened and what might have, ready to be simulated side by side."""

    trial: Callable[[Rng], float]
    """Simulates both with the same random draws, and returns the value of what happened minus the other's."""
    reason: str
    played: tuple[str, ...] = ()
    better: tuple[str, ...] = ()
    shortfall: str = ""


@dataclass(frozen=True)
class Candidate:
    """A possible mistake or turn of luck that the survey found, not yet confirmed."""

    at: int
    kind: Kind
    change: float
    """A rough estimate, used only to choose what to test, since the largest of many estimates is biased upwards."""
    prepare: Callable[[], Comparison | None]
    """Returns None if a deeper search finds nothing wrong, as it must for a move that a hint would give."""


@dataclass(frozen=True)
class Skipped:
    """The survey ran out of effort, and skipped some of the choices before this move."""

    at: int


@dataclass(frozen=True)
class ReviewPolicy:
    """How many candidates a review tests, and how large a change it reports."""

    mistakes: int
    lucks: int
    """The most candidates of each kind to test."""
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
    """A coach limits itself by effort and never by time, and seeds its randomness, so that it is repeatable."""

    def __init__(self, thorough: bool) -> None:
        """Without `thorough` it uses far less effort, to suit an interpreted install."""
        self.thorough = thorough

    @abstractmethod
    def hint(self, view: V) -> Hint: ...

    @abstractmethod
    def measure(self, players: int) -> Measure: ...

    @abstractmethod
    def standard(self, players: int) -> ReviewPolicy: ...

    @abstractmethod
    def survey(self, replay: Replay[V]) -> Iterator[Point | Candidate | Skipped]:
        """A quick pass over a finished game. It yields the curve's points in order, and candidates to test."""
