"""The ladder, the custom challenge and the daily deal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, open_table, score_sheet
from tests.browser.ukiyo.turns import by_keyboard, play_out


def outcome(options, score, *, won=False, hinted=False, daily=None):
    result = {"winners": [0] if won else [], "scores": [score]}
    return {"table": "t", "players": 1, "options": options, "result": result, "hinted": hinted, "daily": daily}


def having_finished(page, *outcomes):
    page.route("**/api/games/ukiyo/outcomes", lambda route: route.fulfill(json=list(outcomes)))


def rung(page, number):
    return page.get_by_role("button", name=re.compile(rf"^Challenge {number}\b"))


@pytest.mark.slow
def test_the_ladder_keeps_the_result_of_a_challenge_played_by_keyboard(page):
    page.goto("/games/ukiyo/challenges")
    expect(page.locator(".ukiyo-rung")).to_have_count(20)
    rung(page, 6).click()
    expect(page.locator(".bar")).to_contain_text("Challenge 6")
    play_out(page, by_keyboard)
    page.goto("/games/ukiyo/challenges")
    expect(rung(page, 6)).to_contain_text(re.compile(r"Best: \d of \d|Won"))
    expect(rung(page, 7)).not_to_contain_text(re.compile("Best|Won"))


def test_the_ladder_counts_only_its_own_wins_and_offers_the_next(phone):
    having_finished(
        phone,
        outcome({"challenge": 1}, 3, won=True, hinted=True),
        outcome({"challenge": 1}, 3, won=True),
        outcome({"challenge": 2}, 3, won=True, hinted=True),
        outcome({"challenge": 3}, 2),
        outcome({"challenge": 3}, 1),
        outcome({"challenge": 4}, 3, won=True, daily="2027-01-30"),
        outcome({"tasks": [1]}, 1, won=True),
    )
    phone.goto("/games/ukiyo/challenges")
    expect(phone.get_by_text("2 of 20 won")).to_be_visible()
    standings = phone.locator(".ukiyo-tier").first.locator(".standing")
    expect(standings).to_have_text(["Won", "Won with help", re.compile("Best: 2 of"), "", ""])
    assert_accessible(phone)
    phone.get_by_role("button", name="Play challenge 3").tap()
    expect(phone.locator(".ukiyo-challenge")).to_be_visible()


@pytest.mark.slow
def test_a_custom_challenge_takes_any_tasks_but_not_all_or_none(page):
    page.goto("/games/ukiyo/custom")
    play, choices = page.get_by_role("button", name="Play", exact=True), page.locator("button.ukiyo-task")
    expect(play).to_be_disabled()
    for index in range(16):
        choices.nth(index).click()
    expect(page.get_by_text("Leave at least one card to place.")).to_be_visible()
    expect(play).to_be_disabled()
    choices.nth(4).click()
    choices.nth(8).click()
    assert_accessible(page)
    play.click()
    assert play_out(page, by_keyboard) == 2
    expect(score_sheet(page)).to_contain_text("of 14 tasks complete")


@pytest.mark.slow
def test_the_daily_page_shows_the_streak_and_shares_the_best_try(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"], timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2027-01-30T20:00:00Z")
    options = {"tasks": [2, 3, 7]}
    page.route("**/api/games/ukiyo/days/2027-01-31", lambda route: route.fulfill(json={"options": options}))
    having_finished(
        page,
        *(outcome(options, 3, won=True, daily=f"2027-01-{day}") for day in (27, 29, 30)),
        outcome(options, 1, daily="2027-01-31"),
        outcome(options, 2, hinted=True, daily="2027-01-31"),
    )
    page.goto("/games/ukiyo/daily")
    expect(page.get_by_role("heading", name="31 January")).to_be_visible()
    expect(page.get_by_text("2 won in a row")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Share result").click()
    expect(page.get_by_text("Copied.").first).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.splitlines() == ["Zashiki · Ukiyo daily deal 2027-01-31", "🌸🌸⚪ 2 of 3 tasks, try 2, with help"]


@pytest.mark.slow
def test_the_daily_page_moves_on_at_midnight_and_shows_a_game_under_way(visit):
    page = visit(timezone_id="UTC")
    page.clock.install(time="2026-01-05T23:50:00Z")
    page.goto("/games/ukiyo/daily")
    page.get_by_role("button", name="Play today’s deal").click()
    expect(page.locator(".bar")).to_contain_text("5 Jan 2026")
    page.go_back()
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    page.clock.fast_forward("20:00")
    expect(page.get_by_role("heading", name="6 January")).to_be_visible()
    expect(page.get_by_role("button", name="Monday 5 January: Under way")).to_be_visible()
    page.get_by_role("button", name="Play today’s deal").click()
    expect(page.locator(".bar")).to_contain_text("6 Jan 2026")


def test_the_ladder_shows_a_game_under_way_and_goes_back_to_it(page):
    open_table(page, "ukiyo", options={"challenge": 4})
    begun = page.url
    page.goto("/games/ukiyo/challenges")
    expect(rung(page, 4)).to_contain_text("Under way")
    expect(page.get_by_text("Under way")).to_have_count(1)
    rung(page, 4).click()
    expect(page).to_have_url(begun)


def test_back_from_a_custom_challenge_finds_its_tasks_still_chosen(page):
    page.goto("/games/ukiyo/custom")
    for index in (2, 10):
        page.locator("button.ukiyo-task").nth(index).click()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".bar")).to_contain_text("Tasks 3 and 11")
    page.go_back()
    expect(page.get_by_role("button", pressed=True).locator(".ukiyo-number")).to_have_text(
        [re.compile("3"), re.compile("11")]
    )
