"""When an online table may say `done` for a player."""

from zashiki.games.ringyo.guide.contest import claimable
from zashiki.games.ringyo.view.model import RingyoView

RULE = "Pass for me when I can afford no demand"
REASON = "You could afford no demand, even by splitting or joining, so you were passed."


def idle_move(view: RingyoView) -> str | None:
    if view.phase != "demands" or "done" not in view.legal_moves:
        return None
    last = view.history[-1]
    if view.undoable and (last.move or "").startswith(("split", "join")):
        return None  # The player may want to undo a split or join that has left them unable to pay.
    return None if view.seat is None or claimable(view, view.seat) else "done"
