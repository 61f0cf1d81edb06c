"""Packs unlike the standard one."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_fits
from tests.browser.harness import CASUAL, PERSON
from tests.browser.ringyo.player import Player
from tests.support.packs import generate
from tests.support.ringyo import Scene, structure


@pytest.mark.slow
def test_a_choice_of_rewards_and_wood_of_any_species(phone):
    start = {"samurai": 1, "logs": ["S2", "H3", "M1"]}
    changes = {
        "gifts": [{"one_of": [{"rice": 4}, {"hp": 7}]}] * 3,
        "structures": [structure("fortress", ["*2"])],
        "demands": [{"cost": {"logs": ["*1"]}, "spots": [3]}],
    }
    player = Player(phone, "touch").sit(Scene(phase="gift", start=start, **changes).game)
    player.play("gift 3", "confirm").press("choose 2")
    expect(player.move_bar).to_contain_text("Take 7 HP.")
    player.play("confirm").press("area A1", "action build")
    expect(player.move_bar).to_contain_text("Pay with a sugi log 2 long.")
    player.press("next-payment")
    expect(player.move_bar).to_contain_text("Pay with a hinoki log 2 long. First split hinoki 3 into 1 + 2")
    assert_fits(phone)
    player.play("confirm").look_at("demands").play("demand 1", "next-payment", "confirm")
    expect(player.in_store("Logs")).to_contain_text("Logs: hinoki log of length 1, sugi log of length 2.")
    player.press("score")
    expect(player.move_bar).to_contain_text("3 from demands and 7 from rewards")


def first_position(game, phase):
    """In which the first seat is to move in that phase, with no reward waiting to be chosen."""
    while (view := game.view(0)).phase != phase or game.to_move[-1] or view.seats[0].choice:
        moves = game.legal_moves(seat := game.to_move[-1])
        game.play(seat, "done" if "done" in moves else moves[0])
    return game


@pytest.mark.parametrize(
    ("size", "players", "phase", "screen"),
    [
        ("smallest", 1, "province", "page"),
        ("varied", 3, "gift", "page"),
        pytest.param("largest", 1, "diplomat", "phone", marks=pytest.mark.slow),
    ],
    indirect=["screen"],
)
def test_a_generated_pack_is_drawn_without_overflow(screen, size, players, phase):
    game = zashiki.new_game("ringyo", players, pack=generate("ringyo", 2, size, additions=True), seed=2)
    player = Player(screen).sit(first_position(game, phase), [PERSON, *[CASUAL] * (players - 1)])
    for _ in player.each_pane():
        assert_fits(screen)
    assert screen.locator(".ringyo-province").bounding_box()["height"] > 100
    if players > 1:
        player.press("seat 1")
    expect(screen.locator(".area")).to_have_count(len(game.view(0).seats[min(players - 1, 1)].areas))


def test_the_boards_dealt_are_named_and_fit_a_phone_with_every_row_cost_in_sight(phone):
    deal = zashiki.new_game("ringyo", pack="provinces", seed=0).record()["deal"]
    deal |= {"province": 2, "structure_board": 4, "forestry_track": 3}
    player = Player(phone).sit(first_position(zashiki.new_game("ringyo", pack="provinces", deal=deal), "province"))
    expect(phone.locator(".ringyo-board-name")).to_have_text(["Yoshino", "Post road", "Survey"])
    tag, area = (phone.locator(part).first.bounding_box() for part in (".row-costs rect", ".area .ground"))
    assert 0 <= tag["x"] < tag["x"] + tag["width"] <= area["x"] + 2
    for _ in player.each_pane():
        assert_fits(phone)
