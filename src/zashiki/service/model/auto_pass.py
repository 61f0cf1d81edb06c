"""Passing for an online player who has nothing to decide, so that the others need not wait."""

from zashiki.games import registry
from zashiki.service.model.table_state import TableState


def rule(game: str) -> str | None:
    """The label of the player's setting, if the game has automatic passes."""
    auto_pass = registry.get(game).auto_pass()
    return auto_pass.RULE if auto_pass else None


def applies(state: TableState, seat: int) -> bool:
    """Whether the seat wants automatic passes, and everyone else is waiting for it."""
    return bool(state.sharing and state.seats[seat].auto_pass and state.to_move == [seat] and rule(state.game.name))


def due(state: TableState, seat: int) -> tuple[str, str] | None:
    """The move that passes and the reason to give, if the seat has nothing to decide."""
    auto_pass = registry.get(state.game.name).auto_pass()
    if auto_pass and applies(state, seat) and (move := auto_pass.idle_move(state.game.view(seat))):
        return move, auto_pass.REASON
    return None
