"""Whether a look at a weather card is worth its research token. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import lowest
from zashiki.games.ringyo.rules.decks import UNKNOWN, candidates
from zashiki.games.ringyo.rules.phases import demands, specials, weather
from zashiki.games.ringyo.strategy.evaluation import RESTING
from zashiki.games.ringyo.strategy.planner import Planner
from zashiki.games.ringyo.strategy.race import actions_in_hand
from zashiki.games.ringyo.strategy.steps import NONE
from zashiki.games.ringyo.strategy.units import zeros
from zashiki.search.budget import Budget

_WIDTH: Final = 2
_SAMPLES: Final = 24


def card_to_foresee(planner: Planner, budget: Budget) -> i64:
    """One of the round's cards, or NONE."""
    state, outlook = planner.state, planner.judge.outlook
    daimyo = state.seats[planner.seat]
    spare = (daimyo.research - _owed(planner)) // specials.FORESEE_RESEARCH
    if spare <= 0 or not planner.skill.foresees or not actions_in_hand(daimyo):
        return NONE
    first = state.round * state.parts.weather_per_round
    for slot in range(state.parts.weather_per_round):
        if planner.weather[first + slot] == UNKNOWN:
            # A token is worth keeping only for a later round that could use it better.
            if spare > 2 * outlook.rounds_left:
                return slot
            return slot if _gain(planner, first + slot, budget) > outlook.worth(outlook.weights.foresight) else NONE
    return NONE


def _owed(planner: Planner) -> i64:
    """The most research that an open demand costs."""
    state = planner.state
    tiles = demands.open_tiles(state, state.seats[planner.seat])
    if state.players == 1:
        tiles |= (state.face_up >> 1) & ~state.seats[0].claimed
    owed: i64 = 0
    while tiles:
        owed = max(owed, state.demand(lowest(tiles)).cost.research)
        tiles &= tiles - 1
    return owed


def _gain(planner: Planner, position: i64, budget: Budget) -> i64:
    """What planning anew for each card that it could be would gain over the plan made blind."""
    state = planner.state
    unseen = candidates(planner.weather, len(state.parts.weather), state.parts.weather_per_round, position)
    blind = planner.line(state, planner.judge, budget, _WIDTH)
    copies, examples = zeros(2 * state.parts.species), zeros(2 * state.parts.species)
    for index in unseen:
        card = state.parts.weather[index]
        effect = 2 * weather.species_hit(card, state.forecast()) + (1 if card.is_flood else 0)
        copies[effect] += 1
        examples[effect] = index
    gain: i64 = 0
    for effect in range(len(copies)):
        if copies[effect] and not budget.over:
            known: vec[i64] = planner.weather[:]
            known[position] = examples[effect]
            judge = planner.judge_given(known, _SAMPLES)
            informed = planner.line(state, judge, budget, _WIDTH).value
            gain += copies[effect] * max(informed - judge.value(blind.last.state, RESTING), 0)
    return gain // len(unseen)
