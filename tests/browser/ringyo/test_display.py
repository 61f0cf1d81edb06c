"""What is on screen."""

import json
import re

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_fits
from tests.browser.harness import CASUAL, PERSON, announcements, assert_accessible, score_sheet
from tests.browser.ringyo.player import Player
from tests.support.ringyo import Scene

SCROLLING = """() => [...document.querySelectorAll(".ringyo-table, .ringyo-table :is(div, section)")]
  .filter((part) => getComputedStyle(part).overflowY === "auto")
  .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.className)"""
STORMY = """
      S~
    H3  S.
"""


@pytest.mark.parametrize(
    ("screen", "scheme", "players"), [("page", "dark", 1), ("phone", "light", 4)], indirect=["screen"]
)
@pytest.mark.slow
def test_the_standard_table_fits_and_is_accessible(screen, scheme, players):
    screen.emulate_media(color_scheme=scheme)
    player = Player(screen).sit(zashiki.new_game("ringyo", players, seed=1), [PERSON, *[CASUAL] * (players - 1)])
    for _ in player.each_pane():
        assert screen.evaluate(SCROLLING) == []
        assert_fits(screen)
    assert_accessible(screen)
    expect(player.find("diplomat 1")).to_be_in_viewport(ratio=1)


def test_a_pack_s_words_stay_text(page):
    name = "<img src=x>"
    Player(page).sit(Scene(species={"S": name}, demands=[{"name": name, "cost": {}, "spots": [1]}]).game)
    expect(page.locator(".tile .title", has_text=name)).to_be_visible()
    expect(page.locator(".board-root img")).to_have_count(0)


def test_flood_risk_and_the_cards_left(page):
    player = Player(page).sit(Scene(STORMY, weather=["flood S", "rain H"]).game)
    expect(player.area("B1")).to_have_accessible_name("B1: a hinoki, 3 tall, 78% flood risk")
    expect(page.locator(".risk")).to_have_text("78%")
    expect(page.get_by_role("row", name="Flood").get_by_role("cell")).to_have_text(["5", "–", "–", "–"])


@pytest.mark.slow
def test_the_weather_plays_card_by_card_and_gives_way_to_the_player(visit):
    page = visit(motion=True)
    page.clock.install(time=0)
    record = Scene(STORMY, weather=["rain H", "flood S", "rain S"]).game.record()
    record["pack"]["forecasts"][1]["slide"] = "right"
    player = Player(page).sit(zashiki.load_game(record))
    page.clock.pause_at(3600)
    player.play("done")
    banner = page.locator(".ringyo-weather-banner")
    expect(banner).to_contain_text("Rain fell on hinoki.")
    expect(player.area("B1")).to_have_accessible_name(re.compile("a hinoki, 4 tall"))
    page.clock.run_for(1300)
    expect(banner).to_contain_text("destroyed the tree on B1")
    expect(page.locator(".wave")).to_have_count(1)
    expect(page.locator(".bar h1")).to_contain_text("Round 1 of 5 · Weather")
    expect(page.locator(".bar")).not_to_contain_text("Round 2")
    expect(player.find("forecast")).to_contain_text("left")
    expect(player.find("diplomat 2")).to_have_count(0)
    player.press("area B2")
    expect(banner).to_have_count(0)
    expect(player.move_bar).to_contain_text("B2: a flood on sugi land")
    expect(page.locator(".bar h1")).to_contain_text("Round 2 of 5 · Edo")
    expect(player.find("forecast")).to_contain_text("right")


@pytest.mark.slow
def test_on_a_shared_device_the_weather_plays_with_no_secrets_in_sight(visit):
    page = visit(motion=True)
    favors = [{"name": name, "hp": 1, "needs": []} for name in ("Fan", "Poem")]
    scene = Scene(STORMY, players=2, start={"favor": 1}, favors=favors, weather=["flood S"] * 6).play("done", seat=1)
    player = Player(page).sit(scene.game)
    page.get_by_role("button", name="I am Player 1").click()
    expect(page.locator(".board-root")).to_contain_text("Fan")
    player.play("done")
    expect(page.locator(".ringyo-weather-banner")).to_be_visible()
    assert not re.search("Fan|Poem", page.locator(".board-root").text_content())


@pytest.mark.slow
def test_the_curtain_rises_for_weather_that_a_slow_link_brings_late(visit):
    page, held = visit(motion=True), []

    def delay_the_onlookers_view(socket):
        server = socket.connect_to_server()

        def forward(text):
            is_handover = json.loads(text) == {"type": "watch", "token": None} and page.has_played
            held.append(lambda: server.send(text)) if is_handover else server.send(text)

        socket.on_message(forward)

    page.has_played = False
    page.route_web_socket("**/socket", delay_the_onlookers_view)
    player = Player(page).sit(Scene(STORMY, players=2, weather=["flood S"] * 6).play("done", seat=1).game)
    page.get_by_role("button", name="I am Player 1").click()
    page.has_played = True
    player.play("done")
    expect(page.locator(".curtain")).to_be_visible()
    held.pop()()
    expect(page.locator(".ringyo-weather-banner")).to_be_visible()
    assert page.locator(".curtain").count() == 0


def test_two_species_with_one_name_look_different(page):
    Player(page).sit(Scene(species={"S": "sugi", "H": "Sugi"}).game)
    crests = page.locator(".ringyo-weather thead .ringyo-crest")
    assert len(set(crests.evaluate_all("all => all.map((crest) => getComputedStyle(crest).color)"))) == crests.count()


def test_a_lost_solo_game_says_what_the_target_was_made_of(page):
    scene = Scene(start={"rice": 2}).skip_to("diplomat", round=5)
    player = Player(page).sit(scene.game).press("diplomat 5")
    expect(player.move_bar).to_contain_text("You then keep diplomat 6, who adds 12 to the target, making it 172.")
    player.play("confirm").take_first(".gift")
    player.play("done")
    expect(score_sheet(page)).to_contain_text("The target is 172: 160 for demands and 12 for keeping diplomat 6.")


def test_with_reduced_motion_a_flood_s_losses_are_told_and_the_weather_is_a_list(page):
    player = Player(page).sit(Scene(STORMY, weather=["flood S"]).game).play("done")
    expect(announcements(page)).to_contain_text("lost the tree on B1")
    assert page.locator(".ringyo-weather-banner").count() == 0
    expect(player.move_bar).to_contain_text("Flood water slid down from A1 and destroyed the tree on B1.")
    player.press("replay")
    expect(page.get_by_role("dialog")).to_contain_text("destroyed the tree on B1")


def test_a_rival_s_province_is_in_reach_but_not_their_favors(page):
    favors = [{"name": name, "hp": 1, "needs": []} for name in ("Mine", "Theirs")]
    scene = Scene(players=2, start={"villager": 1, "favor": 1}, favors=favors)
    scene.play("place villager A1-B1-B2, plant B2, done", seat=1)
    player = Player(page).sit(scene.game, [PERSON, CASUAL]).press("seat 1")
    expect(player.area("B2")).to_have_accessible_name("B2: a sugi, 1 tall, just changed")
    expect(page.get_by_role("region", name="Favors")).to_contain_text("1 favor, face down.")
    player.press("area A1")
    expect(player.find("confirm")).to_have_count(0)
    player.press("seat 0")
    expect(page.get_by_role("region", name="Favors")).to_contain_text("Mine")
