"""The expert's networks, its pruning and its trials."""

import random

import pytest

import zashiki
from tests.support.ringyo import Scene
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ringyo.rules.table import PROVINCE
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE, WORKING
from zashiki.games.ringyo.strategy.evaluation.features import SIZE
from zashiki.games.ringyo.strategy.evaluation.network import FRACTION_BITS, Networks
from zashiki.games.ringyo.strategy.levels import fitted_weights, narrow_skill, skill
from zashiki.games.ringyo.strategy.phases import trials
from zashiki.games.ringyo.strategy.phases.next_round import NextRound
from zashiki.games.ringyo.strategy.search.beam import Beam
from zashiki.games.ringyo.strategy.search.planner import Planner, Skill
from zashiki.games.ringyo.strategy.search.steps import NONE, Step
from zashiki.search.budget import Budget


def first_province_phase(players, seed=0):
    game, bot = zashiki.new_game("ringyo", players, seed=seed), zashiki.bot("casual", seed)
    while game.view(0).phase != "province":
        game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
    return sample_state(game.view(0), Rng(0))


def random_layers(rng):
    def rows(count, size):
        return [[rng.randint(-9000, 9000) for _ in range(size)] for _ in range(count)]

    ranges = {"lowest": [1] * SIZE, "highest": [300] * SIZE}
    return ranges | {"hidden": rows(SIZE + 1, 6), "direct": rows(10, SIZE + 1), "output": rows(10, 6)}


def plain_output(layers, head, inputs):
    held = [*(min(max(value, 1), 300) for value in inputs), 1]

    def dot(values, weights):
        return sum(value * weight for value, weight in zip(values, weights, strict=True))

    active = [max(dot(held, column), 0) for column in zip(*layers["hidden"], strict=True)]
    return (dot(held, layers["direct"][head]) + dot(active, layers["output"][head])) >> FRACTION_BITS


@pytest.mark.parametrize(("players", "head"), [(1, 5), (2, 0)])
def test_packed_sums_that_are_kept_between_positions_equal_plain_arithmetic(players, head):
    rng, state = random.Random(1), first_province_phase(players)
    saved = {"working": random_layers(rng), "done": random_layers(rng)}
    evaluator = Planner(
        state, 0, Skill(fitted_weights(players), 1, 6, networks=Networks(saved, players)), Rng(0)
    ).evaluator
    for _ in range(8):
        for name, stage in (("working", WORKING), ("done", WORK_DONE)):
            evaluator.value(state, stage)
            assert evaluator.features.at == SIZE
            output = plain_output(saved[name], head, evaluator.features.values)
            assert evaluator.correction == evaluator.prices.worth(output) != 0
        state.apply(0, state.moves(0)[0])


def test_the_flood_blind_expert_cannot_tell_where_a_flood_would_slide():
    def values(level):
        scenes = (Scene(picture, weather=["flood S"]) for picture in ("  S~\nH4  H4", "  H4\nS~  H4"))
        states = [sample_state(scene.view, Rng(0)) for scene in scenes]
        return [Planner(state, 0, skill(level, 1), Rng(0)).evaluator.value(state, WORK_DONE) for state in states]

    (threatened, safe), blind = values("expert"), values("flood-blind")
    assert threatened < safe
    assert blind[0] == blind[1]


def test_pruning_halves_the_steps_of_a_beam():
    planner, steps = Planner(first_province_phase(2), 0, skill("expert", 2), Rng(0)), []
    for prunes in (False, True):
        budget = Budget(effort=10**6)
        Beam(planner.evaluator, 6, budget, 0, Rng(0), prunes).search(Step(0, planner.state, None, NONE))
        steps.append(budget.steps)
    assert steps[1] < steps[0] / 2


@pytest.mark.parametrize("players", [1, 4])
def test_in_one_redeal_every_end_meets_the_same_weather_and_gifts_and_the_root_is_left_alone(players):
    state = first_province_phase(players)
    next_round = NextRound(state, 0, narrow_skill(players, 1), Budget(effort=10**6), Rng(0))
    moves, richer, weathers = list(state.moves(0)), state.copy(), set()
    richer.seats[0].rice += 1
    for _ in range(3):
        next_round.redeal()
        one, other = next_round.after(state), next_round.after(richer)
        assert (one.round, one.phase, one.finished) == (1, PROVINCE, 0)
        assert (list(one.decks.weather), one.gifts_taken) == (list(other.decks.weather), other.gifts_taken)
        weathers.add(tuple(one.decks.weather))
    assert len(weathers) == 3
    assert (state.round, list(state.moves(0))) == (0, moves)


@pytest.mark.slow
def test_trials_overrule_the_evaluation_at_times_and_keep_to_their_effort():
    overruled = 0
    for seed in range(6):
        state, budgets = first_province_phase(2, seed), [Budget(effort=60_000) for _ in range(2)]
        one, again = (trials.best_line(Planner(state, 0, skill("expert", 2), Rng(0)), each) for each in budgets)
        assert (one.value, budgets[0].steps) == (again.value, budgets[1].steps)
        assert 50_000 < budgets[0].steps < 62_000
        overruled += one.value < Planner(state, 0, skill("expert", 2), Rng(0)).best_line(Budget(effort=21_000)).value
    assert overruled
