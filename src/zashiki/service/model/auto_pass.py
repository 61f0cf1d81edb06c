"""A game with a `passing` module can pass for a player who has nothing to decide, so that others need not wait."""

from functools import cache
from typing import Any, NamedTuple

from zashiki.games import registry
from zashiki.service.model.table_state import TableState


class Pass(NamedTuple):
    move: str
    reason: str


@cache
def _module(game: str) -> Any:
    return registry.has_part(game, "guide.auto_pass") and registry.part(game, "guide.auto_pass")


def rule(game: str) -> str | None:
    """The player's choice in words, if the game has one."""
    return _module(game).RULE if _module(game) else None


def due(state: TableState, seat: int) -> Pass | None:
    module = _module(state.game.name)
    # Only a seat that everyone else is waiting for is worth the cost of a view.
    if not (module and state.sharing and state.seats[seat].auto_pass and state.to_move == [seat]):
        return None
    move = module.idle_move(state.game.view(seat))
    return Pass(move, module.REASON) if move else None
