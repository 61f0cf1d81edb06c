r"""The solo board. Each demand lies on the place of its own number, and the hard side lacks the link from 1 to 2.

5 - 1 - 2 - 6
     \ /
      0
     / \
7 - 3   4 - 8
"""

import pytest

import zashiki
from tests.support.ringyo import Scene

FAVORS = [{"name": "Favor", "hp": 3, "needs": []}] * 11


def board(spots=(5, 2), **changes):
    return Scene(demands=[{"cost": {}, "spots": list(spots)}] * 8, **changes)


def face_up(scene):
    return [tile.demand for tile in scene.view.demands if tile.demand]


def test_the_samurai_walks_the_links_and_turns_up_what_they_lead_to():
    scene = board().refuses("demand 5", "not face up")
    assert (face_up(scene), scene.offered("demand")) == ([1, 2, 3, 4], list("1234"))
    scene.play("demand 1").refuses("demand 3", "not linked").refuses("demand 1", "closed until you score a goal")
    assert (face_up(scene), scene.offered("demand")) == ([1, 2, 3, 4, 5], list("25"))
    with pytest.raises(zashiki.IllegalMove, match="revealed a demand"):
        scene.game.undo(0)


def test_the_hard_side_has_its_own_links():
    assert board(hard=True).play("demand 1").offered("demand") == ["5"]


def test_demands_and_goals_are_open_in_edo_and_there_is_no_demands_phase():
    scene = board(phase="diplomat").play("demand 1, diplomat 1, demand 5, goal, gift 3, done")
    assert (scene.view.round, scene.view.phase, scene.me.score.total) == (2, "diplomat", 5 + 5 + 4)


def test_a_goal_needs_an_outer_place_and_its_conditions():
    scene = board(goals=[[{"count": "trees", "at_least": 1}]], start={"villager": 1})
    scene.play("demand 1").refuses("goal", "stands on an outer demand")
    scene.play("demand 5").refuses("goal", "The goal needs at least 1 tree.")
    assert scene.offered("demand") == []  # Stranded, for now.
    solo = scene.play("place villager A1-B1-B2, plant A1, goal").view.solo
    assert (solo.samurai, solo.goal, solo.next_goal, scene.me.score.goals) == (0, 2, 3, 4)


def test_reopen_again_fills_the_spots_one_by_one():
    scene = board().play("demand 1, demand 5, goal")
    assert scene.offered("demand") == list("1234")
    scene.play("demand 1, demand 5, goal").refuses("demand 1", "no free spot")
    assert scene.me.score.demands == 2 * (5 + 2)


def test_reopen_reach_links_the_centre_to_every_face_up_demand_once():
    scene = board(rules={"reopen": "reach"}).play("demand 1, demand 2, demand 6, goal")
    assert scene.offered("demand") == list("345")
    scene.refuses("demand 1", "You have fulfilled that demand")


def test_a_favor_discards_the_goal_while_there_is_one():
    scene = board(favors=FAVORS, start={"favor": 11}).play("demand 1, demand 5, favor 1")
    assert (scene.view.solo.goal, scene.view.solo.samurai, scene.me.score.goals) == (2, 5, 0)
    scene.refuses("favor 1", "not in your hand").play(", ".join(f"favor {number}" for number in range(2, 11)))
    scene.refuses("favor 11", "No goal is left").refuses("goal", "No goal is left")


@pytest.mark.parametrize(("switch", "score"), [(False, 0), (True, 3)])
def test_favors_kept_score_only_by_the_switch(switch, score):
    scene = board(favors=FAVORS, start={"favor": 2}, rules={"solo_favors_score": switch}).play("favor 1")
    assert scene.skip_to("over").game.result.scores == (score,)


@pytest.mark.parametrize(("hard", "penalty"), [(False, 2), (True, 8)])
def test_the_target_counts_each_demand_once_and_the_unused_diplomat(hard, penalty):
    scene = board(hard=hard).play("demand 1, demand 5, goal, demand 1").skip_to("over")
    assert scene.game.result.target == 2 * 10 + 6 * 20 + penalty * 6


@pytest.mark.parametrize(("score", "winners"), [(162, ()), (163, (0,))])
def test_the_target_must_be_beaten(score, winners):
    assert board([score]).play("demand 1").skip_to("over").game.result == zashiki.Result(winners, (score,), 162)


def test_the_score_sheet_breaks_the_target_down():
    scene = Scene(hard=True, demands=[{"cost": {}, "spots": [1]}]).play("demand 1").skip_to("over")
    assert [(row.label, *row.values) for row in scene.view.score_sheet[-4:]] == [
        ("Target: 1 demand fulfilled", 10),
        ("Target: 7 demands not fulfilled", 140),
        ("Target: diplomat 6 kept", 48),
        ("Target to beat", 198),
    ]
