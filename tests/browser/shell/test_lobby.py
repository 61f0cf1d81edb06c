"""The start page, a new game, the history and the settings."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, assert_accessible, await_turn, open_table, score_sheet, status
from tests.browser.shell.acts import careless_game, follow, place_a_card, press, set_up_as
from tests.browser.ukiyo.player import placed

MARKUP = "<img src=x onerror=a()>"


@pytest.mark.slow
def test_the_first_page_is_small_and_says_whose_games_these_are(visit):
    page = visit()
    page.goto("/", wait_until="networkidle")
    expect(page.get_by_role("contentinfo")).to_contain_text("unofficial edition")
    expect(page.get_by_role("contentinfo")).to_contain_text("Ian Walton")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.decodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) < 500_000


@pytest.mark.slow
def test_a_newcomer_starts_a_game_leaves_and_finds_it_again(page):
    page.goto("/")
    follow(page, "Play Ukiyo")
    page.get_by_label("Name in seat 1").fill(MARKUP)
    press(page, "Start the game")
    await_turn(page)
    place_a_card(page)
    await_turn(page)
    cards = placed(page).count()
    press(page, "Log")
    expect(page.get_by_role("dialog", name="Log")).to_contain_text(f"{MARKUP} placed card")
    page.keyboard.press("Escape")

    follow(page, "Zashiki")
    follow(page, f"{MARKUP} and Casual bot")
    expect(placed(page)).to_have_count(cards)
    page.reload()
    expect(placed(page)).to_have_count(cards)


def test_any_seat_takes_any_level_and_the_choices_are_remembered(page):
    page.goto("/games/ukiyo/new")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Seat 1", exact=True).select_option("Random bot")
    page.get_by_label("Seat 3", exact=True).select_option("Person")
    expect(page.get_by_role("radio", name="Match of 3")).to_be_checked()
    expect(page.get_by_role("radio", name="None")).to_be_checked()
    page.get_by_role("radio", name="Lock in").check()
    press(page, "Start the game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ukiyo · Game 1 of 3 · Lock in · Round 1")
    seats = page.request.get(page.url.replace("/tables", "/api/tables")).json()["seats"]
    assert [seat["bot"] for seat in seats] == ["random", "casual", None]
    page.go_back()
    expect(page.get_by_label("Seat 1", exact=True)).to_have_value("Random bot")


def test_a_phone_has_room_for_every_levels_name(phone):
    phone.goto("/games/ukiyo/new")
    phone.get_by_role("radio", name="3", exact=True).check()
    menu = phone.get_by_label("Seat 2", exact=True)
    given = menu.bounding_box()["width"]
    menu.evaluate("(menu) => { menu.style.width = 'max-content'; menu.style.maxWidth = 'none'; }")
    assert menu.bounding_box()["width"] <= given


def test_a_game_is_deleted_only_on_a_second_word(page):
    table = open_table(page, "ukiyo")
    page.goto("/")
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        page.get_by_role("button", name="Delete: Ukiyo").click()
        press(page, answer)
        expect(page.get_by_role("link", name="Your turn")).to_have_count(left)
    page.goto(f"/tables/{table}")
    expect(page.get_by_role("alert")).to_contain_text("no such game")


def test_a_record_is_uploaded_listed_and_downloaded(page):
    record = careless_game(2, names=["Aiko", MARKUP]).record()

    def upload(text):
        page.locator("[data-key='Upload a record']").set_input_files(
            {"name": "a.json", "mimeType": "text/json", "buffer": text.encode()}
        )

    page.goto("/history")
    upload("nonsense")
    expect(page.get_by_role("status")).to_have_text("a.json is not a game record: it is not JSON.")
    upload(json.dumps(record | {"moves": [[0, "pass"]]}))
    expect(page.get_by_role("status")).to_contain_text("move 1")
    upload(json.dumps(record))
    expect(score_sheet(page).get_by_role("columnheader", name=MARKUP)).to_be_visible()

    page.goto("/history")
    expect(page.get_by_role("listitem")).to_contain_text("Uploaded")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == record


def test_a_phone_reaches_the_settings_from_a_table(phone):
    open_table(phone, "ukiyo")
    press(phone, "Log")
    press(phone, "Settings")
    expect(phone.get_by_role("radio", name="Slow")).to_be_visible()


def test_the_chosen_look_outlasts_a_reload(page):
    page.goto("/")
    press(page, "Settings")
    page.get_by_role("radio", name="Dark").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    press(page, "Settings")
    page.get_by_role("radio", name="Automatic").check()
    expect(page.locator("html")).to_have_css("color-scheme", "light dark")


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "scheme"), [("page", "light"), ("phone", "dark")], indirect=["screen"])
def test_every_screen_is_accessible(screen, scheme):
    page = screen
    page.emulate_media(color_scheme=scheme)
    open_table(page, "ukiyo", [{"name": "W" * 24}, PERSON, PERSON, CASUAL], **set_up_as(careless_game(4)))
    expect(score_sheet(page)).to_be_visible()
    assert_accessible(page)
    open_table(page, "ukiyo", [{"name": "W" * 24}, PERSON])
    expect(status(page)).to_contain_text("to play")
    assert_accessible(page)
    press(page, "Log")
    assert_accessible(page)
    for path in ("/history", "/games/ringyo/new", "/games/nothing/new", "/"):
        page.goto(path)
        expect(page.get_by_role("main")).to_be_visible()
        assert_accessible(page)
    press(page, "Settings")
    assert_accessible(page)
