"""The bots that players meet, by level."""

import gc
import math
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from zashiki.base import build
from zashiki.base.rng import Rng
from zashiki.core.view import View, rules_of
from zashiki.formats.integers import checked_seed
from zashiki.formats.validation import quote
from zashiki.games import registry
from zashiki.search.budget import Budget
from zashiki.search.limits import checked_limits
from zashiki.search.strategy import Strategy

LEVELS = ("random", "casual", "club", "strong", "expert")


class Bot(ABC):
    """A player that sees only views. A bot of your own needs only `choose`."""

    @abstractmethod
    def choose(self, view: View) -> str:
        """One of `view.legal_moves`."""

    def plan(self, view: View) -> list[str]:
        """The moves up to the next reveal or the end of the seat's turn, at least one."""
        return [self.choose(view)]


@dataclass(eq=False)
class LevelBot(Bot):
    level: str
    seed: int
    seconds: float | None = None
    effort: int | None = None
    most_seconds: float | None = None
    """A busy server's limit on each plan. It leaves a plan that needs well under this long as it would have been."""
    was_cut_short: bool = False
    """Whether `most_seconds` may have changed the last plan."""
    _decisions: int = 0
    _last: tuple[View, list[str]] | None = None

    def __repr__(self) -> str:
        return f"<{self.level} bot>"

    def choose(self, view: View) -> str:
        return (self._rest_of_plan(view) or self.plan(view))[0]

    def plan(self, view: View) -> list[str]:
        check_to_move(view, "a bot")
        rng = Rng(f"{self.seed}/{self._decisions}")
        self._decisions += 1
        if self.level == "random" or len(view.legal_moves) == 1:
            return [rng.choice(list(view.legal_moves))]
        strategy = strategy_of(view)
        budget = self._budget(strategy, view)
        limit = self.most_seconds or math.inf
        is_limited = not budget.timed and limit < (budget.most_seconds or math.inf)
        if is_limited:
            budget = Budget(effort=budget.effort, most_seconds=limit)
        with _collector_paused():
            moves = [rules_of(view).spell(move) for move in strategy.plan(view, self.level, budget, rng)]
        # A search gives each of its stages a part of the time, so it can be cut short and still end early.
        self.was_cut_short = is_limited and time.perf_counter() - budget.start > limit / 2
        self._last = view, moves
        return list(moves)

    def _budget(self, strategy: Strategy[Any], view: View) -> Budget:
        if self.seconds is not None or self.effort is not None:
            return Budget(self.seconds, self.effort)
        budget = strategy.budget(view, self.level)
        if self.level != "expert" or budget.timed or build.is_compiled():
            return budget
        return Budget(effort=max(budget.effort // strategy.interpreted_slowdown, 1))

    def _rest_of_plan(self, view: View) -> list[str]:
        """What is left of the last plan, if this view is the same game and the seat has kept to it."""
        if self._last is None or not isinstance(view, View):
            return []
        earlier, moves = self._last
        known = len(earlier.history)
        if (view.seat, view.history[:known], rules_of(view)) != (earlier.seat, earlier.history, rules_of(earlier)):
            return []
        since = [step.move for step in view.history[known:] if step.seat == view.seat]
        rest = moves[len(since) :]
        return rest if since and since == moves[: len(since)] and rest and rest[0] in view.legal_moves else []


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses the garbage collector. A search makes many objects and no cycles, so collecting would only slow it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def check_to_move(view: View, taker: str) -> None:
    """Refuses anything but the view of a seat that is to move."""
    if not isinstance(view, View):
        raise TypeError(f"{taker} takes a view, from game.view(seat), not {type(view).__name__}")
    if not view.legal_moves:
        raise ValueError("the game is over" if view.result else "this view's seat is not to move")


def seed_from_view(view: View) -> int:
    """A repeatable seed for a bot that is made only of what its seat sees, so that it cannot lead to the deal.

    A hash of the deal's seed would not do, since a bot could try every small seed until one matched.
    """
    return Rng(repr(view.to_data(exclude=("pack",)))).next()


def strategy_of(view: View) -> Strategy[Any]:
    return registry.get(view.game).strategy()


def bot(level: str, seed: int | None = None, *, seconds: float | None = None, effort: int | None = None) -> Bot:
    """A bot of one of `LEVELS`.

    Each plan takes about `seconds`, or `effort` search steps, or with neither the level's own budget. With `effort`,
    a new bot with the same seed and view gives the same move anywhere.
    """
    if level not in LEVELS:
        raise ValueError(f"{quote(level)} is not one of the levels: {', '.join(LEVELS)}")
    seconds, effort = checked_limits(seconds, effort)
    seed = checked_seed(seed)
    return LevelBot(level, secrets.randbits(64) if seed is None else seed, seconds, effort)
