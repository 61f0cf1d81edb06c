"""Why a decision is advised, what a mistake gave up, and what the weather did."""

from dataclasses import replace
from itertools import groupby

from zashiki.base import bits
from zashiki.base.english import counted, listing, sentence
from zashiki.core.history import Step
from zashiki.games.ringyo.coach import move_reasons
from zashiki.games.ringyo.coach.action_reasons import ActionReason, claims_ready, demand_name, structure_name
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.plans import Plan
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.components import length_of
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import BUILD, DEMAND, DONE, FORESEE, GOAL, STUDY, detail_of, target_of, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left

Aim = tuple[str, str]
"""A verb and its object."""

_MOST_NAMED = 2
_READY = "be ready to claim"


def for_plan(position: Position, plan: Plan) -> str:
    reason = _for_decision(position, plan)
    if plan.end is None or verb_of(plan.first[-1]) in (DONE, FORESEE):
        return reason
    rest = replace(plan, steps=_steps_after(plan.first, plan.steps))
    aims = _aims(position.after(plan.first), rest)
    return f"{reason} Later this round you can {_in_words(aims)}." if aims else reason


def for_mistake(position: Position, own: Plan, better: Plan) -> tuple[str, str]:
    """What the better decision does, and how the player's fell short of it."""
    reason = _for_decision(position, better)
    if own.end is None or better.end is None:
        return reason, "It scored less when the coach played the game on from both."
    wanted, left = _aims(position, better), _aims(position, own)
    theirs, mine = (_holdings(end, position.seat) for end in (better.end, own.end))
    if lost := [aim for aim in wanted if aim not in left]:
        reason += f" From there you could {_in_words(lost)}."
    elif more := [name for name in theirs if theirs[name] > mine[name]]:
        reason += f" From there you could end the round with {listing(more)}."
    if verb_of(own.moves[0]) == DONE:
        unused = actions_left(position.daimyo)
        return reason, f"You stopped with {counted(unused, 'action') + ' unused' if unused else 'more still to gain'}."
    if not lost:
        return reason, "It could score as much this round, but left you worse placed for what followed."
    if not left:
        return reason, "That way, the best round that the coach found would do none of this."
    return reason, f"That way, the best round that the coach found would {_in_words(left)}."


def for_weather(before: Position, step: Step, is_good: bool) -> str:
    own = [event for event in step.events if event.seat == before.seat]
    slides = [slide for event in own if event.kind == "flood" for slide in event.data["slides"]]
    lost = [f"the {slide['destroyed']} on {slide['to']}" for slide in slides if slide["destroyed"]]
    flooded = sum(len(event.data["flooded"]) for event in own if event.kind == "flood")
    grown = {area for event in own if event.kind == "rain" for area in event.data["grown"]}
    rice = sum(event.data["rice"] for event in own if event.kind == "rain")
    rain = (
        f"rain grew {'' if is_good or lost else 'only '}{counted(len(grown), 'tree')} and brought {rice or 'no'} rice"
        if grown or rice
        else "no rain helped"
    )
    floods = f"floods destroyed {listing(lost)}" if lost else "floods destroyed nothing"
    cards = sum(event.kind == "weather" and event.data["event"] == "flood" for event in step.events)
    if cards and not lost and is_good:
        floods = f"{counted(cards, 'flood card')} passed without destroying anything"
    elif flooded and not lost:
        floods = f"floods covered {counted(flooded, 'empty area')}"
    return f"The weather was {'kinder' if is_good else 'harsher'} than you could expect: {floods}, and {rain}."


def _for_decision(position: Position, plan: Plan) -> str:
    decision, ready = plan.first, claims_ready(position, plan)
    if verb_of(decision[-1]) > STUDY:
        return move_reasons.reason(position.after(decision[:-1]), decision[-1], plan.steps)
    effects: dict[str, list[str]] = {}
    for index, move in enumerate(decision):
        if verb_of(move) <= STUDY:
            later = _steps_after(decision[: index + 1], plan.steps)
            noun, effect = ActionReason(position.after(decision[:index]), move, later, ready, position).words()
            effects.setdefault(effect, []).append(noun)
    return " ".join(sentence(_shared_effect(nouns, effect)) for effect, nouns in effects.items())


def _steps_after(moves: Moves, steps: Moves) -> Moves:
    """The steps that remain after these moves. Placements, hires, splits and joins are not steps."""
    for move in moves:
        if steps[:1] == (move,):
            steps = steps[1:]
    return steps


def _shared_effect(nouns: list[str], effect: str) -> str:
    others = f", as does {listing(nouns[1:])}" if len(nouns) > 1 else ""
    return f"{nouns[0]} {effect}{others}"


def _aims(position: Position, plan: Plan) -> list[Aim]:
    """What a Province phase achieves."""
    builds = [detail_of(step) for step in _only(plan.steps, BUILD)]
    aims = [("build", structure_name(position, index)) for index in builds]
    if len(builds) > 1:
        hp = sum(position.view.pack.structures[index].hp for index in builds)
        aims = [("build", f"{len(builds)} structures worth {hp} HP")]
    aims += dict.fromkeys(("fulfil", demand_name(position, target_of(step))) for step in _only(plan.steps, DEMAND))
    if studies := len(_only(plan.steps, STUDY)):
        aims.append(("reach", f"forestry step {position.daimyo.studied + studies}"))
    if goals := len(_only(plan.steps, GOAL)):
        aims.append(("score", "the goal" if goals == 1 else f"{goals} goals"))
    return aims + [(_READY, demand_name(position, demand)) for demand in claims_ready(position, plan)]


def _in_words(aims: list[Aim]) -> str:
    groups = [(verb, [thing for _, thing in group]) for verb, group in groupby(aims, key=lambda aim: aim[0])]
    phrases = [f"{verb} {listing(of[:_MOST_NAMED], 'or') if verb == _READY else listing(of)}" for verb, of in groups]
    has_inner_list = any(len(things) > 1 and verb != _READY for verb, things in groups)
    return listing(phrases, "and also" if has_inner_list else "and")


def _holdings(end: RingyoState, seat: int) -> dict[str, int]:
    """What is worth having when the round is over."""
    daimyo = end.seats[seat]
    province = daimyo.province
    if end.round == ROUNDS - 1:
        return {"more HP in standing trees": scoring.tree_hp(end.parts, province, daimyo.studied)}
    return {
        "more rice": daimyo.rice,
        "more timber in store": sum(length_of(kind) * number for kind, number in enumerate(daimyo.logs)),
        "more wood growing": sum(province.height(area) for area in bits.members(province.trees)),
        "more paddies": bits.count(province.paddies),
    }


def _only(steps: Moves, verb: int) -> list[int]:
    return [step for step in steps if verb_of(step) == verb]
