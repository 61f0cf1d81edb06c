"""Rivals' stores and rings, the province's name, and what is heard."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_fits, each_small_screen
from tests.browser.harness import CASUAL, PERSON, await_turn
from tests.browser.ringyo.player import Player
from tests.browser.ringyo.test_tutorial import CHAPTERS, take_lesson

LISTEN = """importWeb("shell/sound/voices.js").then(({VOICES}) => {
  window.heard = [];
  for (const name of Object.keys(VOICES)) VOICES[name] = () => heard.push(name);
})"""

COVERED_LABELS = """() => {
  const tag = document.querySelector(".ringyo-province > .ringyo-board-name").getBoundingClientRect();
  const meets = (box) => box.left < tag.right && box.right > tag.left && box.top < tag.bottom && box.bottom > tag.top;
  return [...document.querySelectorAll(".area .name")].filter((name) => meets(name.getBoundingClientRect())).length;
}"""


def test_three_rivals_stores_and_rings_are_in_sight_on_small_screens(page):
    pack = zashiki.new_game("ringyo", 4, pack="ringyo-provinces").record()["pack"]
    pack["start"] = {"samurai": 2, "rice": 12, "logs": ["S5", "S3", "H4", "M1", "K2"]}
    pack["demands"] = [demand | {"cost": {"logs": ["S4"]}} for demand in pack["demands"]]
    game = zashiki.new_game("ringyo", 4, pack=pack, seed=5)
    for seat in (1, 2, 3):
        game.play(seat, "diplomat 1")
    player = Player(page).sit(game, [PERSON, CASUAL, CASUAL, CASUAL])
    await_turn(page)
    expect(player.find("seat 2").locator(".stock b")).to_have_text(["12", "4", "2", "1", "8"])
    for size in each_small_screen(page):
        for stock in page.locator(".stock").all():
            expect(stock).to_be_in_viewport(ratio=1)
        assert page.evaluate(COVERED_LABELS) == 0, size
        player.look_at("demands")
        expect(page.locator(".tile").first.locator(".ringyo-ring:visible")).to_have_count(3)
        assert_fits(page)
        player.look_at("province")


@pytest.mark.slow
def test_the_axe_the_rain_and_the_flood_are_heard(visit):
    page = visit("phone")
    for chapter, sounds in (("trees", ["axe", "rain"]), ("floods", ["flood", "slide", "rain"])):
        page.goto(f"/games/ringyo/tutorial/{chapter}")
        expect(page.locator(".dock")).to_be_visible()
        page.evaluate(LISTEN)
        for lesson in CHAPTERS[chapter]:
            take_lesson(page, *lesson)
        assert list(dict.fromkeys(page.evaluate("heard"))) == sounds
