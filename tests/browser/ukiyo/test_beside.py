"""Beside a table: correcting a copy, and keeping it whatever happens to its pack."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.editor.acts import add_pack
from tests.browser.fit import assert_unobstructed
from tests.browser.harness import assert_accessible

SETUP = "/games/ukiyo/beside"
MOVES = ["place 4 0,0 0", "place 5 0,4 0", "place 6 3,0 90", "place 8 2,2 0"]
"""The second does not touch the first."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, number, within=".dock"):
    return page.locator(within).get_by_role("button", name=f"Card {number}:")


def keep(page, pack=None, tasks=(1, 2, 3), moves=MOVES, turned_up=None):
    """Stores a game as the first release did."""
    page.goto("/")
    game = {"options": {"tasks": tasks}, "moves": moves, "turned_up": turned_up}
    for key, value in {f"beside.{pack or 'ukiyo'}": game, "pack.ukiyo": pack}.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"zashiki.1.{key}", json.dumps(value)])
    page.goto(SETUP)


def kept_moves(page, pack="ukiyo"):
    return json.loads(page.evaluate(f"localStorage['zashiki.1.beside.{pack}']"))["moves"]


@pytest.mark.slow
def test_correcting_an_earlier_card_keeps_the_later_ones(phone):
    keep(phone)
    button(phone, "Carry on").tap()
    button(phone, "Correct").tap()
    assert_unobstructed(phone)
    card(phone, 5, "dialog").tap()
    button(phone, "Another card").tap()
    expect(card(phone, 9)).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("3 cards taken off.")).to_be_visible()
    assert_unobstructed(phone, "Put back")
    assert_accessible(phone)
    card(phone, 9).tap()
    expect(phone.locator(".dock")).to_contain_text("Card 9")
    phone.keyboard.press("r")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("2 cards taken off.")).to_be_visible()
    button(phone, "Put back").tap()
    expect(button(phone, "Put back")).to_have_count(0)
    first, corrected, *rest = kept_moves(phone)
    assert (first, corrected.split()[1], rest) == (MOVES[0], "9", MOVES[2:])


@pytest.mark.slow
def test_begin_asks_before_it_replaces_a_game(page):
    keep(page)
    page.get_by_label("Challenge").select_option(label="1 · Easy")
    assert_unobstructed(page, "Begin")
    button(page, "Begin").click()
    button(page, "Keep it").click()
    assert kept_moves(page) == MOVES
    button(page, "Begin").click()
    button(page, "Replace it").click()
    expect(page.get_by_text("Which card came first?")).to_be_visible()


@pytest.mark.slow
def test_a_placement_that_the_pack_now_forbids_is_asked_for_again(page):
    pack = add_pack(page, rules={"must_touch": True})
    keep(page, pack)
    button(page, "Carry on").click()
    expect(page.get_by_text("Placement 2 is not allowed, so enter it again. A card must overlap")).to_be_visible()
    assert kept_moves(page, pack) == MOVES
    assert_unobstructed(page)


def test_a_game_whose_pack_has_a_problem_is_still_listed(page):
    keep(page, add_pack(page, name="Box", cards=[]))
    expect(page.get_by_text("Last time with Box: tasks 1, 2 and 3, with 4 cards placed.")).to_be_visible()
    expect(page.get_by_role("link", name="Mend the pack")).to_be_visible()
    page.get_by_label("Challenge").select_option(label="1 · Easy")
    button(page, "Begin").click()
    expect(page.get_by_text("Which card came first?")).to_be_visible()


@pytest.mark.slow
def test_it_opens_on_a_newly_entered_pack_until_another_is_chosen(page):
    add_pack(page, name="Box")
    page.goto(SETUP)
    chosen = page.get_by_label("Pack").locator("option:checked")
    expect(chosen).to_have_text("Box")
    page.get_by_label("Pack").select_option(label="Zashiki standard")
    expect(page.get_by_text("The cards below are ours")).to_be_visible()
    page.reload()
    expect(chosen).to_have_text("Zashiki standard")


@pytest.mark.slow
def test_advice_keeps_coming_after_undo_and_a_reload(phone):
    keep(phone, tasks=list(range(1, 14)), moves=["place 14 0,0 0"], turned_up=15)
    button(phone, "Carry on").tap()
    button(phone, "Best placement").tap()
    button(phone, "Place it there").tap()
    expect(card(phone, 16)).to_be_visible()
    button(phone, "Undo").tap()
    expect(button(phone, "Place it there")).to_be_visible()
    phone.reload()
    expect(button(phone, "Place it there")).to_be_visible()
    assert_unobstructed(phone, "Place it there", "Another card")
