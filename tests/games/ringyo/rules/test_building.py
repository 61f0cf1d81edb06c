"""The structure board and its bonuses."""

from tests.support.ringyo import TRIANGLE, Scene, structure

GREEN = {"samurai": 1, "upgrade": 1}


def builder(picture=TRIANGLE, start=(), **changes):
    scene = Scene(picture, start=GREEN | dict(start), **changes)
    return scene.play("place green A1-B1-B2")


def test_a_fortress_needs_an_empty_area_and_a_farm_a_paddy_with_no_farm():
    picture = """
          S~
        S=  S.
    """
    board = [structure("farm"), structure("fortress", column=2), structure("farm", column=3)]
    scene = builder(picture, structures=board)
    assert scene.offered("build") == ["1 B1", "2 B2", "3 B1"]
    scene.refuses("build 2 A1", "needs an empty area").refuses("build 1 B2", "needs a paddy")
    scene.play("build 1 B1").skip_to("province", 2).play("place green A1-B1-B2").refuses("build 3 B1", "with no farm")


def test_the_logs_must_be_exactly_those_shown():
    scene = builder(start={"logs": ["S2", "S3", "H1"]}, structures=[structure("fortress", ["S2", "S2"], hp=4)])
    scene.refuses("build 1 A1", "takes 2 sugi logs 2 long, and you have 1")
    scene.play("split S1+S2, build 1 A1")
    assert (scene.me.logs, scene.me.score.structures) == (("H1", "S1"), 4)


def test_high_rows_cost_rice():
    scene = builder(start={"rice": 2}, row_costs=[3, 2], structures=[structure("fortress")])
    scene.refuses("build 1 A1", "Building in row A costs 3 rice, and you have 2")
    assert scene.play("build 1 B1").me.rice == 0


def test_a_structure_is_unlocked_from_below_or_beside_and_built_once():
    # 7 8 9
    # 4 5 6
    # 1 2 3
    board = [structure("fortress", row=row, column=column) for row in (1, 2, 3) for column in (1, 2, 3)]
    scene = builder(structures=board).refuses("build 4 A1", "locked")
    assert scene.me.unlocked == (1, 2, 3)
    assert scene.play("build 1 A1").refuses("build 1 B1", "already built").me.unlocked == (2, 3, 4)
    assert scene.play("build 4 B1").me.unlocked == (2, 3, 5, 7)


def test_nothing_is_unlocked_from_above():
    # 3 4 5
    # 2   6
    # 1
    places = [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (2, 3)]
    picture = """
          S.  S.
        S.  S.  S.
    """
    board = [structure("fortress", row=row, column=column) for row, column in places]
    scene = builder(picture, start={"artisan": 1}, structures=board).play("build 1 A1, build 2 B1, build 3 B2")
    assert scene.play("place artisan A2-B2-B3, build 4 A2, build 5 B3").me.unlocked == ()


def test_a_bonus_comes_once_and_those_completed_together_in_pack_order():
    bonuses = [{"needs": [1, 2], "reward": reward} for reward in ({"upgrade": 1}, {"samurai": 1})]
    scene = builder(structures=[structure("fortress", column=at) for at in (1, 2, 3)], structure_bonuses=bonuses)
    assert scene.play("build 1 A1").me.bonuses == ()
    assert scene.play("build 2 B1").me.bonuses == (1, 2)
    assert scene.play("build 3 B2").me.samurai == (1, 1)  # The upgrade came too early, and was lost.


def test_a_lost_structure_still_scores_and_unlocks_but_gives_no_income():
    picture = """
          S~
        H.  H.
    """
    scene = builder(
        picture,
        weather=["flood S"],
        structures=[structure("fortress", hp=5), structure("fortress", row=2)],
        structure_bonuses=[{"needs": [1, 2], "reward": {"research": 1}}],
    )
    scene.play("build 1 B1").skip_to("province", 3).shows("""
          S~
        H~  H.
    """)
    assert (scene.me.score.structures, scene.me.military) == (5, 1)
    assert scene.play("place green A1-B1-B2, build 2 B2").me.research == 1
