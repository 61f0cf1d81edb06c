"""The bots of the lab's games: those that a user can name, and two that only its studies use."""

from itertools import cycle

from zashiki.bots.entrants import entrant
from zashiki.bots.player import Bot, LevelBot, seed_from_view, strategy_of
from zashiki.core.view import View

STUDIED_LEVELS = ("random", "casual", "club", "expert")
"""The levels that reports compare. Strong counts as any other bot: the lab already cuts the expert's effort."""
HINDERED = "hindered"
PLAIN = (*STUDIED_LEVELS, HINDERED, "flood-blind")
"""The bots whose budgets the lab sets."""


class _Hindered(Bot):
    """Alternates casual and random moves, as if a rival were getting in its way."""

    def __init__(self, seed: int) -> None:
        self._turns = cycle([LevelBot(level, seed) for level in ("casual", "random")])

    def choose(self, view: View) -> str:
        return next(self._turns).choose(view)


def make_bot(name: str, seed: int, effort: int | None, view: View, folder: str) -> Bot:
    """`seed` and `effort` are for Zashiki's own bots. `view` is the seat's first."""
    strategy = strategy_of(view)  # Loaded now, so that it is no part of the first move's time.
    if name not in PLAIN:
        named = entrant(name, folder)
        return named.bot(seed_from_view(view) if named.is_own else seed)
    if name == HINDERED:
        return _Hindered(seed)
    # Casual and club keep the budgets that they have in real games, unless those depend on the clock.
    own_budget = name == "random" or (name in ("casual", "club") and not strategy.budget(view, name).timed)
    return LevelBot(name, seed, effort=None if own_budget else effort)
