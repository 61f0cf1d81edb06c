"""The rating, the daily Ringyō and a friend's link, from the start page to the score sheet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_unobstructed
from tests.browser.harness import assert_accessible, await_turn, score_sheet
from tests.browser.shell.acts import careless_game, follow, place_a_card, press
from tests.service.progress.test_days import PAR, PAR_DAY
from tests.service.progress.test_standing import file_of, result

ID = "f" * 16


def bring(page, *entries):
    """Returns the ids that the file's games have here."""
    report = page.request.post("/api/everything/import", data=file_of(*entries).decode()).json()
    assert report["left_out"] == []
    return report["ids"]


def open_finished(page, game, seats, *others, **fields):
    """As if Zashiki had shuffled it."""
    entry = {"kind": "game", "id": ID, "origin": "dealt", "daily": None, "successor": None, "seats": seats}
    entry |= {"updated": "2026-03-05T12:00:00Z", "record": game.record(), **fields}
    page.goto(f"/tables/{bring(page, entry, *others)[ID]}")


@pytest.mark.slow
def test_a_rated_first_win_shows_on_the_sheet_the_start_page_and_the_rating_page(phone):
    game = careless_game(2)
    [winner] = game.result.winners
    seats = [{"name": "You", "bot": None}, {"name": "Expert bot", "bot": "expert"}][:: -1 if winner else 1]
    scores = {"winners": [winner], "scores": game.result.scores}
    win = result(61, ["expert"], [winner], rating="rated", seats=seats, result=scores) | {"id": ID}
    earlier = [result(1, ["club"], [1], rating="rated"), result(2, ["expert"], [0], hinted=True)]
    open_finished(phone, game, seats, *earlier, win, rating="rated")
    expect(score_sheet(phone)).to_contain_text("Your first win against the expert bot")
    change = score_sheet(phone).get_by_role("link", name=re.compile(r"Rating \+\d+, to"))
    rating = change.text_content().split(", to ")[1]
    assert_accessible(phone)

    phone.goto("/")
    expect(phone.get_by_role("region", name="Ringyō").locator("[lang=ja]")).to_have_text("林業")
    assert phone.evaluate("""async () => (await document.fonts.load('1em "Japanese names"', "浮世林業")).length""") == 1
    expect(phone.get_by_role("link", name="First lesson")).to_contain_text("Ringyō")
    standing = phone.get_by_role("link", name="You have beaten the expert bot")
    expect(standing).to_contain_text(rating)
    standing.tap()
    expect(phone.get_by_text("From 2 rated games.")).to_be_visible()
    expect(phone.get_by_role("img", name="Your rating over 2 games")).to_be_visible()
    expect(phone.get_by_role("row", name="Expert bot").get_by_role("cell").nth(1)).to_have_text("21 with help")
    expect(phone.get_by_role("row", name="Lost against club")).to_contain_text("−")
    assert_accessible(phone)
    assert_unobstructed(phone)
    offer = phone.get_by_role("link", name=re.compile("bot, rated"))
    level = offer.text_content().split()[2]
    offer.tap()
    press(phone, "Start the game")
    phone.wait_for_url("**/tables/*")
    table = phone.request.get(f"/api/tables/{phone.url.split('/')[-1]}").json()
    assert (table["rating"], [seat["bot"] for seat in table["seats"]]) == ("rated", [None, level])


@pytest.mark.slow
def test_the_daily_ringyo_has_the_same_par_on_any_host_a_streak_and_a_calendar(visit):
    def on(number, date, score, **summary):
        scores = {"winners": [], "scores": [score], "target": 150}
        return result(number, [], [], game="ringyo", result=scores, **summary) | {"daily": date}

    page = visit(timezone_id="UTC")
    page.clock.set_fixed_time(f"{PAR_DAY}T12:00:00Z")
    december = [on(day, f"2025-12-{day}", 60) for day in (20, 21, 22)]
    january = [
        on(1, "2026-01-03", 0, resigned=[0]),
        on(2, "2026-01-04", 50),
        on(3, PAR_DAY, 9),
        on(4, PAR_DAY, PAR + 5),
    ]
    page.goto("/history")
    bring(page, *december, *january)
    follow(page, "Zashiki")
    expect(page.get_by_role("link", name="Solo bests")).to_contain_text("None yet")
    follow(page, "Daily Ringyō")
    expect(page.get_by_text(f"Par {PAR}", exact=True)).to_be_visible()
    expect(page.get_by_text(f"{PAR + 5} HP, 5 better than par, try 2, no help")).to_be_visible()
    expect(page.get_by_text("2 played in a row. Your longest is 3.")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile(r"4 January: 50 HP, \d+ short of par"))).to_be_visible()
    expect(page.get_by_role("button", name="3 January: Resigned")).to_be_visible()
    expect(page.get_by_role("button", name="January")).to_have_count(5)
    assert_accessible(page)
    assert_unobstructed(page)
    follow(page, "Zashiki")
    follow(page, "5 better than par · 2 in a row")
    press(page, "Earlier month")
    page.get_by_role("button", name="16 December: Not played").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".bar")).to_contain_text("Daily deal, 23 Dec 2025")


@pytest.mark.slow
def test_a_friends_link_is_made_pasted_played_and_compared(page, server):
    game = careless_game(1, tasks=list(range(3, 17)))
    open_finished(page, game, [{"name": "You", "bot": None}])
    press(page, "Deal it to a friend")
    link = page.get_by_label("The link").input_value()
    assert re.fullmatch(rf"{re.escape(server.url.rstrip('/'))}(/#)?/friend/[\w-]+", link)

    def paste(text):
        page.get_by_label("Paste a link").fill(text)
        press(page, "Open")

    page.goto("/")
    follow(page, "A friend’s deal")
    paste("hello")
    expect(page.get_by_text("That is not a link")).to_be_visible()
    paste(link + "A" * 7000)
    expect(page.get_by_role("alert")).to_contain_text("too long")
    paste(link[:-8])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    paste(f"Beat this (https://elsewhere.example/games/#/friend/{link.split('/')[-1]}).")
    expect(page.get_by_role("main")).to_contain_text(f"To beat: {game.result.scores[0]} task")
    assert_accessible(page)
    press(page, "Play this deal")
    assert await_turn(page)
    begun = page.url
    page.go_back()
    press(page, "Carry on")
    expect(page).to_have_url(begun)
    expect(page.locator(".bar")).to_contain_text("To beat")
    while await_turn(page):
        place_a_card(page)
    expect(score_sheet(page)).to_contain_text(f"Your friend’s result: {game.result.scores[0]} task")
    expect(score_sheet(page).get_by_role("heading", level=2)).to_contain_text("our friend")
    record = page.request.get(f"/api/tables/{begun.split('/')[-1]}/record").json()
    assert record["deal"] == game.record()["deal"]
