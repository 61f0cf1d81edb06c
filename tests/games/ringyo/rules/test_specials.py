"""Split, join, hire, expand and foresee, and which of them can be taken back."""

import pytest

import zashiki
from tests.support.ringyo import Scene, structure
from zashiki.games.ringyo.text.narration import REVEALS

SITES = """
      S.
    S.  ++  ++
"""


def test_a_split_is_free_and_cuts_one_log_in_two():
    scene = Scene(start={"logs": ["S4", "H1"]})
    assert scene.offered("split") == ["S1+S3", "S2+S2"]
    scene.refuses("split S1+S1+S2", "in two").refuses("split S1+S1", "takes a sugi log 2 long")
    assert scene.play("split S1+S3").me.logs == ("H1", "S1", "S3")


def test_a_join_costs_one_rice_however_many_logs_it_takes():
    scene = Scene(start={"rice": 1, "logs": ["S1", "S1", "S2", "S4", "H1"]})
    assert scene.offered("join") == ["S1+S1", "S1+S2", "S1+S4", "S1+S1+S2"]
    scene.refuses("join S2+S4", "at most 5 long").refuses("join S1+H1", "one species")
    assert (scene.play("join S1+S1+S2").me.logs, scene.me.rice) == (("H1", "S4", "S4"), 0)
    scene.play("split S2+S2").refuses("join S2+S2", "Joining costs 1 rice, and you have none")


def test_hiring_buys_a_villager_for_the_round_even_in_edo():
    scene = Scene(phase="diplomat", start={"rice": 3}).play("hire").refuses("hire", "costs 2 rice, and you have 1")
    assert scene.skip_to("province").offered("place") == ["villager A1-B1-B2"]


def test_the_demands_phase_has_no_hiring_or_foreseeing():
    start = {"rice": 2, "research": 1, "military": 3, "logs": ["S2"]}
    scene = Scene(SITES, players=2, phase="demands", start=start, weather=["rain"], lands=["H"]).play("done", 1)
    assert scene.game.legal_moves(0) == ["split S1+S1", "expand", "done"]
    scene.refuses("hire", "cannot hire now").refuses("foresee 1", "cannot foresee now")


def test_a_drawn_tile_must_go_next_on_a_site_that_touches_land():
    scene = Scene(SITES, start={"military": 9, "samurai": 1}, lands=["H", "M"]).refuses("land B2", "no land tile")
    assert scene.play("expand").game.legal_moves(0) == ["land B2"]
    scene.refuses("done", "First place the land").refuses("land B3", "does not touch").refuses("land A1", "has land")
    assert scene.play("land B2").offered("place") == ["yellow A1-B1-B2"]
    scene.play("expand, land B3").refuses("expand", "no land tile left").shows("""
          S.
        S.  H.  M.
    """)
    assert scene.me.military == 3


def test_expanding_needs_military_and_a_site():
    Scene(SITES, start={"military": 2}, lands=["H"]).refuses("expand", "costs 3 military tokens, and you have 2")
    Scene(start={"military": 3}, lands=["H"]).refuses("expand", "No free expansion site")


def test_each_card_can_be_foreseen_once_and_rivals_learn_only_that_it_was():
    scene = Scene(players=2, start={"research": 2}, weather=["rain H", "flood"]).play("foresee 2")
    rival = scene.game.view(1)
    assert (scene.view.weather, rival.weather, rival.seats[0].foreseen) == ((None, 2), (None, None), (2,))
    assert (scene.news(0), scene.news(1)) == (
        ["foresaw weather card 2: flood on the forecast species"],
        ["foresaw weather card 2"],
    )
    scene.refuses("foresee 2", "already seen").refuses("foresee 3", "they run from 1 to 2")
    assert scene.skip_to("province", 2).offered("foresee") == ["1", "2"]
    scene.play("foresee 2").refuses("foresee 1", "costs 1 research token")


@pytest.mark.parametrize(("move", "shown"), [("foresee 1", "a weather card"), ("expand", "a land tile")])
def test_a_move_that_reveals_is_final(move, shown):
    scene = Scene(SITES, start={"research": 1, "military": 3}, weather=["rain"], lands=["H"]).play(move)
    with pytest.raises(zashiki.IllegalMove, match=f"revealed {shown}"):
        scene.game.undo(0)


def test_the_events_named_as_reveals_are_those_of_the_moves_that_are_final():
    scene = Scene(
        SITES,
        start={"research": 1, "military": 3, "samurai": 1},
        weather=["rain"],
        lands=["H"],
        structures=[structure("fortress")],
        structure_bonuses=[{"needs": [1], "reward": {"favor": 1}}],
        favors=[{"name": "Favor", "hp": 1, "needs": []}],
        demands=[{"cost": {}, "spots": [1]}] * 8,
    )
    work, met = ["place yellow A1-B1-B2", "plant B1", "build 1 A1"], set()
    for move in ["foresee 1", "expand", "land B2", *work, "demand 1", "demand 5", "goal"]:
        view = scene.play(move).view
        reveals = REVEALS & {event.kind for event in view.history[-1].events}
        assert bool(reveals) == (view.undoable == 0)
        met |= reveals
    assert met == REVEALS


def test_a_seat_can_undo_even_its_done_while_a_rival_plays_on():
    scene = Scene(players=2, start={"rice": 2, "research": 1}, weather=["rain"])
    turn = scene.game.turn(0)
    scene.play("hire, done").play("foresee 1, hire", 1)
    assert (scene.view.undoable, scene.game.turn(0)) == (2, turn)
    scene.game.undo(0)
    scene.game.undo(0)
    assert [seat.rice for seat in scene.view.seats] == [2, 0]
    assert scene.skip_to("demands").game.turn(0) != turn
