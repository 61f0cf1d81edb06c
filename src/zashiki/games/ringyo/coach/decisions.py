"""Groups a seat's moves into what a player thinks of as single decisions."""

from collections.abc import Iterable
from dataclasses import dataclass

from zashiki.games.ringyo.pack.notation import notation
from zashiki.games.ringyo.rules.moves import HIRE, JOIN, PLACE, SPLIT, STUDY, verb_of
from zashiki.games.ringyo.text.narration import REVEALS
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Replay

Moves = tuple[int, ...]

_PREPARATIONS = (SPLIT, JOIN, HIRE)
_TURN_ENDINGS = {"diplomat", "gift", "choose", "done"}


@dataclass(frozen=True)
class Decision:
    at: int
    """How many of the game's moves came before it."""
    moves: Moves


def group_moves(moves: Iterable[int]) -> list[Moves]:
    """A worker's whole turn is one decision, as is any other move, with the splits, joins and hires before it."""
    found: list[Moves] = []
    prepared: Moves = ()
    for move in moves:
        prepared += (move,)
        if verb_of(move) not in _PREPARATIONS:
            same_worker = verb_of(move) <= STUDY and found and verb_of(found[-1][-1]) <= PLACE
            found.append(found.pop() + prepared if same_worker else prepared)
            prepared = ()
    return [*found, prepared] if prepared else found


def moves_of(run: list[Decision]) -> Moves:
    return tuple(code for decision in run for code in decision.moves)


def decision_runs(replay: Replay[RingyoView]) -> list[list[Decision]]:
    """The seat's decisions, in runs during which it learned nothing new and its turn went on."""
    first = replay.view(0)
    names = notation(first.pack)
    endings = REVEALS | _TURN_ENDINGS | ({"demand"} if first.players > 1 else set())
    found, run = [], []
    for at, step in enumerate(replay.steps):
        if step.seat == replay.seat:
            run.append((at, names.parse(str(step.move))))
            if any(event.kind in endings for event in step.events):
                found.append(_decisions(run))
                run = []
    return found


def _decisions(run: list[tuple[int, int]]) -> list[Decision]:
    decisions, start = [], 0
    for moves in group_moves(move for _, move in run):
        decisions.append(Decision(run[start][0], moves))
        start += len(moves)
    return decisions
