"""Why a decision is advised."""

from itertools import groupby

from zashiki.base.english import listing, sentence
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.plans import Plan, steps_after
from zashiki.games.ringyo.coach.reasons import moves
from zashiki.games.ringyo.coach.reasons.actions import ActionReason, claims_ready, demand_name, structure_name
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.moves import BUILD, DEMAND, DONE, GOAL, STUDY, detail_of, target_of, verb_of

Aim = tuple[str, str]
"""A verb and its object."""

_MOST_NAMED = 2
_READY = "be ready to claim"


def for_plan(position: Position, plan: Plan) -> str:
    """It promises only what comes before the next reveal, since that is how long later hints keep to the plan."""
    reason, later = _for_decision(position, plan), plan.moves[len(plan.first) :]
    aims = _aims(position.after(plan.first), later)
    if later and verb_of(later[-1]) == DONE:
        aims += [(_READY, demand_name(position, demand)) for demand in claims_ready(position, plan)]
    return f"{reason} Later this round you can {_in_words(aims)}." if aims else reason


def achieved_by(position: Position, later: Moves) -> str:
    """As in "build the 4 HP farm and score the goal". It is empty if the moves achieve nothing of that kind."""
    return _in_words(_aims(position, later))


def _for_decision(position: Position, plan: Plan) -> str:
    decision, ready = plan.first, claims_ready(position, plan)
    if verb_of(decision[-1]) > STUDY:
        return moves.reason(position.after(decision[:-1]), decision[-1], plan)
    effects: dict[str, list[str]] = {}
    for index, move in enumerate(decision):
        if verb_of(move) <= STUDY:
            later = steps_after(decision[: index + 1], plan.steps)
            noun, effect = ActionReason(position.after(decision[:index]), move, later, ready, position).words()
            effects.setdefault(effect, []).append(noun)
    return " ".join(sentence(_shared_effect(nouns, effect)) for effect, nouns in effects.items())


def _shared_effect(nouns: list[str], effect: str) -> str:
    others = f", as does {listing(nouns[1:])}" if len(nouns) > 1 else ""
    return f"{nouns[0]} {effect}{others}"


def _aims(position: Position, later: Moves) -> list[Aim]:
    """What these moves achieve."""
    builds = [detail_of(step) for step in _only(later, BUILD)]
    aims = [("build", structure_name(position, index)) for index in builds]
    if len(builds) > 1:
        hp = sum(position.view.pack.structures[index].hp for index in builds)
        aims = [("build", f"{len(builds)} structures worth {hp} HP")]
    aims += dict.fromkeys(("fulfil", demand_name(position, target_of(step))) for step in _only(later, DEMAND))
    if studies := len(_only(later, STUDY)):
        aims.append(("reach", f"forestry step {position.daimyo.studied + studies}"))
    if goals := len(_only(later, GOAL)):
        aims.append(("score", "the goal" if goals == 1 else f"{goals} goals"))
    return aims


def _in_words(aims: list[Aim]) -> str:
    groups = [(verb, [thing for _, thing in group]) for verb, group in groupby(aims, key=lambda aim: aim[0])]
    phrases = [f"{verb} {listing(of[:_MOST_NAMED], 'or') if verb == _READY else listing(of)}" for verb, of in groups]
    has_inner_list = any(len(things) > 1 and verb != _READY for verb, things in groups)
    return listing(phrases, "and also" if has_inner_list else "and")


def _only(steps: Moves, verb: int) -> list[int]:
    return [step for step in steps if verb_of(step) == verb]
