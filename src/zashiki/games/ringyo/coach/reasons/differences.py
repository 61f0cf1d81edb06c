"""Reasons read from rollouts of two lines. Each is a difference between them, so none is true of both."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.games.ringyo.coach.evidence import (
    Difference,
    Evidence,
    Fact,
    Kind,
    Trace,
    achievements,
    destructible,
    holdings,
)
from zashiki.games.ringyo.coach.reasons.actions import demand_name, standing_on, structure_name
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import solo
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import OVER
from zashiki.games.ringyo.strategy.evaluation.solo_route import FIRST_TIME_HP
from zashiki.games.ringyo.text import phrases
from zashiki.search.coaching import Explanation

_StateOf = Callable[[Trace], RingyoState]

_MOST_NAMED = 3
_USUALLY = 0.6
"""An achievement is named if one line has it in this share more of its rollouts than the other."""
_OFTEN = 0.25
"""The same, for a loss to floods."""
_ALWAYS = 0.99
_STUDY_HP = 2
_CAUSES: dict[Kind, str] = {
    "hidden_demands": "demand",
    "demand_hp": "demand",
    "off_target": "demand",
    "structure_hp": "structure",
    "goals": "goal",
    "goal_hp": "goal",
    "favor_hp": "favor",
    "tree_hp": "trees",
}
_AVOIDED = {
    "flood": "you lose less to floods",
    "target": "a lower diplomat is left unsent, which lowers the target",
    "idle": "fewer actions go unused",
}
_HOLDINGS: dict[Kind, tuple[int, str, str]] = {
    "demand_hp": (2, "", "more HP from demands"),
    "off_target": (2, "", "more off the target for new demands"),
    "structure_hp": (2, "", "more HP from structures"),
    "goal_hp": (2, "", "more HP from goals"),
    "favor_hp": (2, "", "more HP from favors"),
    "tree_hp": (2, "", "more HP from trees"),
    "samurai_actions": (1, "more samurai action a round", "more samurai actions a round"),
    "land": (1, "more area of land", "more areas of land"),
    "paddies": (1, "more paddy", "more paddies"),
    "timber": (2, "more segment of wood in store", "more segments of wood in store"),
    "growing": (2, "more segment of wood growing", "more segments of wood growing"),
    "rice": (3, "more rice", "more rice"),
}
"""The least difference that is worth naming, and the words for one and for several."""


class _Gain(NamedTuple):
    """What only the better line gets."""

    cause: str = ""
    deed: str = ""
    """As in "build the 4 HP farm this round"."""
    contrast: str = ""
    """What the other line does, as the rest of a sentence that begins with its move."""

    @property
    def reason(self) -> str:
        return self.deed and f"This way you {self.deed}."


def for_mistake(position: Position, evidence: Evidence) -> Explanation:
    """Names what the better line achieves or keeps, and what the line played loses. It is empty if nothing is clear."""
    gain, (loss_cause, loss) = _gain(position, evidence), _loss(position, evidence)
    reason, cause = gain.reason, gain.cause if gain.cause and loss_cause == "idle" else loss_cause or gain.cause
    if gift := _gift(position, evidence):
        reason, cause = f"{gift} {reason}".strip(), cause or "gift"
    shortfall = f"Your move {gain.contrast}. {loss}" if gain.contrast else loss
    return Explanation(reason, shortfall.strip(), cause)


def for_attempt(position: Position, evidence: Evidence) -> str:
    """How the worse line falls short, for a player who is still to find the better one."""
    deed = _gain(position, evidence).deed
    return _loss(position, evidence)[1] or (deed and f"With a better choice you {deed}.")


def for_solution(position: Position, evidence: Evidence, lead: str) -> str:
    """What the better line gains over one that the player may not have tried. `lead` begins the sentence."""
    deed, (cause, _) = _gain(position, evidence).deed, _loss(position, evidence)
    said = "; ".join(filter(None, (_AVOIDED.get(cause), deed and f"you {deed}")))
    return f"{_gift(position, evidence)} {lead}{said and f': {said}'}.".strip()


def for_praise(position: Position, evidence: Evidence) -> Explanation:
    gain = _gain(position, evidence)
    shortfall = f"The obvious move {gain.contrast}." if gain.contrast else ""
    return Explanation(gain.reason or "It plays out better than the obvious move.", shortfall, gain.cause)


def _gift(position: Position, evidence: Evidence) -> str:
    """The gift that only the better line takes, which the player did not get."""
    for each in evidence.borne_out(_events, _USUALLY):
        if each.fact.kind == "gift" and each.gain > 0:
            gift = position.view.pack.gifts[each.fact.item]
            gives = f"gives {phrases.goods_phrase(position.view.pack, gift.reward)}"
            if position.view.phase != "diplomat":
                return f"“{gift.name}” {gives}."
            return f"It {'' if each.better > _ALWAYS else 'usually '}fetches “{gift.name}”, which {gives}."
    return ""


def _events(trace: Trace) -> Counter[Fact]:
    return trace.events


def _last(trace: Trace) -> RingyoState:
    return trace.state


def _round_end(trace: Trace) -> RingyoState:
    return trace.round_end or trace.state


def _gain(position: Position, evidence: Evidence) -> _Gain:
    """Lasting achievements are the best reason, then earlier ones, then what is left in hand."""
    last = evidence.pairs[0][0].state
    gains = [
        _achieved(position, evidence, _round_end, "this round"),
        _held(position, evidence, _round_end, "game" if position.state.round == ROUNDS - 1 else "round"),
    ]
    if last.round > position.state.round:
        is_over = last.phase == OVER
        when = "by the end of the game" if is_over else "before next round's weather"
        gains.insert(0, _achieved(position, evidence, _last, when))
        gains += [_held(position, evidence, _last, "game")] if is_over else []
    return next(filter(None, gains), _Gain())


def _achieved(position: Position, evidence: Evidence, state_of: _StateOf, when: str) -> _Gain | None:
    found = evidence.borne_out(lambda trace: achievements(position.state, state_of(trace), position.seat), _USUALLY)
    if sum(_hp(position, each) for each in found) < 1:  # What is gained must outweigh what is given up for it.
        return None
    found.sort(key=lambda each: -abs(_hp(position, each)))
    gained, given_up = [each for each in found if each.gain > 0], [each for each in found if each.gain < 0]
    misses = f"{'' if all(each.is_constant for each in gained) else 'usually '}misses that"
    contrast = f"{misses}, though with it you {_achieving(position, given_up)}" if given_up else misses
    kind = gained[0].fact.kind
    return _Gain(_CAUSES.get(kind, kind), f"{_achieving(position, gained)} {when}", contrast)


def _held(position: Position, evidence: Evidence, state_of: _StateOf, when: str) -> _Gain | None:
    found = evidence.borne_out(lambda trace: holdings(state_of(trace), position.seat), 0.75)
    notable = [each for each in found if each.fact.kind in _HOLDINGS and _is_notable(each)]
    if when == "game":  # All are in HP.
        notable.sort(key=lambda each: -abs(each.gain))
        if sum(each.gain for each in notable) <= 0:
            return None
    more, less = [each for each in notable if each.gain > 0], [each for each in notable if each.gain < 0]
    if not more:
        return None
    deed = f"end the {when} with {_amounts(more)}"
    return _Gain(_CAUSES.get(more[0].fact.kind, "stores"), deed, f"gets {_amounts(less)} instead" if less else "")


def _loss(position: Position, evidence: Evidence) -> tuple[str, str]:
    """The cause and the words for what the line played loses more of, if anything."""
    for each in evidence.borne_out(lambda trace: holdings(trace.state, position.seat), 2):
        if each.fact.kind == "target" and each.gain < 0:
            about = "" if each.is_constant else "about "
            return "target", f"A higher diplomat is left unsent, adding {about}{-each.gain:.0f} to the target."
    # A risk was run even if the flood never came, as long as the thing really stood there.
    floods = [each for each in evidence.differences(_events, _OFTEN) if each.fact.kind == "flooded"]
    province = evidence.real.before_weather if evidence.real else None
    if province and sum(each.gain for each in floods) <= -_OFTEN:
        worst = min(floods, key=lambda each: each.gain)
        if bits.has(destructible(province), worst.fact.item):
            return "flood", (
                f"A flood takes {standing_on(position, province, worst.fact.item)} in {worst.worse:.0%} of the games "
                f"played on from your move, against {abs(worst.better):.0%} from the better one."
            )
    for each in evidence.borne_out(_events, _OFTEN):
        if each.fact.kind == "unused" and round(each.gain) <= -1:
            about = "" if each.is_constant else "about "
            return "idle", f"You leave {about}{counted(round(-each.gain), 'more action')} unused this round."
    return "", ""


def _is_notable(difference: Difference) -> bool:
    return round(abs(difference.gain)) >= _HOLDINGS[difference.fact.kind][0]


def _amounts(differences: list[Difference]) -> str:
    return listing(
        ("" if each.is_constant else "about ") + counted(round(abs(each.gain)), *_HOLDINGS[each.fact.kind][1:])
        for each in differences[:_MOST_NAMED]
    )


def _hp(position: Position, difference: Difference) -> float:
    """Roughly what the difference is worth to the better line."""
    state, (kind, item) = position.state, difference.fact
    bonus = FIRST_TIME_HP if state.players == 1 else 0
    if kind == "demand":
        spots = state.demand(item).spots
        hp = spots[min(state.spots_taken(item), len(spots) - 1)]
        hp += 0 if bits.has(position.daimyo.claimed, item) else bonus
    elif kind in ("structure", "favor"):
        hp = state.parts.structures[item].hp if kind == "structure" else state.parts.favors[item].hp
    else:
        hp = {"hidden_demands": bonus, "goals": solo.GOAL_HP}.get(kind, _STUDY_HP)
    return int(hp) * difference.gain


def _achieving(position: Position, differences: list[Difference]) -> str:
    """As in "build the 4 HP farm, and usually fulfil “Shrine”"."""
    top = max((each.fact.item for each in differences if each.fact.kind == "forestry"), default=0)
    named = [each for each in differences if each.fact.kind != "forestry" or each.fact.item == top][:_MOST_NAMED]
    clauses = []
    for is_constant, lead in ((True, ""), (False, "usually ")):
        by_verb: dict[str, list[str]] = {}
        for each in named:
            if each.is_constant == is_constant:
                verb, thing = _achievement(position, each).split(" ", 1)
                by_verb.setdefault(verb, []).append(thing)
        joint = "and also" if any(len(things) > 1 for things in by_verb.values()) else "and"
        if by_verb:
            clauses.append(lead + listing((f"{verb} {listing(things)}" for verb, things in by_verb.items()), joint))
    return ", and ".join(clauses)


def _achievement(position: Position, difference: Difference) -> str:
    (kind, item), times = difference.fact, max(round(abs(difference.gain)), 1)
    if kind == "demand":
        is_repeat = min(difference.worse, difference.better) >= 0.5
        again = f" {counted(times, 'more time')}" if is_repeat else ""
        return f"fulfil {demand_name(position, position.state.decks.demands[item])}{again}"
    if kind == "hidden_demands":
        return f"fulfil {times} more of the face-down demands"
    if kind == "structure":
        return f"build {structure_name(position, item)}"
    if kind == "favor":
        return f"meet your favor “{position.view.pack.favors[item].name}”"
    return f"reach forestry step {item}" if kind == "forestry" else f"score {counted(times, 'more goal')}"
