"""Whether foreseeing a weather card is worth its research token. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import lowest
from zashiki.games.ringyo.rules.decks import UNKNOWN, candidates
from zashiki.games.ringyo.rules.phases import demands, specials, weather
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE, Evaluator
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.evaluation.units import zeros
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import NONE
from zashiki.search.budget import Budget
from zashiki.search.shortlist import LOWEST

_WIDTH: Final = 2
_SAMPLES: Final = 24


def card_to_foresee(planner: Planner, budget: Budget) -> i64:
    """The slot of one of the round's cards, or NONE."""
    state, prices = planner.state, planner.evaluator.prices
    daimyo = state.seats[planner.seat]
    spare = (daimyo.research - _research_to_keep(planner)) // specials.FORESEE_RESEARCH
    if spare <= 0 or not planner.skill.foresees or not actions_left(daimyo):
        return NONE
    first = state.round * state.parts.weather_per_round
    for slot in range(state.parts.weather_per_round):
        if planner.weather[first + slot] == UNKNOWN:
            # With more tokens than later rounds could use, there is no reason to save one.
            if spare > 2 * prices.rounds_left:
                return slot
            return slot if _gain(planner, first + slot, budget) > prices.worth(prices.weights.foresight) else NONE
    return NONE


def _research_to_keep(planner: Planner) -> i64:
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
    """The expected gain from planning with this card known, over the plan that is best without knowing it."""
    state = planner.state
    unseen = candidates(planner.weather, len(state.parts.weather), state.parts.weather_per_round, position)
    blind = planner.line(state, planner.evaluator, budget, _WIDTH)
    copies, examples = zeros(2 * state.parts.species), zeros(2 * state.parts.species)
    for index in unseen:
        card = state.parts.weather[index]
        effect = 2 * weather.species_hit(card, state.forecast()) + (1 if card.is_flood else 0)
        copies[effect] += 1
        examples[effect] = index
    evaluators, chances, ends = vec[Evaluator](), vec[i64](), vec[RingyoState]([blind.last.state])
    for effect in range(len(copies)):
        if copies[effect] and not budget.over:
            known: vec[i64] = planner.weather[:]
            known[position] = examples[effect]
            evaluator = planner.evaluator_given(known, _SAMPLES)
            evaluators, chances = append(evaluators, evaluator), append(chances, copies[effect])
            ends = append(ends, planner.line(state, evaluator, budget, _WIDTH).last.state)
    # Every plan is judged under every card, or a search that merely chanced on a better plan would count as a gain.
    informed, totals = zeros(len(chances)), zeros(len(ends))
    for effect in range(len(chances)):
        informed[effect] = LOWEST
        for plan in range(len(ends)):
            value = chances[effect] * evaluators[effect].value(ends[plan], WORK_DONE)
            totals[plan] += value
            informed[effect] = max(informed[effect], value)
    return (sum(informed) - max(totals)) // len(unseen)
