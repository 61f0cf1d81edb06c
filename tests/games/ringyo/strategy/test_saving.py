import pytest

from tests.support.ringyo import Scene
from zashiki.base.rng import Rng
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.search.planner import Planner


@pytest.mark.parametrize(("first_bid", "rice", "extra_cost"), [(2, 2, 10), (2, 4, 0), (6, 4, 0)])
def test_the_expert_alone_charges_for_the_last_rice_that_diplomat_6_needs(first_bid, rice, extra_cost):
    """No more rice will come, and leaving diplomat 6 unsent in place of 1 adds 10 to the target."""
    scene = Scene(phase="diplomat", start={"rice": rice})
    for round, bid in enumerate((first_bid, 3, 4, 5), 1):
        scene.skip_to("diplomat", round).play(f"diplomat {bid}").skip_to("province")
    before, after = Position.of(scene.view).state, Position.of(scene.play("hire").view).state

    def cost(level):
        evaluator = Planner(before, 0, skill(level, 1), Rng(0)).evaluator
        return (evaluator.value(before, WORK_DONE) - evaluator.value(after, WORK_DONE)) / UNIT

    assert cost("expert") - cost("club") == pytest.approx(extra_cost, abs=1)
