import pytest

from tests.support.ringyo import Scene
from zashiki.games.ringyo.coach.effort import LIGHT
from zashiki.games.ringyo.coach.outlook import outlook
from zashiki.games.ringyo.guide.position import Position
from zashiki.search.coaching import Point


@pytest.mark.parametrize(("seat", "score", "chance"), [(0, 0, 0), (1, 9, 1)])
def test_before_the_last_claims_a_table_sees_the_scores_and_the_winner_that_must_follow(seat, score, chance):
    scene = Scene(players=2, start={"rice": 1}, demands=[{"cost": {"rice": 1}, "spots": [9]}])
    game = scene.skip_to("demands", round=5).game
    assert game.to_move == [1]
    assert outlook(Position.of(game.view(seat)), 7, LIGHT) == Point(7, score, chance)
