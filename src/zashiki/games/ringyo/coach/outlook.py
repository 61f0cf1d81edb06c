"""The points of a review's curve: the result to expect from a position, by playing redeals to the end."""

import itertools
import math
import statistics
from contextlib import suppress

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.coach.budgets import OutOfStepsError, SharedBudget
from zashiki.games.ringyo.coach.effort import Effort
from zashiki.games.ringyo.coach.rollouts import Rollouts, outcome, redealt
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS
from zashiki.search.coaching import Point

_SOLO_SHORTFALL = 0.04
"""How much more a quick expert still gains than a rollout does, as a share of the rollout's gain."""
_TABLE_SHORTFALL = 0.07
"""The same at a table. `benchmarks.ringyo_outlook` checks both."""
_HANDS = 3
"""A real hand of favors ends up scoring about as much as the best of this many random ones."""
_STEEPNESS = 1.55
"""Of the logistic curve, by deviation. 1.7 would be nearest to a normal one, but leads hold a little less."""


def outlook(position: Position, at: int, effort: Effort) -> Point:
    state, seat = position.state, position.seat
    if (result := position.view.result) is not None:
        chance = (seat in result.winners) / max(len(result.winners), 1)
        return Point(at, outcome(state, seat), chance if state.players > 1 else None)
    width = effort.solo_width if state.players == 1 else effort.rollout_width
    rollouts = Rollouts(seat, width, width)
    endings: list[RingyoState] = []
    # Seeded by the cards seen, or every game's first point would share the same luck.
    rng, shared = Rng(f"curve/{at}/{position.view.seen}"), SharedBudget(effort.steps.point)
    with suppress(OutOfStepsError):
        while len(endings) < effort.rollouts:
            seed = rng.next()
            sample = likely_redeal(state, seat, seed)
            rollouts.play_out(sample, seed, shared)
            endings.append(sample)
    if not endings:  # If not even one game can be finished, it counts as far as it got.
        return Point(at, outcome(sample, seat))
    value = statistics.fmean(outcome(ending, seat) for ending in endings)
    value += _shortfall(state) * (value - outcome(state, seat))
    played = state.round + (state.phase == DEMANDS)
    return Point(at, value, _chance(endings, seat, played) if state.players > 1 and len(endings) > 1 else None)


def likely_redeal(state: RingyoState, seat: int, seed: int) -> RingyoState:
    """Once all the work is done, a rival's favors are likelier to be ones that its province meets."""
    sample = redealt(state, seat, seed)
    for more in range(1, _HANDS if _is_last_phase(state) else 0):
        other = redealt(state, seat, seed + more)
        for rival in range(state.players):
            if other.score(rival) > sample.score(rival):
                sample.seats[rival].favors = other.seats[rival].favors
    return sample


def _is_last_phase(state: RingyoState) -> bool:
    return (state.round, state.phase) == (ROUNDS - 1, DEMANDS)


def _shortfall(state: RingyoState) -> float:
    if state.players == 1:
        return _SOLO_SHORTFALL
    return 0 if _is_last_phase(state) else _TABLE_SHORTFALL


def _chance(endings: list[RingyoState], seat: int, rounds_played: int) -> float:
    """From each seat's mean score and how much the gaps vary, since the share won of so few games is far noisier."""
    scores: list[list[int]] = [[end.score(each) for end in endings] for each in range(endings[0].players)]
    gaps = [[a - b for a, b in zip(*pair, strict=True)] for pair in itertools.combinations(scores, 2)]
    # Early on, a lead in a few games is mostly their luck. So it is mixed with this many drawn games.
    games = len(endings) + (ROUNDS - rounds_played) / (rounds_played + 0.5)
    variance = statistics.fmean(map(statistics.variance, gaps)) * (1 + 1 / games)  # The means are uncertain too.
    if not variance:
        return statistics.fmean(bits.has(end.winners(), seat) / bits.count(end.winners()) for end in endings)
    means = [sum(each) / games for each in scores]
    odds = [math.exp((mean - max(means)) * _STEEPNESS / math.sqrt(variance)) for mean in means]
    return odds[seat] / sum(odds)
