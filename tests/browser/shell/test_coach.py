"""Hints, the review, and how a lost deal could have been won."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, assert_accessible, await_turn, moving, open_table, score_sheet
from tests.browser.shell.acts import AIKO, BEN, HANDS, careless_game, findings, follow, place_a_card, press, set_up_as
from tests.browser.ukiyo.player import placed
from tests.support.coaching import before_last_workers, cranes_game


def dock(page, name):
    return page.get_by_role("complementary", name=name)


@pytest.mark.slow
def test_a_hint_is_in_plain_words_can_be_played_and_marks_the_game(phone):
    open_table(phone, "ukiyo", **set_up_as(careless_game(1, moves=12)))
    press(phone, "Hint")
    expect(dock(phone, "Hint")).to_contain_text("Place card")
    assert_accessible(phone)
    press(phone, "Play it")
    expect(score_sheet(phone)).to_contain_text("Played with help")
    expect(dock(phone, "Hint")).to_have_count(0)


@pytest.mark.slow
def test_a_solo_hint_shows_the_layout_that_it_aims_at(phone):
    game = careless_game(1, moves=11)
    move, aim = (move for _, move in careless_game(1).moves[11:])
    open_table(phone, "ukiyo", **set_up_as(game))
    phone.route("**/hint", lambda route: route.fulfill(json={"moves": [move], "reason": "", "aim": [aim]}))
    press(phone, "Hint")
    press(phone, "Aim")
    expect(phone.get_by_role("img", name="The layout").locator(".ukiyo-card")).to_have_count(13)
    assert_accessible(phone)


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


def open_review(page, game, review):
    table = open_table(page, "ukiyo", **set_up_as(game))
    page.route("**/api/**/review", lambda route: route.fulfill(json=review))
    page.goto(f"/tables/{table}/review")


@pytest.mark.slow
def test_a_costly_choice_is_told_from_luck_and_stays_in_view_when_it_is_retried(phone):
    game = careless_game(1)
    moves = {"played": [game.moves[5][1]], "better": game.after(5).legal_moves(0)[-1:]}
    mistake = {"at": 5, "kind": "mistake", "round": "Card 6", "change": -0.3, **moves}
    luck = {"at": 2, "kind": "luck", "change": -0.2, "reason": "The wrong card came."}
    open_review(phone, game, findings("chance", {0: 0.6, 3: 0.4, 6: 0.1}, mistake, luck))
    press(phone, "Key moment")
    expect(dock(phone, "Review")).to_contain_text("Bad luck, −20%. The wrong card came.")
    press(phone, "Key moment")
    expect(dock(phone, "Review")).to_contain_text("Card 6: Costly choice, −30%. Better: Place card")
    expect(dock(phone, "Review")).to_contain_text("with no one clear cause")
    tags = phone.locator(".ukiyo-advice text")
    expect(tags).to_have_text(["Played", "Better"])
    assert_accessible(phone)
    press(phone, "Retry here")
    assert await_turn(phone)
    phone.reload()
    expect(placed(phone)).to_have_count(5)
    expect(dock(phone, "From the review")).to_contain_text("Card 6: Costly choice, −30%. Better: Place card")
    expect(tags).to_have_text(["Played", "Better"])
    with moving(phone):
        place_a_card(phone)
    expect(tags).to_have_count(0)
    press(phone, "Hide")
    expect(dock(phone, "From the review")).to_have_count(0)


def test_a_review_reads_out_only_what_was_measured_and_lists_its_moments(phone):
    game = careless_game(1)
    praise = {"at": 4, "kind": "praise", "round": "Card 5", "change": 6, "played": [game.moves[4][1]]}
    open_review(phone, game, findings("score", {0: (80, 0.25), 2: (40, 0)}, praise))
    passage = dock(phone, "Review").get_by_role("status")
    expect(passage).to_contain_text("Expected score: 80. Chance of winning: 25%. It assumes expert play.")
    expect(passage).to_contain_text("no clear mistake and 1 strong move")
    press(phone, "Step on")
    expect(passage).to_contain_text("Expected score: 80. Chance of winning: 25%. Measured 1 step back.")
    press(phone, "Step on")
    expect(passage).to_contain_text("Expected score: 40. Chance of winning: <1%.")
    press(phone, "List")
    phone.get_by_role("dialog").get_by_role("button", name="Card 5 Strong +6").click()
    expect(passage).to_contain_text("Card 5: Strong move, +6 points. Played: Place card")


@pytest.mark.slow
def test_both_lines_of_a_mistake_can_be_stepped_through(page):
    game = cranes_game(11, moves=12)
    game.play(0, "place 12 0,2 0")
    open_table(page, "ukiyo", pack=game.record()["pack"], **set_up_as(game))
    follow(page, "Review")
    dock(page, "Review").get_by_role("button", name="Costly").click()
    follow(page, "Show it")
    for line, wins in (("Played", 0), ("Better", 1)):
        press(page, line)
        expect(page.locator(".ukiyo-advice text")).to_have_text(line)
        expect(placed(page)).to_have_count(12)
        press(page, "Step on")
        expect(placed(page)).to_have_count(13)
        expect(page.get_by_text("Every task is complete.")).to_have_count(wins)
    assert_accessible(page)
    follow(page, "Review")
    expect(dock(page, "Review").get_by_role("status")).to_contain_text("Costly choice")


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
    mistake = {"at": at, "kind": "mistake", "change": -30, "played": ["done"], "better": better, **words}
    table = open_table(phone, "ringyo", **set_up_as(game))
    answers = [{"progress": 0.25, "so_far": findings("margin", {0: 4})}]
    waiting = []
    phone.route(
        "**/api/**/review", lambda route: route.fulfill(json=answers.pop()) if answers else waiting.append(route)
    )
    with phone.expect_request(lambda request: request.url.endswith("0/review") and not answers):
        phone.goto(f"/tables/{table}/review")
    expect(phone.get_by_role("progressbar", name="The coach is reviewing")).to_have_js_property("value", 0.25)
    expect(dock(phone, "Review")).to_contain_text("Expected against the target: +4.")
    expect(dock(phone, "Review")).not_to_contain_text("no clear mistake")
    waiting[0].fulfill(json=findings("margin", {0: 4, at: 4, at + 1: -26}, mistake))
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
