"""Hints, the review, and how a lost deal could have been won."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, assert_accessible, await_turn, moving, open_table, score_sheet
from tests.browser.shell.acts import AIKO, BEN, HANDS, careless_game, follow, press, set_up_as
from tests.browser.ukiyo.player import placed
from tests.support.coaching import before_last_workers


def dock(page, name):
    return page.get_by_role("complementary", name=name)


@pytest.mark.slow
def test_a_hint_is_in_plain_words_can_be_played_and_marks_the_game(phone):
    open_table(phone, "ukiyo", **set_up_as(careless_game(1, moves=12)))
    press(phone, "Hint")
    expect(dock(phone, "Hint")).to_contain_text("Place card")
    assert_accessible(phone)
    press(phone, "Play it")
    expect(score_sheet(phone)).to_contain_text("Played with hints.")
    expect(dock(phone, "Hint")).to_have_count(0)


def test_a_hint_goes_behind_the_curtain_with_its_owner(page):
    open_table(page, "ukiyo", [AIKO, BEN], deal=HANDS)
    page.route("**/hint", lambda route: route.fulfill(json={"moves": ["place 3 0,0 0"], "reason": "Keep task 7."}))
    press(page, "I am Aiko")
    press(page, "Hint")
    expect(dock(page, "Hint")).to_contain_text("Keep task 7.")
    with moving(page):
        press(page, "Play it")
    press(page, "I am Ben")
    await_turn(page)
    assert "Keep task 7." not in page.content()


@pytest.mark.slow
def test_a_review_graphs_the_game_and_steps_through_it_by_keyboard(page):
    game = careless_game(4)
    open_table(page, "ukiyo", [PERSON, CASUAL, PERSON, PERSON], **set_up_as(game))
    follow(page, "Review")
    expect(dock(page, "Review")).to_contain_text("The coach found", timeout=300_000)
    expect(placed(page)).to_have_count(0)
    for key, cards in (("ArrowRight", 1), ("End", len(game.view(0).placed)), ("Home", 0)):
        page.keyboard.press(key)
        expect(placed(page)).to_have_count(cards)
    assert_accessible(page)
    # A second review would only cost time.
    page.route("**/seats/1/review", lambda route: route.fulfill(status=503, json={"code": "busy", "message": "Later."}))
    press(page, "Seat")
    press(page, "Casual bot")
    expect(page.get_by_text("Casual bot · review")).to_be_visible()
    expect(dock(page, "Review").get_by_role("alert")).to_have_text("Later.")


@pytest.mark.slow
def test_a_costly_choice_is_told_from_luck_and_can_be_retried(phone):
    game = careless_game(1)
    better = game.after(5).legal_moves(0)[-1]
    findings = {
        "measure": "chance",
        "curve": [{"at": 0, "value": 0.6}, {"at": 3, "value": 0.4}, {"at": 6, "value": 0.1}],
        "moments": [
            {
                "at": 5,
                "kind": "mistake",
                "change": -0.3,
                "played": [game.moves[5][1]],
                "better": [better],
                "reason": "A.",
                "shortfall": "B.",
            },
            {"at": 2, "kind": "luck", "change": -0.2, "played": [], "better": [], "reason": "The wrong card came."},
        ],
    }
    table = open_table(phone, "ukiyo", **set_up_as(game))
    phone.route("**/api/**/review", lambda route: route.fulfill(json=findings))
    phone.goto(f"/tables/{table}/review")
    press(phone, "Key moment")
    expect(dock(phone, "Review")).to_contain_text("Bad luck, −20%. The wrong card came.")
    press(phone, "Key moment")
    expect(dock(phone, "Review")).to_contain_text("Costly choice, −30%. Better: Place card")
    expect(phone.get_by_role("main").get_by_text("Better", exact=True)).to_be_visible()
    assert_accessible(phone)
    press(phone, "Retry here")
    assert await_turn(phone)
    expect(placed(phone)).to_have_count(5)


@pytest.mark.slow
def test_a_ringyo_review_shows_its_progress_then_draws_the_better_move_and_tells_all_on_a_phone(phone):
    game = before_last_workers(1, seed=3)
    at = len(game.moves)
    game.play(0, "done")
    better = next(
        [worker, action]
        for worker in game.after(at).legal_moves(0)
        if worker.startswith("place")
        for action in _after(game.after(at), worker).legal_moves(0)
        if action.startswith(("plant", "grow", "harvest"))
    )
    words = {"reason": "It raises wood. " * 12, "shortfall": "You stopped too soon."}
    findings = {
        "measure": "margin",
        "curve": [{"at": 0, "value": 4}, {"at": at, "value": 4}, {"at": at + 1, "value": -26}],
        "moments": [{"at": at, "kind": "mistake", "change": -30, "played": ["done"], "better": better, **words}],
    }
    table = open_table(phone, "ringyo", **set_up_as(game))
    answers = [{"progress": 0.25}]
    waiting = []
    phone.route(
        "**/api/**/review", lambda route: route.fulfill(json=answers.pop()) if answers else waiting.append(route)
    )
    with phone.expect_request(lambda request: request.url.endswith("0/review") and not answers):
        phone.goto(f"/tables/{table}/review")
    expect(phone.get_by_role("progressbar", name="The coach is reviewing")).to_have_js_property("value", 0.25)
    waiting[0].fulfill(json=findings)
    expect(dock(phone, "Review")).to_contain_text("Expected against the target: +4.")
    press(phone, "Key moment")
    expect(dock(phone, "Review")).to_contain_text("Costly choice, −30 points. Better: Place a")
    expect(phone.locator(".advice .step")).to_have_count(1)
    assert_accessible(phone)
    press(phone, "More")
    expect(phone.get_by_role("dialog").get_by_text("You stopped too soon.")).to_be_in_viewport()


def _after(game, move):
    game.play(0, move)
    return game


@pytest.mark.slow
def test_a_lost_solo_deal_is_shown_being_won(page):
    open_table(page, "ukiyo", **set_up_as(careless_game(1)))
    follow(page, "Show me how this deal could be won")
    expect(dock(page, "How it could be won")).to_contain_text("Next: Place card")
    assert_accessible(page)
    page.keyboard.press("End")
    expect(dock(page, "How it could be won")).to_contain_text("Won.")
    expect(page.get_by_text("Every task is complete.")).to_be_visible()
