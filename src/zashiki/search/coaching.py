"""What a game supplies so that its players can be coached."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.core.history import Step
from zashiki.core.view import View
from zashiki.search.puzzles import Judge

V = TypeVar("V", bound=View)

Measure = Literal["chance", "score", "margin"]
"""A chance of winning from 0 to 1, a final score, or a final score less its target."""
Kind = Literal["mistake", "luck", "praise"]
"""Praise is for a strong move that was hard to find."""


@dataclass(frozen=True)
class Hint:
    moves: tuple[str, ...]
    """They are legal when played in this order."""
    reason: str
    aim: tuple[str, ...] = ()
    """The moves of the plan that follows `moves`, in order, for the board to draw."""


@dataclass(frozen=True)
class Point:
    """A point on a review's curve. It is drawn as measured."""

    at: int
    """How many of the game's moves had been played. Two points share it when luck follows straight after a move."""
    value: float
    chance: float | None = None
    """Of winning, where `value` is a score."""


@dataclass(frozen=True)
class Line:
    """How play could go on from a moment."""

    moves: tuple[tuple[int, str], ...]
    """Each with its seat: the seat's own choice, then what follows, such as the reply that punishes it."""
    redeal: Game | None = None
    """A game that the seat could not tell from the real one at that moment, in which the moves are legal. Without it,
    a few redeals are tried, and the line ends where none allows its next move."""


@dataclass(frozen=True)
class Explanation:
    """What the trials of a comparison showed. Every field may be empty when they showed no clear cause."""

    reason: str = ""
    """What the better move does, what luck did, or why the praised move is strong."""
    shortfall: str = ""
    """How the other move does worse."""
    cause: str = ""
    """The same for programs, such as "wasted_action"."""
    played_line: Line | None = None
    other_line: Line | None = None
    """After the better move, or after the obvious move that a praised one beats."""


@dataclass(frozen=True)
class Moment:
    """A mistake, a turn of luck or a strong move that a review reports."""

    at: int
    """How many of the game's moves had been played. `better` is legal from there."""
    kind: Kind
    change: float
    """In the review's measure. A mistake's is below 0."""
    played: tuple[str, ...]
    better: tuple[str, ...]
    """Both are empty for luck, and `better` for praise."""
    reason: str
    shortfall: str = ""
    cause: str = ""
    """All three as in `Explanation`."""
    round: str = field(default="", compare=False)
    """Such as "Round 3"."""
    played_line: Line | None = field(default=None, compare=False)
    other_line: Line | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Comparison:
    """What happened and what might have, ready to be simulated side by side."""

    trial: Callable[[Rng], float]
    """Simulates both with the same random draws, and returns the value of what happened minus the other's."""
    reason: str = ""
    played: tuple[str, ...] = ()
    better: tuple[str, ...] = ()
    explain: Callable[[], Explanation] | None = None
    """Replaces `reason`. It is called after the trials, and only if they confirm the candidate."""


@dataclass(frozen=True)
class Candidate:
    """A possible moment that the survey found, not yet confirmed."""

    at: int
    kind: Kind
    change: float
    """A rough estimate, used only to choose what to test, since the largest of many estimates is biased upwards."""
    prepare: Callable[[], Comparison | None]
    """Returns None if a deeper search finds nothing wrong, as it must for a move that a hint would give."""
    least: float | None = None
    """Replaces the policy's threshold, for an error that is plain from the rules. Such candidates are tested first."""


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
    praises: int = 2
    """A praised move must gain as much as a mistake must lose."""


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
    def assumption(self, players: int) -> str:
        """A sentence for the screen, which says what play the curve's numbers assume."""

    @abstractmethod
    def round_of(self, replay: Replay[V], at: int) -> str:
        """What the players call the time after this many moves."""

    @abstractmethod
    def standard(self, players: int) -> ReviewPolicy: ...

    @abstractmethod
    def survey(self, replay: Replay[V]) -> Iterator[Point | Candidate | Skipped]:
        """A quick pass over a finished game. It yields the curve's points in order, and candidates to test.

        Points are shown as they come, so the first should come at once.
        """

    def judge(self, view: V, latest: V) -> Judge:
        """For a puzzle at `view`. `latest` is the seat's view on the way to an answer, which may have turned cards."""
        raise ValueError("this game has no puzzles")
