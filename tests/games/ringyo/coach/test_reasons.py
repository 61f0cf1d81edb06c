"""Errors whose cause is known, which a review must name, and hints that keep their word."""

import re
from collections import Counter

import pytest

import zashiki
from tests.support.coaching import play_on
from tests.support.ringyo import Scene, structure
from zashiki.bots import coach
from zashiki.games.ringyo.coach import RingyoCoach
from zashiki.games.ringyo.coach.evidence import Evidence, Fact, Trace
from zashiki.games.ringyo.coach.reasons import differences
from zashiki.games.ringyo.guide.position import Position
from zashiki.search.coaching import Candidate, Explanation

COACH = RingyoCoach(thorough=False)
FAR_PLOTS = """
  H.  H~  H.
H.  H~  H~  H~
"""


def verdict(scene, moves, kind="mistake"):
    """Plays the moves and the rest of the game, and returns what a review makes of the first of them."""
    at = len(scene.game.moves)
    game = play_on(scene.play(moves).game)
    found = COACH.survey(coach.replay_of(game, 0))
    candidate = next(each for each in found if isinstance(each, Candidate) and (each.kind, each.at) == (kind, at))
    return coach.confirm(candidate, COACH.standard(game.players))


def two_fortresses():
    fortresses = [structure("fortress", ["S1"], hp=4), structure("fortress", ["S1"], hp=2, column=2)]
    scene = Scene(FAR_PLOTS, start={"samurai": 1, "logs": ["S1", "S1"]}, structures=fortresses)
    return scene.skip_to("province", round=5)


def test_building_in_the_wrong_place_is_put_down_to_the_action_that_it_wastes():
    mistake = verdict(two_fortresses(), "place yellow A3-B3-B4, build 1 A3, done")
    assert (mistake.cause, mistake.change) == ("wasted_action", -2)
    assert mistake.shortfall == "Your yellow samurai was left with 1 action of no use there."
    assert re.fullmatch(r".* has work for every action: building on (A1|B1) and building on (A1|B1)\.", mistake.reason)


def test_an_action_given_up_is_named_with_its_use_and_both_lines():
    mistake = verdict(two_fortresses().play("place yellow A1-B1-B2, build 1 A1"), "done")
    assert (mistake.cause, mistake.change, mistake.better) == ("wasted_action", -2, ("build 2 B1",))
    assert mistake.reason == "There was still time for building on B1."
    assert mistake.shortfall == "You stopped with 1 action unused."
    assert (mistake.played_line.moves, mistake.other_line.moves) == (((0, "done"),), ((0, "build 2 B1"),))


def test_an_action_with_no_use_is_not_wasted():
    scene = Scene(FAR_PLOTS, start={"samurai": 1}).skip_to("province", round=5)
    assert verdict(scene.play("place yellow A1-B1-B2, plant A1"), "done") is None


def test_a_last_diplomat_that_adds_8_to_the_target_is_found():
    scene = Scene(phase="diplomat", start={"rice": 2})
    for round, bid in enumerate((6, 2, 3, 4), 2):
        scene.play(f"diplomat {bid}").skip_to("diplomat", round)
    right = scene.game.copy()
    right.play(0, "diplomat 5")
    mistake = verdict(scene, "diplomat 1")
    assert (mistake.cause, mistake.change, mistake.better) == ("target", -8, ("diplomat 5",))
    assert mistake.shortfall == "Leaving diplomat 5 unsent added 10, which is 8 more."
    assert scene.game.result.target - play_on(right).result.target == 8


def test_a_foreseen_flood_that_is_ignored_is_named_with_what_it_took():
    scene = Scene(
        """
          S~
        H4  H4
        """,
        weather=["flood S"],
        start={"villager": 1, "research": 1},
        demands=[{"cost": {"logs": ["H5", "H3"]}, "spots": [20]}],
        gifts=[{"samurai": 0}] * 3 + [{"samurai": 1, "rice": 2}] * 22,
    ).play("foresee 1")
    at = len(scene.game.moves)
    mistake = verdict(scene, "place villager A1-B1-B2, grow B2, done")
    assert mistake.cause == "flood"
    assert "leave the hinoki on B1 in the path of a flood that you had foreseen" in mistake.shortfall
    assert [area.holds for area in scene.game.after(at + 3).view(0).seats[0].areas][1] == "flood"


def evidence_of_gifts(position, played, better, real):
    def trace(gift):
        return Trace(position.state, 0, 0, Counter({Fact("gift", gift): 1}))

    return Evidence(trace(real), pairs=[(trace(played), trace(better))] * 8)


@pytest.mark.parametrize(("played", "real", "credited"), [(1, 1, True), (0, 0, False), (1, 0, False)])
def test_a_bid_is_credited_only_with_a_gift_that_the_player_did_not_get(played, real, credited):
    position = Position.of(Scene(players=2, phase="diplomat", gifts=[{"rice": 3}]).view)
    explanation = differences.for_mistake(position, evidence_of_gifts(position, played, 0, real))
    credit = Explanation("It fetches “Gift 1”, which gives 3 rice.", "", "gift")
    assert explanation == (credit if credited else Explanation())


def test_a_missed_demand_is_named():
    demands = [{"cost": {"logs": ["H3"]}, "spots": [9]}]
    scene = Scene("  H3\nH.  H.", gifts=[{}] * 12 + [{"villager": 1}] * 13, demands=demands)
    mistake = verdict(scene.skip_to("province", round=5), "place villager A1-B1-B2, plant B1, done")
    assert (mistake.cause, mistake.change) == ("demand", -19)
    assert (mistake.reason, mistake.shortfall) == (
        "This way you fulfil “Demand 1” this round.",
        "Your move misses that.",
    )


@pytest.mark.slow
def test_what_a_hint_promises_for_later_is_done_by_the_hints_that_follow():
    game, promised, kept = zashiki.new_game("ringyo", seed=3), set(), 0
    while game.to_move:
        view = game.view(0)
        hint = COACH.hint(view)
        later = hint.reason.partition("Later this round")[2]
        promised |= set(re.findall("“([^”]*)”", later))
        for move in hint.moves:
            game.play(0, move)
            verb, _, number = move.partition(" ")
            if verb == "demand" and (name := view.pack.demands[int(number.split()[0]) - 1].name) in promised:
                promised.remove(name)
                kept += 1
            assert verb != "done" or not promised
    assert kept >= 3


def test_a_move_that_a_narrow_beam_misses_is_praised_for_what_it_makes_possible():
    """The small fortress can be built at once, but uses a log that the large one needs."""
    structures = [structure("fortress", ["S1"], hp=4), structure("fortress", ["S3"], hp=12, column=2)]
    wood = "    S.\n  S.  S.\nS.  S.  S."
    scene = Scene(wood, start={"samurai": 1, "rice": 5, "logs": ["S1"]}, structures=structures)
    growing = "hire, place villager B1-B2-C2, plant B1, hire, place villager A1-B1-B2, grow B1"
    building = "place yellow B1-C1-C2, cut B1, join S1+S2, build 2 C2"
    praise = verdict(scene.skip_to("province", round=5), f"{growing}, {building}", "praise")
    assert (praise.change, praise.reason) == (8, "This way you build the 12 HP fortress this round.")
    assert praise.shortfall == "The obvious move misses that, though with it you build the 4 HP fortress."
