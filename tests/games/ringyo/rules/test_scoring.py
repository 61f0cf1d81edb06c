"""Conditions, honor points and who wins."""

import pytest

from tests.support.ringyo import Scene, structure

PROVINCE = """
      S3  S1  H4
    S2  H=  S~  M5
      S=  H.  H~  S4
"""


def favor(hp, *needs):
    return {"name": "Favor", "hp": hp, "needs": list(needs)}


def scores(picture=PROVINCE, *, favors, moves="done", start=(), **changes):
    start = {"favor": len(favors), **dict(start)}
    scene = Scene(picture, start=start, favors=favors, rules={"solo_favors_score": True}, **changes)
    return scene.play(moves).skip_to("over").me.score


@pytest.mark.parametrize(
    ("need", "found"),
    [
        ({"count": "paddies"}, 2),
        ({"count": "farms"}, 1),
        ({"count": "fortresses"}, 1),
        ({"count": "floods"}, 2),
        ({"count": "floods", "species": "H"}, 1),
        ({"count": "trees"}, 6),
        ({"count": "trees", "min_height": 4}, 3),
        ({"count": "trees", "species": "S", "rows": ["A", "C"]}, 3),
        ({"count": "species"}, 3),
        ({"count": "species", "min_height": 4, "rows": ["A", "C"]}, 2),
        ({"count": "grove"}, 6),
        ({"count": "grove", "min_height": 2}, 3),
        ({"count": "grove", "species": "S"}, 3),
        ({"count": "grove", "rows": ["B"]}, 1),
    ],
)
def test_what_a_condition_counts(need, found):
    favors = [
        favor(1, need | {"at_least": found, "at_most": found}),
        favor(10, need | {"at_least": found + 1}),
        favor(100, need | {"at_most": found - 1}),
    ]
    board = [structure("farm"), structure("fortress", column=2)]
    moves = "place artisan B2-C1-C2, build 1 C1, build 2 C2"
    assert scores(favors=favors, start={"artisan": 1}, structures=board, moves=moves).favors == 1


def test_the_best_three_favors_that_hold_score():
    trees, farms = {"count": "trees", "at_least": 1}, {"count": "farms", "at_least": 1}
    favors = [favor(2), favor(8, trees), favor(50, trees, farms), favor(1), favor(4), favor(16)]
    assert scores(favors=favors).favors == 16 + 8 + 4


def test_each_forestry_step_reached_scores_the_trees_tall_enough():
    track = [{"tree": tree, "scores_height": height} for tree, height in (("S3", 4), ("S1", 2), ("M5", 1))]
    moves = "place yellow A1-A2-B2, study A1, study A2"
    assert scores(favors=[], start={"samurai": 1}, forestry=track, moves=moves).trees == 3 + 5


def test_a_rivals_favors_stay_out_of_its_score_until_the_end():
    scene = Scene(players=2, start={"favor": 1}, favors=[favor(3), favor(5)])
    assert [(seat.score.favors, seat.score.total) for seat in scene.view.seats] == [(3, 3), (None, 0)]
    assert [seat.score.total for seat in scene.skip_to("over").view.seats] == [3, 5]
    assert scene.game.result.winners == (1,)


@pytest.mark.parametrize(
    ("mine", "theirs", "winners"), [([5], [2, 2], (0,)), ([4], [2, 2], (1,)), ([3, 1], [2, 2], (0, 1))]
)
def test_a_tie_goes_to_most_spots_and_then_is_shared(mine, theirs, winners):
    scene = Scene(players=2, phase="demands", demands=[{"cost": {}, "spots": [hp]} for hp in theirs + mine])
    scene.play("demand 1", 1).play("demand 3").play("demand 2", 1).play("demand 4" if len(mine) > 1 else "done")
    assert scene.skip_to("over").game.result.winners == winners
    assert (scene.view.score_sheet[-1].label == "Tie-break: demands") == (sum(mine) == sum(theirs))
