"""How many moves to take back to undo a move, a worker or the round."""

from itertools import islice

from zashiki.games.ringyo.pack.notation import VERBS
from zashiki.games.ringyo.rules.moves import STUDY
from zashiki.games.ringyo.view.model import RingyoView


def undo_counts(played: list[str]) -> dict[str, int]:
    """How many of the `undoable` moves each kind of undo takes back; 0 if it cannot be done."""
    last_move = min(len(played), 1)
    while last_move < len(played) and _prepares(played[-last_move - 1], played[-last_move], played[-1]):
        last_move += 1
    worker = len(since_placement(played))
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


def since_placement(played: list[str]) -> list[str]:
    """The last placement among the `undoable` moves and those since, or nothing if there is none."""
    placements = [index for index, move in enumerate(played) if move.startswith("place")]
    return played[placements[-1] :] if placements else []


def undoable(view: RingyoView) -> list[str]:
    """The seat's moves that can be taken back, in order."""
    latest_first = (step.move for step in reversed(view.history) if step.move and step.seat == view.seat)
    return list(islice(latest_first, view.undoable))[::-1]
