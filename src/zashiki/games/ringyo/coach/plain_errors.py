"""What the rules alone show to be lost: actions left unused, and a solo target raised for nothing."""

from zashiki.base import bits
from zashiki.games.ringyo.coach.decisions import Moves, group_moves
from zashiki.games.ringyo.coach.plans import expert, is_playable
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import DIPLOMAT, DONE, PLACE, STUDY, target_of, verb_of
from zashiki.games.ringyo.rules.phases.edo import affordable
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE, WORKING
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left

_MOST_SPARE_ACTIONS = 40
"""No more are tried, which matters only on a vast pack."""


def gives_up_actions(position: Position, played: Moves) -> bool:
    """Whether the decision ends a worker's turn, or the seat's, with actions to spare."""
    verbs = {verb_of(code) for code in played}
    return bool(actions_left(position.daimyo) if DONE in verbs else PLACE in verbs and position.daimyo.actions)


def places_worker(decision: Moves) -> bool:
    return any(verb_of(code) == PLACE for code in decision)


def actions_forfeited(position: Position, moves: Moves) -> int:
    """The actions that the worker who is placed by the first decision has left when these moves end his turn."""
    ends = [at for at, code in enumerate(moves) if verb_of(code) in (PLACE, DONE)]
    if len(ends) < 2 or not places_worker(group_moves(moves)[0]):
        return 0
    return position.after(moves[: ends[1]]).daimyo.actions


def with_spare_action(position: Position, moves: Moves) -> list[Moves]:
    """The same moves after the best action that the current worker could still add to them, if there is one."""
    working = tuple(code for code in moves if verb_of(code) != DONE)
    actions = [code for code in position.state.moves(position.seat) if verb_of(code) <= STUDY]
    fitting = [code for code in actions[:_MOST_SPARE_ACTIONS] if is_playable(position, (code, *working))]
    if not fitting:
        return []
    evaluator, stage = expert(position).evaluator, WORKING if working == moves else WORK_DONE
    return [(max(fitting, key=lambda code: evaluator.value(position.after((code, *working)).state, stage)), *moves)]


def uses_spare_action(played: Moves, better: Moves) -> bool:
    work = [verb_of(code) for code in better if verb_of(code) <= PLACE]
    return bool(work) and (work[0] != PLACE or verb_of(played[-1]) == DONE)


def target_raised(position: Position, played: Moves) -> int:
    """What a last solo bid adds to the target, when the higher diplomat could have gone instead."""
    state, daimyo = position.state, position.daimyo
    if state.players > 1 or state.round < ROUNDS - 1 or verb_of(played[-1]) != DIPLOMAT:
        return 0
    highest = max(bits.members(affordable(daimyo.diplomats, daimyo.rice)))
    return state.side.diplomat_penalty * max(highest - target_of(played[-1]), 0)
