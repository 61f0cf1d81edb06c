"""Whole games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, open_table, score_sheet
from tests.browser.ringyo.player import Player
from tests.support.ringyo import Scene

SLOPE = """
      S.
    H.  S1
  M.  S.  H~
"""


@pytest.mark.slow
def test_against_a_bot_by_mouse(page):
    open_table(page, "ringyo", [PERSON, CASUAL])
    Player(page).play_to_the_end()
    expect(score_sheet(page)).to_contain_text("Total")


@pytest.mark.slow
def test_solo_by_touch_stands_among_the_bests(phone):
    phone.goto("/games/ringyo/bests")
    phone.get_by_role("button", name="Play the hard side").tap()
    Player(phone, "touch").play_to_the_end()
    expect(score_sheet(phone)).to_contain_text("The shogun expected more")
    phone.goto("/games/ringyo/bests")
    expect(phone.locator("section", has_text="The hard side")).to_contain_text("0 won of 1 game")
    expect(phone.get_by_role("rowheader")).to_contain_text("short")


@pytest.mark.slow
def test_solo_by_keyboard(page):
    # One claim a round: three demands out to a corner, the goal, and a fourth demand.
    demands = [{"cost": {"logs": ["S1"]}, "spots": [30]}] * 8
    scene = Scene(SLOPE, phase="diplomat", start={"samurai": 1}, gifts=[{"logs": ["S2"]}] * 25, demands=demands)
    Player(page, "keyboard").sit(scene.game).play_to_the_end()
    expect(score_sheet(page).get_by_role("row", name=re.compile("^Demands"))).to_contain_text("120")


def test_passing_a_phone_hides_a_bid_a_favor_and_a_foreseen_card(phone):
    favors = [{"name": name, "hp": 1, "needs": []} for name in ("Fan", "Poem")]
    scene = Scene(players=2, start={"favor": 1, "research": 1}, favors=favors, weather=["rain H"])
    player = Player(phone, "touch").sit(scene.skip_to("diplomat", round=5).play("foresee 1").game)
    board, unveil = phone.locator(".board-root"), phone.get_by_role("button", name="I am Player")

    def take_device(number):
        unveil.filter(has_text=str(number)).tap()

    take_device(1)
    expect(board).to_contain_text(re.compile("rain on hinoki.*Fan"))
    player.play("diplomat 5", "confirm")
    expect(unveil.first).to_be_visible()
    expect(board).not_to_contain_text(re.compile("rain on hinoki|Fan|Poem|Sent"))
    take_device(2)
    expect(board).to_contain_text("Poem")
    player.press("seat 0")
    expect(board).not_to_contain_text(re.compile("rain on hinoki|Fan|Sent"))
