"""Why a piece is advised, what a mistake gave up, and what the weather did."""

from collections import Counter

from zashiki.core.history import Step
from zashiki.core.words import counted, listing, sentence
from zashiki.games.ringyo.coach import court
from zashiki.games.ringyo.coach.pieces import Moves
from zashiki.games.ringyo.coach.plans import Plan
from zashiki.games.ringyo.coach.purposes import Purpose, claims_ready, demand_name, structure_name
from zashiki.games.ringyo.decks import ROUNDS
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.moves import (
    BUILD,
    DEMAND,
    DONE,
    FORESEE,
    GOAL,
    STUDY,
    detail_of,
    target_of,
    verb_of,
)
from zashiki.games.ringyo.strategy.race import actions_in_hand

_MOST_NAMED = 2


def for_plan(position: Position, plan: Plan) -> str:
    reason, aims = _for_piece(position, plan), _aims(position, plan)
    if plan.end is None or verb_of(plan.piece[-1]) in (DONE, FORESEE):
        return reason
    return f"{reason} The plan for the round: {listing(aims) or _groundwork(plan)}."


def for_mistake(position: Position, own: Plan, better: Plan) -> str:
    reason = _for_piece(position, better)
    if own.end is None:
        return reason
    if verb_of(own.moves[0]) == DONE and (unused := actions_in_hand(position.daimyo)):
        reason = f"You stopped with {counted(unused, 'action')} unused. {reason}"
    wanted, left = _aims(position, better), _aims(position, own)
    if lost := [aim for aim in wanted if aim not in left]:
        instead = [aim for aim in left if aim not in wanted]
        reason += f" That way the round could {listing(lost)}"
        return f"{reason}; your way, {listing(instead)}." if instead else f"{reason}."
    return f"{reason} Your way could reach as much this round, but would leave you worse placed after it."


def for_weather(before: Position, step: Step, is_good: bool) -> str:
    own = [event for event in step.events if event.seat == before.seat]
    slides = [slide for event in own if event.kind == "flood" for slide in event.data["slides"]]
    lost = [f"the {slide['destroyed']} on {slide['to']}" for slide in slides if slide["destroyed"]]
    grown = {area for event in own if event.kind == "rain" for area in event.data["grown"]}
    rice = sum(event.data["rice"] for event in own if event.kind == "rain")
    rain = (
        f"rain grew {counted(len(grown), 'tree')} and brought {rice or 'no'} rice"
        if grown or rice
        else "no rain helped"
    )
    floods = f"floods destroyed {listing(lost)}" if lost else "floods destroyed nothing"
    return f"The weather was {'kinder' if is_good else 'harsher'} than you could expect: {floods}, and {rain}."


def _for_piece(position: Position, plan: Plan) -> str:
    piece, later, ready = plan.piece, list(plan.steps), claims_ready(position, plan)
    if verb_of(piece[-1]) > STUDY:
        return court.reason(position.after(piece[:-1]), piece[-1])
    effects: dict[str, list[str]] = {}
    for index, move in enumerate(piece):
        if verb_of(move) <= STUDY:
            later = later[later.index(move) + 1 :]
            noun, effect = Purpose(position.after(piece[:index]), move, tuple(later), ready, position).words()
            effects.setdefault(effect, []).append(noun)
    return " ".join(sentence(_said_once(nouns, effect)) for effect, nouns in effects.items())


def _said_once(nouns: list[str], effect: str) -> str:
    others = f", as does {listing(nouns[1:])}" if len(nouns) > 1 else ""
    return f"{nouns[0]} {effect}{others}"


def _aims(position: Position, plan: Plan) -> list[str]:
    """What a Province phase achieves, each as a bare verb phrase."""
    builds = Counter(structure_name(position, detail_of(step)) for step in _only(plan.steps, BUILD))
    aims = [f"build {name}" + (f" ({number} of them)" if number > 1 else "") for name, number in builds.items()]
    aims += dict.fromkeys(f"fulfil {demand_name(position, target_of(step))}" for step in _only(plan.steps, DEMAND))
    if studies := len(_only(plan.steps, STUDY)):
        aims.append(f"reach forestry step {position.daimyo.studied + studies}")
    if goals := len(_only(plan.steps, GOAL)):
        aims.append("score the goal" if goals == 1 else f"score {goals} goals")
    if ready := claims_ready(position, plan)[:_MOST_NAMED]:
        aims.append(f"be ready to claim {listing((demand_name(position, demand) for demand in ready), 'or')}")
    return aims


def _groundwork(plan: Plan) -> str:
    assert plan.end is not None
    return "get the most from the last weather" if plan.end.round == ROUNDS - 1 else "get ready for the next"


def _only(steps: Moves, verb: int) -> list[int]:
    return [step for step in steps if verb_of(step) == verb]
