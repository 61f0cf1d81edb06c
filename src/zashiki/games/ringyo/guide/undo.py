"""How many moves to take back to undo a move, a worker or the round."""

from itertools import islice

from zashiki.games.ringyo.pack.notation import VERBS
from zashiki.games.ringyo.rules.moves import STUDY
from zashiki.games.ringyo.view.model import RingyoView


def undo_counts(view: RingyoView) -> dict[str, int]:
    """How many moves each kind of undo takes back; 0 if it cannot be done."""
    played = _undoable(view)
    last_move = min(len(played), 1)
    while last_move < len(played) and _prepares(played[-last_move - 1], played[-last_move], played[-1]):
        last_move += 1
    worker = len(since_placement(view))
    if worker and played[-worker - 1 : -worker] == ["hire"] and played[-worker].startswith("place villager"):
        worker += 1
    return {"move": last_move, "worker": worker, "round": len(played)}


def _prepares(move: str, following: str, last: str) -> bool:
    """Whether the board would have played `move` in one Confirm with those after it, which end with `last`."""
    if move.startswith(("split", "join")):
        return last.startswith(("build", "demand"))
    if move.startswith("place"):
        return last.split()[0] in VERBS[: STUDY + 1]
    return move == "hire" and following.startswith("place villager")


def since_placement(view: RingyoView) -> list[str]:
    """The seat's last placement and its moves since, or nothing if they cannot all be taken back."""
    played = _undoable(view)
    placements = [index for index, move in enumerate(played) if move.startswith("place")]
    return played[placements[-1] :] if placements else []


def _undoable(view: RingyoView) -> list[str]:
    latest_first = (step.move for step in reversed(view.history) if step.move and step.seat == view.seat)
    return list(islice(latest_first, view.undoable))[::-1]
