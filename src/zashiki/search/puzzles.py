"""What a game supplies so that its positions can be set as puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from zashiki.base.rng import Rng

Answer = tuple[str, ...]
"""The seat's moves, from the puzzle's position until `Judge.is_complete`."""


class Tried(NamedTuple):
    """An answer that the judge has made trials of, and its mean worth in them."""

    moves: Answer
    worth: float


@dataclass(frozen=True)
class Standard:
    """What counts as clearly best, in the judge's measure, and how many trials decide it."""

    tolerance: float
    """An answer that is no further behind the best is as good."""
    lead: float
    """An answer that is less far behind the best is near it."""
    most_near: float
    """The largest share of the answers that may be near the best."""
    choosing: tuple[int, ...]
    confirming: tuple[int, ...]
    judging: tuple[int, ...]
    """The trials in each batch: to choose the best answer, to confirm it, and to judge a player's."""


class Judge(ABC):
    """Measures answers to one position. It is made from the seat's views, so it cannot read the deal."""

    standard: Standard

    @abstractmethod
    def goal(self) -> str:
        """What the player is asked to do, in a line."""

    @abstractmethod
    def is_complete(self, moves: Answer) -> bool: ...

    @abstractmethod
    def is_shown(self, answer: Answer) -> bool:
        """Whether the board may play the last move. It may not if made-up cards would then seem to decide the game."""

    @abstractmethod
    def answers(self) -> list[Answer]:
        """Those that may be best. There are none if the position is not of a kind that makes a puzzle."""

    def key(self, answer: Answer) -> Hashable:
        """Equal for answers that come to the same thing."""
        return answer

    @abstractmethod
    def trial(self, answers: list[Answer], rng: Rng) -> list[float]:
        """What each answer is worth, all with the same luck."""

    @abstractmethod
    def theme(self, best: Answer, tempting: Answer) -> str | None:
        """A name for the idea that sets the two apart, or None if the trials so far show no one idea."""

    @abstractmethod
    def merit(self, answer: Tried, tempting: Tried) -> str:
        """Why a good answer is good."""

    @abstractmethod
    def shortfall(self, answer: Tried, best: Tried) -> str:
        """How an answer does worse, without naming the best one's moves."""
