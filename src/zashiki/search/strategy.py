"""What a game supplies so that bots can play it."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from zashiki.base.rng import Rng
from zashiki.core.view import View
from zashiki.search.budget import Budget

V = TypeVar("V", bound=View)


class Strategy(ABC, Generic[V]):
    """`level` is "casual", "club", "strong" or "expert". A strategy keeps no state between calls.

    Strong is the expert with a small budget.
    """

    interpreted_slowdown: ClassVar[int] = 50
    """About how many times as long a search step takes without compilation. The expert then takes fewer steps."""

    @abstractmethod
    def budget(self, view: V, level: str) -> Budget:
        """The level's own budget for this decision. It should be an effort, so that the bot is repeatable."""

    @abstractmethod
    def plan(self, view: V, level: str, budget: Budget, rng: Rng) -> list[int]:
        """At least one move, up to the next reveal or the end of the seat's turn."""
