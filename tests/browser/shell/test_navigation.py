"""No screen around the table is a dead end, or shows what is no longer so."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_unobstructed
from tests.browser.harness import CASUAL, PERSON, Cable, await_turn, open_table, score_sheet, status
from tests.browser.shell.acts import careless_game, findings, follow, press, set_up_as
from tests.browser.shell.test_online import host_table, link, sit
from tests.browser.ukiyo.player import placed

NO_FINDINGS = findings("chance", {0: 0.5})
MAKE_TABLES = """async (count) => {
  const { post } = await importWeb("shell/api.js");
  for (let made = 0; made < count; made++) await post("tables", { game: "ukiyo", seats: [{}] });
}"""


def upload(page, record):
    page.goto("/history")
    file = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(record).encode()}
    page.locator("[data-key='Upload a record']").set_input_files(file)


@pytest.mark.slow
def test_the_start_page_lists_more_games_than_one_page_holds(page):
    page.evaluate(MAKE_TABLES, 52)
    page.goto("/")
    press(page, "Show all 52")
    expect(page.get_by_role("link", name="Your turn")).to_have_count(52)


def test_the_uploader_of_an_unfinished_game_says_who_plays(page):
    upload(page, careless_game(2, moves=2, names=["Aiko", "Casual bot 1"]).record())
    expect(page.get_by_label("Seat 2")).to_have_value("Casual bot")
    page.get_by_label("Seat 1").select_option("Random bot")
    page.get_by_label("Seat 2").select_option("Person")
    assert_unobstructed(page, "Play on")
    press(page, "Play on")
    assert await_turn(page)
    press(page, "Log")
    expect(page.get_by_role("dialog")).to_contain_text("Random bot placed")
    expect(page.get_by_role("dialog")).to_contain_text("You placed")


def test_a_game_uploaded_with_long_names_can_be_played_again(page):
    upload(page, careless_game(2, names=["Aiko " * 7 + "Ito", "Casual bot"]).record())
    press(page, "Play again")
    expect(score_sheet(page)).to_be_hidden()
    assert await_turn(page)


@pytest.mark.slow
def test_the_review_keeps_its_place_and_leads_to_the_solution_and_the_game(phone):
    phone.route("**/api/**/review", lambda route: route.fulfill(json=NO_FINDINGS))
    open_table(phone, "ukiyo", **set_up_as(careless_game(1)))
    follow(phone, "Review")
    for cards in (1, 2, 3):
        press(phone, "Step on")
        expect(placed(phone)).to_have_count(cards)
    press(phone, "Retry here")
    assert await_turn(phone)
    phone.go_back()
    expect(status(phone)).to_have_text("Your review")
    expect(placed(phone)).to_have_count(3)
    assert_unobstructed(phone, "Retry here")
    follow(phone, "Solution")
    expect(status(phone)).to_have_text("Solution")
    assert_unobstructed(phone, "Try it yourself")
    follow(phone, "Review")
    expect(status(phone)).to_have_text("Your review")
    follow(phone, "Game")
    expect(score_sheet(phone)).to_be_visible()


@pytest.mark.server
@pytest.mark.slow
def test_a_guest_whose_seat_is_freed_is_told_even_if_they_were_away(page, phone):
    invitation = host_table(page, seats=[{"name": "Aiko"}, PERSON, PERSON])
    phone.goto(invitation)
    phone.get_by_role("textbox", name="Your name").fill("Ben")
    assert_unobstructed(phone)
    press(phone, "Take a seat")
    expect(phone.get_by_role("heading", name="You are in")).to_be_visible()
    assert_unobstructed(page)
    phone.goto("/history")
    press(page, "Free the seat")
    expect(page.get_by_text("Waiting for 2 more players")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("Your seat was freed")).to_be_visible()


@pytest.mark.server
@pytest.mark.slow
def test_a_waiting_room_shows_that_the_link_is_down_without_scrolling(visit):
    page = visit("phone")
    cable, setup = Cable(page), {"game": "ukiyo", "seats": [{"name": "Aiko"}, {}, {}, {}], "shared": {}}
    page.goto(f"/tables/{page.request.post('/api/tables', data=setup).json()['id']}")
    expect(page.get_by_role("list", name="Seats")).to_be_visible()
    cable.cut()
    expect(page.get_by_role("alert")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.server
def test_leaving_warns_of_other_devices_and_gives_the_link_back_in(page, phone):
    sit(phone, host_table(page, "ringyo"), "Ben")
    press(phone, "Table")
    assert_unobstructed(phone)
    press(phone, "Leave the table")
    expect(phone.get_by_role("dialog", name="Leave this table?")).to_contain_text("every device")
    assert_unobstructed(phone, "Leave")
    way_back = link(phone)
    press(phone, "Leave")
    expect(phone.get_by_role("link", name="Play Ukiyo")).to_be_visible()
    phone.goto(way_back)
    expect(phone.get_by_role("button", name="Take my seat back")).to_be_visible()


@pytest.mark.server
def test_notices_tell_look_alike_names_apart(page, phone):
    sit(phone, host_table(page, name="Bill"), "BiII")
    expect(status(page)).not_to_be_empty()
    press(page, "Table")
    expect(page.get_by_role("list", name="Changes to the seats")).to_contain_text("BiII (2) sat down.")


@pytest.mark.server
def test_a_browser_that_keeps_no_cookies_is_told_so(visit):
    page = visit()
    page.goto("/games/ukiyo/new")
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    page.context.clear_cookies()
    press(page, "Start the game")
    expect(page.get_by_role("status")).to_contain_text("blocking cookies")


@pytest.mark.parametrize("file", ["shell/screens/history.js", "ukiyo/game.js", "art/ukiyo.svg"])
@pytest.mark.slow
def test_a_file_that_does_not_load_is_explained_in_plain_words(visit, file):
    page = visit()
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto("/history")
    expect(page.get_by_role("alert")).to_contain_text("Part of this page could not be loaded.")
    page.unroute_all()
    press(page, "Try again")
    expect(page.get_by_role("heading", name="History")).to_be_visible()
    assert all(file in problem for problem in page.problems)
    page.problems.clear()


@pytest.mark.server
@pytest.mark.slow
def test_the_start_button_is_in_sight_on_a_laptop(visit):
    page = visit(viewport={"width": 1366, "height": 657})  # 1366×768, less the browser's own bars
    page.goto("/games/ukiyo/new")
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="Online with friends").check()
    expect(page.get_by_role("button", name="Open the table")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_no_control_is_covered_or_clipped_on_a_small_screen(page):
    open_table(page, "ukiyo", [{"name": "W" * 24}, PERSON, PERSON, CASUAL], **set_up_as(careless_game(4)))
    open_table(page, "ringyo", [{"name": "W" * 24}, PERSON])
    pages = ("ukiyo/new", "ringyo/new", "ukiyo/challenges", "ukiyo/daily", "ukiyo/custom", "ringyo/bests")
    for path in ("/", "/history", *(f"/games/{name}" for name in pages)):
        page.goto(path)
        expect(page.get_by_role("main").get_by_role("button", name=re.compile(".")).first).to_be_visible()
        assert_unobstructed(page)
