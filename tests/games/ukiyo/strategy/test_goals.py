"""What search assumes about a task must agree with the rules."""

import pytest

import zashiki
from tests.games.ukiyo.strategy.odd_packs import odd_pack
from tests.support.playing import play_randomly
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS, SPOTS, frame_count, framed


def spots_of(pair):
    return {*bits.members(pair[0]), *(FOOTPRINTS + spot for spot in bits.members(pair[1]))}


@pytest.mark.parametrize("seed", range(24))
def test_goals_agree_with_the_rules_on_every_spot(seed):
    game = play_randomly(zashiki.new_game("ukiyo", 2, pack=odd_pack(seed), seed=seed), 1 + seed % 11, seed)
    state = sample_state(game.view(None), Rng(0))
    evaluator, card = Evaluator(state.components), 1 + seed % 16
    tableau = framed(state.tableau, seed % frame_count(state.tableau))
    afters = [Tableau() for _ in range(SPOTS)]
    for spot, after in enumerate(afters):
        evaluator.spots.lay(tableau, card, spot, after)
    for number in range(1, 17):
        goal, task = evaluator.goal(number), state.components.task(number)
        holding = {spot for spot, after in enumerate(afters) if task.holds(after)}
        assert {spot for spot, after in enumerate(afters) if goal.distance(after) == 0} == holding
        assert spots_of(goal.finishes(evaluator.spots, card, tableau)) == holding
        assert goal.within_reach(evaluator.spots, bits.bit(card), tableau) or not holding
