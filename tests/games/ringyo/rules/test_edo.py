"""Diplomats, turn order, gifts and rewards."""

from collections import Counter

import pytest

from tests.support.playing import assert_even
from tests.support.ringyo import Scene
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state


def bid(scene, *values):
    for seat, value in enumerate(values):
        scene.play(f"diplomat {value}", seat)
    return scene


@pytest.mark.parametrize(("players", "gifts"), [(1, 3), (2, 3), (3, 4), (4, 5)])
def test_gifts_on_offer(players, gifts):
    assert len(Scene(players=players, phase="diplomat").view.gifts) == gifts


def test_the_highest_goes_first_and_a_tie_to_whoever_was_later():
    scene = bid(Scene(players=4, phase="diplomat"), 2, 5, 2, 1)
    assert scene.view.order == (1, 2, 0, 3)
    assert bid(scene.skip_to("diplomat"), 3, 3, 3, 3).view.order == (3, 0, 2, 1)


def test_a_diplomat_serves_once():
    scene = Scene(phase="diplomat").play("diplomat 3").skip_to("diplomat")
    assert scene.offered("diplomat") == ["1", "2", "4", "5"]
    scene.refuses("diplomat 3", "already used diplomat 3").refuses("diplomat 7", "they run from 1 to 6")


def test_six_needs_two_rice_and_is_paid_for_at_the_reveal():
    Scene(phase="diplomat", start={"rice": 1}).refuses("diplomat 6", "costs 2 rice, and you have 1")
    scene = Scene(players=2, phase="diplomat", start={"rice": 2}).play("diplomat 6")
    assert (scene.me.rice, scene.me.bid) == (2, 6)
    scene.refuses("hire", "You have chosen your diplomat")
    assert scene.play("diplomat 1", 1).me.rice == 0


def test_a_bid_is_secret_until_the_reveal():
    scene = Scene(players=2, phase="diplomat").play("diplomat 4")
    rival = scene.game.view(1)
    assert (rival.seats[0].bid, rival.seats[0].diplomats, rival.history[-1].move) == (None, (1, 2, 3, 4, 5, 6), None)
    assert (scene.news(0), scene.news(1)) == (["chose diplomat 4"], ["chose a diplomat"])
    assert scene.play("diplomat 1", 1).game.view(1).seats[0].bid == 4


def test_gifts_are_taken_in_order_pay_at_once_and_the_rest_are_discarded():
    scene = bid(Scene(players=2, phase="diplomat", gifts=[{"rice": 3, "logs": ["H2"]}]), 2, 1)
    scene.refuses("gift 1", "not your turn", 1).refuses("gift 4", "not on offer").refuses("done", "Take a gift first")
    scene.play("gift 1").refuses("gift 1", "has been taken", 1)
    assert (scene.me.rice, scene.me.logs) == (3, ("H2",))
    assert [offer.gift for offer in scene.skip_to("diplomat").view.gifts] == [4, 5, 6]


@pytest.mark.parametrize(("value", "gifts"), [(1, "3"), (2, "3"), (3, "23"), (4, "23"), (5, "123"), (6, "123")])
def test_a_solo_diplomat_sets_the_reach(value, gifts):
    scene = bid(Scene(phase="diplomat", start={"rice": 2}), value)
    assert scene.offered("gift") == list(gifts)
    if value < 5:
        scene.refuses("gift 1", f"Diplomat {value} reaches only")


def test_new_samurai_arrive_before_upgrades_and_a_spare_upgrade_is_lost():
    scene = Scene(start={"samurai": 1, "upgrade": 2}, gifts=[{}, {}, {"samurai": 1}])
    assert (scene.me.unplaced.yellow, scene.me.unplaced.green) == (1, 1)


@pytest.mark.parametrize(("samurai", "green_now"), [(2, 1), (1, 0)])
def test_an_upgrade_prefers_an_unplaced_samurai_and_gives_a_placed_one_no_action(samurai, green_now):
    picture = """
          S1
        S.  S.
    """
    scene = Scene(picture, start={"samurai": samurai}, forestry=[{"tree": "S1", "reward": {"upgrade": 1}}])
    scene.play("place yellow A1-B1-B2, study A1")
    assert (scene.me.unplaced.green, scene.me.actions_left) == (green_now, 1)
    assert scene.skip_to("province", 2).me.unplaced.green == 1


def test_favors_come_from_the_seats_own_share_while_it_lasts():
    scene = Scene(players=2, start={"favor": 3}, favors=[{"name": "Any", "hp": 1, "needs": []}] * 5)
    assert (scene.me.favors, scene.game.view(1).seats[1].favors) == ((1, 2), (3, 4))
    assert (scene.view.seats[1].favors, scene.view.seats[1].favor_count) == (None, 2)


@pytest.mark.parametrize(("rice", "possible"), [(0, range(1, 6)), (2, range(1, 7))])
def test_a_rivals_hidden_bid_is_guessed_evenly_among_those_it_could_afford(rice, possible):
    view, rng = Scene(players=2, phase="diplomat", start={"rice": rice}).play("diplomat 4", 1).view, Rng(0)
    states = [sample_state(view, rng) for _ in range(150)]
    assert_even(Counter(state.seats[1].bid for state in states), possible)
    states = [states[0].copy() for _ in states]
    for state in states:
        state.reshuffle(0, rng)
    assert_even(Counter(state.seats[1].bid for state in states), possible)
