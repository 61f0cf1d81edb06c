"""Whole games."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, await_turn, open_table, score_sheet
from tests.browser.ringyo.player import Player
from tests.support.ringyo import Scene

SLOPE = """
      S.
    H.  S1
  M.  S.  H~
"""


def scene(**changes):
    """Each round gives a log, and each log pays for a demand worth 30."""
    demands = [{"cost": {"logs": ["S1"]}, "spots": [30]}] * 8
    start = {"samurai": 1}
    return Scene(SLOPE, phase="diplomat", start=start, gifts=[{"logs": ["S2"]}] * 25, demands=demands, **changes)


def test_against_a_bot_by_mouse(page):
    open_table(page, "ringyo", [PERSON, CASUAL])
    Player(page).play_to_the_end()
    expect(score_sheet(page)).to_contain_text("Total")


@pytest.mark.parametrize(("device", "hand", "hard"), [("phone", "touch", True), ("desktop", "keyboard", False)])
def test_solo(visit, device, hand, hard):
    page = visit(device)
    Player(page, hand).sit(scene(hard=hard, weather=["rain S"]).game).play_to_the_end(areas=["C2"])
    # On the hard side the first spoke is a dead end after two demands; on the normal side a third lies beside it.
    expect(score_sheet(page).get_by_role("row", name="Demands")).to_contain_text("60" if hard else "90")


def test_four_players_passing_a_phone(phone):
    player = Player(phone, "touch").sit(scene(players=4).skip_to("diplomat", round=5).game)
    unveil = phone.locator(".curtain:not([hidden]) button.primary")
    while True:
        expect(unveil.or_(score_sheet(phone)).or_(phone.locator(".status[data-state=yours]")).first).to_be_visible()
        if unveil.is_visible():
            unveil.tap()
        if score_sheet(phone).is_visible() or not await_turn(phone):
            break
        player.take_turn(areas=[]) if phone.locator("[data-phase=demands]").count() == 0 else player.play("done")
    expect(score_sheet(phone)).to_contain_text("Player 4")


def test_a_solo_game_stands_among_the_bests(page):
    page.goto("/games/ringyo/bests")
    page.get_by_role("button", name="Play the hard side").click()
    Player(page).play_to_the_end(areas=[])
    expect(score_sheet(page)).to_contain_text("The shogun expected more")
    page.goto("/games/ringyo/bests")
    expect(page.locator("section", has_text="The hard side")).to_contain_text("0 won of 1 game")
    expect(page.get_by_role("rowheader")).to_contain_text("short")
