"""The expert's networks, and what they are told."""

import itertools
import math
import random

import numpy as np
import pytest

import zashiki
from benchmarks.ukiyo_training import solo as solo_training
from benchmarks.ukiyo_training import table as table_training
from tests.games.ukiyo.strategy.odd_packs import odd_pack
from tests.support.playing import play_randomly
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.rules.tableau import SQUARE
from zashiki.games.ukiyo.strategy import solo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS
from zashiki.games.ukiyo.strategy.learned.network import SURE, UNIT, chance_of
from zashiki.games.ukiyo.strategy.learned.outlooks import GridOutlook
from zashiki.games.ukiyo.strategy.learned.table_value import TableValue
from zashiki.games.ukiyo.strategy.learned.weights import network, path_of
from zashiki.games.ukiyo.strategy.search.hand_belief import HandBelief
from zashiki.search.budget import Budget


def state_after(moves, players, seed, **options):
    game = play_randomly(zashiki.new_game("ukiyo", players, seed=seed, **options), moves, seed)
    return sample_state(game.view(game.to_move[0]), Rng(seed))


def test_the_table_of_chances_is_the_logistic_curve():
    for log_odds in (-20, -3, -0.5, 0, 1, 6, 20):
        assert chance_of(int(log_odds * UNIT)) / SURE == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=0.001)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_table_value_is_what_training_works_out(players):
    table_training.LEARNER.load(path_of("table"))
    for seed in range(8):
        state = state_after(seed + 4, players, seed, pack=odd_pack(seed), lock_in=seed % 2 == 0)
        value, move = TableValue(Evaluator(state.components), network("table")), state.random_move(state.turn, Rng(0))
        value.set_mover(state)
        keys = np.array([value.keys(move)])[:, table_training.ORDER]
        chances, reached, _ = table_training.judge(keys)
        expected = (table_training.is_own(keys) * chances * reached[:, :-1]).sum()
        assert value.after(move) / SURE == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("challenge", range(16, 21))
def test_a_plan_value_is_what_training_works_out(challenge):
    """These plans have the most features, so they would be the first to overflow the integer network."""
    solo_training.LEARNER.load(path_of("solo"))
    state = state_after(1, 1, challenge, challenge=challenge)
    cards, evaluator, budget = solo.undrawn(state), Evaluator(state.components), Budget(effort=1000)
    plans = solo.best_plans(evaluator, network("solo"), state.tasks, state.tableau, cards, budget, Rng(0))
    for plan in [plan for plan in plans if not plan.plan.dropped] or pytest.fail("no whole plan"):
        features = plan.features(plan.start, cards)
        rows = solo_training.rows_of(features, [0, len(features)], len(solo_training.LEARNER.smoothing))
        (expected,), _ = solo_training.LEARNER.forward(rows, np.array([bits.count(cards)]))
        assert plan.log_odds(plan.start, cards) / UNIT == pytest.approx(expected, abs=0.02)


def test_the_table_value_does_not_depend_on_what_rivals_hold():
    state = state_after(6, 4, 0)
    value, moves, seen = TableValue(Evaluator(state.components), network("table")), list(state.moves(state.turn)), set()
    for seed in range(4):
        state.reshuffle(state.turn, Rng(seed))
        value.set_mover(state)
        seen.add(tuple(value.after(move) for move in moves[::20]))
    assert len(seen) == 1
    assert len(set(*seen)) > 1


def test_the_fewest_cards_that_fill_the_grid_agree_with_brute_force():
    spots, rng = Evaluator(state_after(0, 2, 0).components).spots, random.Random(0)
    grid, footprints, cells = GridOutlook(spots), list(spots.cells)[:FOOTPRINTS], bits.members(SQUARE)
    for size in (0, 1, 2, 3, 3, 3, 3, 2, 0):
        holes = bits.from_members(rng.sample(cells, size))
        fills = (
            cards
            for cards in range(4)
            for some in itertools.combinations_with_replacement(footprints, cards)
            if not holes & ~sum({1 << cell for each in some for cell in bits.members(each)})
        )
        assert grid.cards_needed(holes) == next(fills)
    assert grid.cards_needed(SQUARE) == 6


def test_every_hand_that_a_rival_may_hold_is_listed_once():
    state = state_after(8, 2, 0)
    belief = HandBelief(Evaluator(state.components), state)
    hands, weights = belief.hands_of(1 - state.turn, 3)
    expected = map(bits.from_members, map(list, itertools.combinations(bits.members(belief.unseen), 3)))
    assert sorted(hands) == sorted(expected)
    assert min(weights) > 0
