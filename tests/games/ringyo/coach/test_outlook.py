from types import SimpleNamespace

import pytest

from tests.support.ringyo import Scene
from zashiki.games.ringyo.coach.effort import LIGHT
from zashiki.games.ringyo.coach.outlook import _chance, likely_redeal, outlook
from zashiki.games.ringyo.coach.rollouts import redealt
from zashiki.games.ringyo.guide.position import Position
from zashiki.search.coaching import Point


@pytest.mark.parametrize(("seat", "score", "chance"), [(0, 0, 0), (1, 9, 1)])
def test_before_the_last_claims_a_table_sees_the_scores_and_the_winner_that_must_follow(seat, score, chance):
    scene = Scene(players=2, start={"rice": 1}, demands=[{"cost": {"rice": 1}, "spots": [9]}])
    game = scene.skip_to("demands", round=5).game
    assert game.to_move == [1]
    assert outlook(Position.of(game.view(seat)), 7, LIGHT) == Point(7, score, chance)


def test_the_chances_of_all_the_seats_add_up_to_one_and_follow_their_scores():
    scores = [(50, 40, 44), (46, 47, 30), (55, 41, 39)]
    endings = [SimpleNamespace(players=3, score=each.__getitem__) for each in scores]
    chances = [_chance(endings, seat, 4) for seat in range(3)]
    assert sum(chances) == pytest.approx(1)
    assert 0.9 > chances[0] > chances[1] > chances[2] > 0.01
    assert chances[0] > _chance(endings, 0, 0) > 1 / 3


@pytest.mark.parametrize(("round", "is_likelier"), [(4, False), (5, True)])
def test_after_the_last_work_a_rival_is_likelier_to_hold_a_favor_that_scores(round, is_likelier):
    met, unmet = ({"name": "Favor", "hp": 9, "needs": [{"count": "rice", "at_least": rice}]} for rice in (1, 9))
    scene = Scene(players=2, start={"rice": 1, "favor": 1}, favors=[unmet, met, unmet] * 4).skip_to("demands", round)
    state = Position.of(scene.game.view(0)).state
    likely, plain = (sum(deal(state, 0, seed).score(1) for seed in range(20)) for deal in (likely_redeal, redealt))
    assert likely > 1.3 * plain if is_likelier else likely == plain
