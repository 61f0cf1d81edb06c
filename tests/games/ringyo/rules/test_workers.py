"""Junctions, the four kinds of worker and their actions."""

import pytest

from tests.support.ringyo import Scene, structure

EVERYONE = {"villager": 1, "artisan": 1, "samurai": 2, "upgrade": 1}
GREENS = {"samurai": 3, "upgrade": 3}
SLOPE = """
      S.  H.
    S.  H.  ++
"""


def test_a_junction_is_three_areas_with_land_and_takes_one_worker_a_round():
    scene = Scene(SLOPE, start={"samurai": 2})
    assert scene.offered("place") == ["yellow A1-A2-B2", "yellow A1-B1-B2"]
    scene.refuses("place yellow A2-B2-B3", "needs land on B3").refuses("place yellow A1-A2-B1", "not a junction")
    scene.refuses("place green A1-A2-B2", "no green samurai left").refuses("plant A1", "Place a worker")
    scene.play("place yellow A1-A2-B2").refuses("place yellow A1-A2-B2", "already has a worker")
    assert len(scene.skip_to("province", 2).offered("place")) == 2


@pytest.mark.parametrize(("worker", "actions"), [("villager", 1), ("artisan", 2), ("yellow", 2), ("green", 3)])
def test_how_many_areas_a_worker_acts_in(worker, actions):
    scene = Scene(start=EVERYONE).play(f"place {worker} A1-B1-B2")
    for area in ["A1", "B1", "B2"][:actions]:
        scene.play(f"plant {area}")
    scene.refuses("plant B2", "no action left")


@pytest.mark.parametrize(
    ("worker", "skills"),
    [("villager", ""), ("artisan", "paddy build"), ("yellow", "paddy build study"), ("green", "paddy build study")],
)
def test_what_each_worker_knows(worker, skills):
    picture = """
          S1
        S~  S=
    """
    scene = Scene(picture, start=EVERYONE, structures=[structure("farm")], forestry=[{"tree": "S1"}])
    verbs = {move.split()[0] for move in scene.play(f"place {worker} A1-B1-B2").game.legal_moves(0)}
    assert verbs == {"plant", "grow", "cut", "harvest", "done", *skills.split()}
    if "study" not in skills:
        scene.refuses("study A1", "Only a samurai can study").refuses("muster A1", "Only a samurai can muster")
    if not skills:
        scene.refuses("paddy B1", "Only an artisan or a samurai can make a paddy")


def test_a_worker_acts_once_in_an_area_but_the_next_may_act_there_again():
    scene = Scene(SLOPE, start=GREENS | {"rice": 2}).play("place green A1-B1-B2, plant A1, hire, plant B2")
    scene.refuses("grow A1", "can act only on B1 now").refuses("plant A2", "can act only on B1 now")
    scene.play("place villager A1-A2-B2").refuses("plant B1", "can act only on A1, A2 or B2")
    scene.play("grow A1").shows("""
          S2  H.
        S.  H1  ++
    """)


def test_plant_grow_and_cut():
    picture = """
          S~
        H4  M3
    """
    scene = Scene(picture, start=GREENS).play("place green A1-B1-B2")
    scene.refuses("plant B1", "already holds a tree").refuses("cut A1", "A1 has no tree")
    scene.play("plant A1, grow B1, cut B2").shows("""
          S1
        H5  M.
    """)
    assert scene.me.logs == ("M3",)
    scene.skip_to("province", 2).play("place green A1-B1-B2").refuses("grow B1", "The hinoki on B1 is already 5 tall.")


def test_paddies_farms_and_fortresses():
    picture = """
          S~
        S=  S.
    """
    scene = Scene(picture, start=GREENS, structures=[structure("farm"), structure("fortress", column=2)])
    scene.play("place green A1-B1-B2").refuses("paddy B2", "no flood").refuses("harvest A1", "no paddy")
    scene.play("paddy A1, build 1 B1, build 2 B2").shows("""
          S=
        SF  S#
    """)
    scene.skip_to("province", 2).play("place green A1-B1-B2").refuses("muster A1", "A1 has no fortress")
    assert (scene.me.rice, scene.me.military) == (0, 1)
    assert scene.play("harvest A1").me.rice == 1
    assert scene.play("harvest B1").me.rice == 3
    assert scene.play("muster B2").me.military == 3


def test_study_needs_exactly_the_next_tree_and_leaves_it_standing():
    picture = """
          S3
        H2  S2
    """
    scene = Scene(picture, start=GREENS, forestry=[{"tree": "S2", "reward": {"villager": 1}}, {"tree": "H2"}])
    assert scene.play("place green A1-B1-B2").offered("study") == ["B2"]
    scene.refuses("study A1", "needs a sugi 2 tall exactly")
    scene.play("study B2, study B1").shows(picture).refuses("study A1", "end of the forestry track")
    assert (scene.me.studied, scene.me.unplaced.villager) == (2, 1)


def test_only_samurai_stay_for_the_next_round():
    unplaced = Scene(start=EVERYONE).play("place yellow A1-B1-B2").skip_to("province", 2).me.unplaced
    assert vars(unplaced) == {"villager": 0, "artisan": 0, "yellow": 1, "green": 1}


def test_each_seat_plays_its_own_province_until_it_is_done():
    scene = Scene(players=2, start=GREENS)
    scene.play("place green A1-B1-B2, plant A1, done").play("place green A1-B1-B2, plant B1", 1)
    assert scene.game.to_move == [1]
    scene.refuses("plant B2", "You are done").shows(
        """
          S.
        S1  S.
        """,
        seat=1,
    )


def test_every_junction_of_the_largest_map_is_its_own():
    picture = "\n".join("  " * (row % 2) + "  ".join(["S."] * 10) for row in range(6))
    scene = Scene(picture, start={"villager": 20})
    places = scene.offered("place")
    assert len(places) == 90
    for place in places[::-7]:
        places.remove(place)
        assert scene.play(f"place {place}").offered("place") == places


def test_moves_may_be_typed_loosely():
    game = Scene(start={"samurai": 1, "logs": ["S5"]}).game
    assert game.play(0, " PLACE  Yellow b2 - a1-B1 ") == "place yellow A1-B1-B2"
    assert game.play(0, "split s3 + s2") == "split S2+S3"
