"""A search's steps are charged by what the pack makes them cost."""

import pytest

import zashiki
from tests.support.ringyo import Scene, structure
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ringyo.strategy.evaluation.step_cost import favors_to_plan_for, step_cost
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import moves_to
from zashiki.search.budget import Budget

WIDE = "\n".join("  " * (row % 2) + "  ".join(["S."] * 10) for row in range(6))
GROVE = {"count": "grove", "next_to": "trees", "min_height": 5, "at_least": 20}
SLOW_NEEDS = [{"any_of": [GROVE] * 12}] * 12


def state_of(scene):
    return sample_state(scene.view, Rng(0))


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_standard_pack_costs_one_even_with_a_full_hand_and_all_its_land(players):
    for seed in range(20):
        state = sample_state(zashiki.new_game("ringyo", players, seed=seed).view(0), Rng(0))
        daimyo = state.seats[0]
        daimyo.favors = bits.from_members(list(daimyo.favor_pile))
        daimyo.province.land = daimyo.province.slope.cells
        assert favors_to_plan_for(state, 0) == daimyo.favors
        assert step_cost(state, 0, daimyo.favors) == 1


def test_favors_too_slow_to_plan_for_are_left_out():
    favors = [{"name": "Favor", "hp": 9, "needs": needs} for needs in (SLOW_NEEDS, [GROVE], SLOW_NEEDS)]
    state = state_of(Scene(WIDE, players=2, favors=favors * 2, start={"favor": 3}))
    assert bits.members(favors_to_plan_for(state, 0)) == [1]


def test_a_budget_buys_fewer_steps_where_goals_are_slow():
    state = state_of(Scene(WIDE, goals=[SLOW_NEEDS] * 10, start={"samurai": 20}))
    planner, budget = Planner(state, 0, skill("club", 1), Rng(0)), Budget(effort=10_000)
    line = planner.best_line(budget)
    cost = planner.evaluator.prices.step_cost
    assert cost > 50
    assert budget.steps % cost == 0
    assert budget.steps // cost < 500
    assert len(moves_to(state, 0, line.last, False)) > 0


def test_a_plan_still_runs_deep_where_each_position_offers_thousands_of_actions():
    fortresses = [structure("fortress", ["S1"], 5, row, column) for row in (1, 2, 3) for column in range(1, 21)]
    scene = Scene(WIDE, structures=fortresses, start={"samurai": 20, "logs": ["S1"] * 60})
    plan = zashiki.bot("club", seed=1, effort=10_000).plan(scene.view)
    assert sum(move.startswith("build") for move in plan) >= 10
