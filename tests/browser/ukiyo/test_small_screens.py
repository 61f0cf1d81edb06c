"""With each panel open and at each small size, the tableau stays playable and no control is covered or clipped."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import each_small_screen, obstructions
from tests.browser.harness import CASUAL, PERSON, await_turn, open_table, score_sheet
from tests.browser.shell.acts import careless_game, findings, press, set_up_as
from tests.browser.ukiyo.player import open_duel, pickable

pytestmark = pytest.mark.slow

REASON = "It brings your task nearer, and leaves the corner free for a card that you cannot use. " * 3
SMALLEST_TABLEAU = 195
"""Pixels. The room is ten cells high at most, so a cell is then over 18."""


def assert_playable(page, *in_sight):
    faults = []
    for size in each_small_screen(page):
        faults += [f"{size}: {fault}" for fault in obstructions(page, *in_sight)]
        side = page.locator(".ukiyo-tableau").bounding_box()["height"]
        faults += [f"{size}: the tableau is {side} px"] * (side < SMALLEST_TABLEAU)
    assert not faults, "\n".join(faults)


def ask_for_a_hint(page, move):
    page.route("**/hint", lambda route: route.fulfill(json={"moves": [move], "reason": REASON}))
    press(page, "Hint")
    expect(page.get_by_role("button", name="Play it")).to_be_visible()


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_hint(page, players):
    options = {"tasks": [13, 14, 15, 16]} if players == 1 else {"match": players}
    game = careless_game(players, moves=0, **options)
    while game.to_move != [0] or not game.moves:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    setup = set_up_as(game)
    open_table(page, "ukiyo", [PERSON, *[CASUAL] * (players - 1)], **setup | {"options": options})
    assert await_turn(page)
    ask_for_a_hint(page, game.legal_moves(0)[-1])
    assert_playable(page, "Play it", "Hide", "Place", "Turn")


def test_a_hint_in_the_tie_break(page):
    open_duel(page, CASUAL, rounds=6)
    assert await_turn(page)
    ask_for_a_hint(page, "pass")
    assert_playable(page, "Play it", "Pass", "Place")


def test_a_lesson(page):
    page.goto("/games/ukiyo/tutorial/solo")
    for name in ("Next", "Do it for me", "Next"):
        press(page, name)
    expect(page.get_by_role("heading", name="Cover what is in the way")).to_be_visible()
    assert_playable(page, "Do it for me", "Start again", "Place")


@pytest.mark.parametrize("players", [1, 2])
def test_the_score_sheet_and_a_review(page, players):
    options = {"tasks": [13, 14, 15, 16]} if players == 1 else {}
    game = careless_game(players, **options)
    open_table(page, "ukiyo", [PERSON, CASUAL][:players], **set_up_as(game))
    expect(score_sheet(page)).to_be_visible()
    assert_playable(page, "Play again", "Review", "Close")
    seat, move = game.moves[2]
    moment = {"at": 2, "kind": "mistake", "change": -0.3, "played": [move], "reason": REASON, "shortfall": REASON}
    review = findings("chance", {0: 0.6, 3: 0.3}, moment | {"better": game.after(2).legal_moves(seat)[-1:]})
    page.route("**/api/**/review", lambda route: route.fulfill(json=review))
    page.get_by_role("link", name="Review").click()
    press(page, "Key moment")
    expect(page.locator(".ukiyo-advice")).to_be_visible()
    assert_playable(page, "Step on", "Step back", "Retry here", "Show it", "Key moment")


def test_the_curtain(page):
    seats = [{"name": name} for name in ("Bartholomew Featherstone", "محمد عبد الله", "Me", "W" * 24)]
    open_table(page, "ukiyo", seats, **set_up_as(careless_game(4, moves=5)))
    expect(page.get_by_role("button", name="Look at the table")).to_be_visible()
    assert_playable(page, "Look at the table")
    page.get_by_role("button", name="I am").click()
    expect(pickable(page).first).to_be_visible()
    assert_playable(page, "Place")


def test_a_long_name_leaves_the_other_seats_their_room(phone):
    open_table(phone, "ukiyo", [{"name": "W" * 24}, {"name": "Ben"}, {"name": "Aiko"}])
    press(phone, "Look at the table")
    fits = "(seat) => seat.scrollWidth <= seat.clientWidth"
    assert [seat.evaluate(fits) for seat in phone.locator(".ukiyo-seats li").all()] == [True] * 3
