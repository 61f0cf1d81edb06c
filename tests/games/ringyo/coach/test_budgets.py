"""A Ringyō review keeps within its search steps, whatever the pack."""

import statistics
from dataclasses import replace

import pytest

import zashiki
from tests.support.packs import generate
from tests.support.playing import play_out
from zashiki.base.rng import Rng
from zashiki.bots import coach
from zashiki.games.ringyo.coach import RingyoCoach
from zashiki.games.ringyo.coach.budgets import OutOfStepsError, SharedBudget, within_budget
from zashiki.games.ringyo.coach.effort import LIGHT, StepLimits


def coin_toss(shared, rng):
    shared.search(lambda budget: budget.spend(10_000))
    return 20 * rng.below(2) - 10


def test_a_game_too_vast_to_play_out_is_graphed_by_its_score_and_not_judged(monkeypatch):
    game = play_out(zashiki.new_game("ringyo", 2, pack=generate("ringyo", 0, "largest"), seed=1), 1)
    monkeypatch.setattr(RingyoCoach, "effort", replace(LIGHT, steps=StepLimits(*[5_000] * 9)))
    review = coach.review(game, 0)
    assert (review.moments, review.complete) == ((), False)
    assert review.curve[0].value == game.after(0).view(0).seats[0].score.total
    assert review.curve[-1].value == game.result.scores[0]


def test_searches_share_a_budget_and_one_that_is_cut_short_gives_no_answer():
    shared = SharedBudget(28_000)
    assert {coin_toss(shared, Rng(seed)) for seed in range(2)} <= {-10, 10}
    assert shared.left == 8_000
    with pytest.raises(OutOfStepsError):
        coin_toss(shared, Rng(2))


def test_a_trial_is_refused_unless_all_of_its_runs_can_be_afforded():
    assert within_budget(coin_toss, SharedBudget(390_000), trials=40) is None
    assert within_budget(coin_toss, SharedBudget(410_000), trials=40) is not None


@pytest.mark.parametrize(("each", "times"), [(0, 1), (25_000, 2), (90_000, 4)])
def test_a_cheap_trial_is_repeated_to_cut_its_noise(each, times):
    shared = SharedBudget(10**7)
    trial = within_budget(coin_toss, shared, trials=200, each=each, repeats=4)
    noise = statistics.stdev(trial(Rng(seed)) for seed in range(200))
    assert noise == pytest.approx(10 / times**0.5, rel=0.15)
    assert shared.used == 10_000 * (1 + 200 * times)
