"""Reasons for the errors that are plain from the rules."""

from collections import Counter
from itertools import takewhile

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.evidence import destructible
from zashiki.games.ringyo.coach.plain_errors import actions_forfeited
from zashiki.games.ringyo.coach.plans import Plan
from zashiki.games.ringyo.coach.reasons.actions import ActionReason, standing_on
from zashiki.games.ringyo.coach.reasons.hints import achieved_by
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.moves import CUT, PLACE, STUDY, detail_of, move, target_of, verb_of
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.text import phrases
from zashiki.search.coaching import Explanation


def for_action_given_up(position: Position, played: Moves, better: Plan) -> Explanation:
    daimyo = position.daimyo
    placing = next((code for code in played if verb_of(code) == PLACE), None)
    if placing is None:
        shortfall = f"You stopped with {counted(actions_left(daimyo), 'action')} unused."
    else:
        worker, following = (phrases.WORKER_NAMES[each] for each in (daimyo.worker, detail_of(placing)))
        shortfall = (
            f"Your {worker} had {counted(daimyo.actions, 'action')} left. "
            f"Placing {'another' if worker == following else 'the'} {following} ended his turn."
        )
    if placing is None and actions_left(daimyo) > 1 and (aims := achieved_by(position, better.moves)):
        return Explanation(f"There was still time to {aims}.", shortfall, "wasted_action")
    work = listing(_work(position, better))
    return Explanation(f"There was still time for {work}.", shortfall, "wasted_action")


def for_idle_worker(position: Position, played: Moves, better: Plan) -> Explanation:
    """`played` runs on to the end of the worker's turn, or further."""
    own, other = (_first_worker(moves) for moves in (played, better.moves))
    return Explanation(
        f"The {other} here has work for every action: {listing(_work(position, better))}.",
        f"Your {own} was left with {counted(actions_forfeited(position, played), 'action')} of no use there.",
        "wasted_action",
    )


def _first_worker(moves: Moves) -> str:
    return next(phrases.WORKER_NAMES[detail_of(code)] for code in moves if verb_of(code) == PLACE)


def _work(position: Position, plan: Plan) -> list[str]:
    """The actions of the first worker in the plan to act, as nouns."""
    start = next(at for at, code in enumerate(plan.moves) if verb_of(code) <= STUDY)
    turn = takewhile(lambda at: verb_of(plan.moves[at]) != PLACE, range(start, len(plan.moves)))
    nouns = Counter(
        ActionReason(position.after(plan.moves[:at]), plan.moves[at], (), [], position).words()[0]
        for at in turn
        if verb_of(plan.moves[at]) <= STUDY
    )
    return [noun + {1: "", 2: " twice"}.get(times, f" {times} times") for noun, times in nouns.items()]


def for_foreseen_flood(position: Position, own: Plan, better: Plan, areas: int) -> Explanation:
    """`areas` are those that the flood is sure to destroy after `own`, and not after `better`."""
    assert own.end is not None
    assert better.end is not None
    province, kept = own.end.seats[position.seat].province, better.end.seats[position.seat].province
    fates = []
    for area in bits.members(areas):
        place = position.names.areas[area]
        if bits.has(destructible(kept), area):
            fates.append(f"keep the water off {place}")
        else:
            fates.append(f"cut {place} in time" if move(CUT, area) in better.steps else f"put nothing on {place}")
    lost = listing(standing_on(position, province, area) for area in bits.members(areas))
    return Explanation(
        f"This way you can {listing(fates)}.",
        f"You went on to leave {lost} in the path of a flood that you had foreseen.",
        "flood",
    )


def for_last_diplomat(position: Position, played: int, better: int) -> Explanation:
    penalty, sent, higher = position.state.side.diplomat_penalty, target_of(played), target_of(better)
    return Explanation(
        f"Diplomat {higher} reaches every gift that {sent} does, and leaving {sent} unsent adds only "
        f"{penalty * sent} to the target.",
        f"Leaving diplomat {higher} unsent added {penalty * higher}, which is {penalty * (higher - sent)} more.",
        "target",
    )
