"""Trying a card out: nothing is played until it is confirmed."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, announcements, moving
from tests.browser.shell.acts import press
from tests.browser.ukiyo.player import (
    control,
    draft,
    expect_draft,
    middle,
    open_duel,
    open_solo,
    pickable,
    place,
    placed,
    spot,
    swipe,
    task,
)

FIRST = "place 1 0,0 0"


def test_a_card_follows_the_mouse_turns_and_snaps(page):
    open_solo(page, FIRST)
    x, y = spot(page, -2, -3)
    page.mouse.move(x + 9, y - 9)
    expect_draft(page, -2, -3)
    page.mouse.move(*spot(page, 2, 2))
    expect_draft(page, 2, 2)
    page.mouse.move(*spot(page, 2, 2, width=2, height=3))
    page.mouse.wheel(0, 100)
    expect_draft(page, 2, 2, turn=90)
    page.mouse.down()
    page.mouse.up()
    page.mouse.move(x, y)
    expect_draft(page, 2, 2, turn=90)
    expect(placed(page)).to_have_count(1)
    place(page)
    expect(placed(page).last).to_have_attribute("data-box", "2 2 2 3")


def test_four_turns_come_full_circle_even_in_a_corner(page):
    open_solo(page, FIRST)
    page.mouse.click(*spot(page, 3, 4))
    page.keyboard.press("r")
    expect(draft(page)).to_have_attribute("data-turn", "90")
    for _ in range(3):
        page.keyboard.press("r")
    expect_draft(page, 3, 4)
    page.keyboard.press("Shift+R")
    expect(draft(page)).to_have_attribute("data-turn", "270")


def test_a_double_click_does_not_play(page):
    open_solo(page, FIRST)
    corner = page.locator("[data-cell='5,5']").bounding_box()
    page.mouse.dblclick(corner["x"] + corner["width"] - 2, corner["y"] + corner["height"] - 2)
    page.keyboard.press("r")
    place(page)
    expect(placed(page)).to_have_count(2)
    expect(placed(page).last).not_to_have_attribute("data-turn", "0")


def test_a_card_is_dragged_from_the_hand_and_swapped_in_place(page):
    open_duel(page, CASUAL, rounds=1)
    page.mouse.move(*middle(pickable(page).nth(1)))
    page.mouse.down()
    page.mouse.move(*spot(page, -3, 2), steps=4)
    page.mouse.up()
    expect_draft(page, -3, 2)
    expect(draft(page)).to_have_attribute("data-card", "3")
    pickable(page).first.click()
    expect(draft(page)).to_have_attribute("data-card", "2")
    expect_draft(page, -3, 2)
    pickable(page).first.click()
    expect(draft(page)).to_have_count(0)


def test_a_finger_drags_taps_to_turn_and_nudges_but_never_plays(phone):
    open_solo(phone, FIRST)
    x, y = spot(phone, 0, 3)
    swipe(phone, middle(pickable(phone)), (x, y + 44))
    expect_draft(phone, 0, 3)
    swipe(phone, (x, y), spot(phone, -2, -2))
    expect_draft(phone, -2, -2)
    for _ in range(2):
        phone.touchscreen.tap(*spot(phone, -2, -2))
    expect_draft(phone, -2, -2, turn=180)
    control(phone, "Move right").tap()
    control(phone, "Move up").tap()
    expect_draft(phone, -1, -3, turn=180)
    swipe(phone, middle(control(phone, "Place")), (x, 60))
    phone.goto(phone.url)
    expect(placed(phone)).to_have_count(1)


def test_a_tap_straight_after_a_quick_drag_counts(phone):
    open_solo(phone, FIRST)
    turn = middle(control(phone, "Turn"))
    swipe(phone, spot(phone, -3, 0), spot(phone, 3, 0))
    phone.touchscreen.tap(*turn)
    expect(draft(phone)).to_have_attribute("data-turn", "90")


def test_the_keyboard_reaches_a_card_and_hears_where_it_is(page):
    open_solo(page, FIRST)
    while not pickable(page).evaluate("(card) => card === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    tableau = page.get_by_role("application", name="Tableau")
    expect(tableau).to_be_focused()
    assert "Row 5, from column 4: acorn, acorn, crane." in page.locator("#ukiyo-tableau-words").inner_text()
    for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    expect(announcements(page)).to_contain_text(
        "Card 2 on rows 4 to 5, columns 6 to 8: crane, sakura, crane above acorn, acorn, butterfly. Completes task 16."
    )
    page.keyboard.press("r")
    expect(announcements(page)).to_contain_text("acorn, crane above acorn, sakura above butterfly, crane.")
    page.keyboard.press("Escape")
    expect(draft(page)).to_have_count(0)
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    with moving(page):
        page.keyboard.press("Enter")
    expect(announcements(page)).to_contain_text("Card 3 was turned up.")
    expect(tableau).to_be_focused()


def test_a_card_stops_at_the_edge_of_the_room_and_says_so(page):
    open_solo(page, FIRST)
    page.mouse.click(*spot(page, -3, 0))
    page.keyboard.press("ArrowLeft")
    expect(announcements(page)).to_contain_text("There is no more room that way.")
    expect_draft(page, -3, 0)


def test_a_card_that_must_touch_snaps_to_where_it_does(page):
    open_solo(page, FIRST, must_touch=True)
    page.mouse.click(*spot(page, 0, 4))
    expect_draft(page, 0, 2)


def test_keys_work_after_a_click_elsewhere(page):
    open_solo(page, FIRST)
    page.route("**/hint", lambda route: route.fulfill(json={"moves": ["place 2 1,1 0"], "reason": "Why not?"}))
    press(page, "Hint")
    expect_draft(page, 1, 1)
    page.keyboard.press("ArrowLeft")
    expect_draft(page, 0, 1)
    press(page, "Rules")
    page.get_by_role("dialog").press("r")
    press(page, "Close")
    page.keyboard.press("ArrowDown")
    expect_draft(page, 0, 2)
    task(page, 16).click()
    with moving(page):
        page.keyboard.press("Enter")
    expect(placed(page).last).to_have_attribute("data-box", "0 2 3 2")


@pytest.mark.parametrize(
    ("key", "code", "turn"), [("R", "KeyR", 90), ("к", "KeyR", 90), ("r", "KeyO", 90), ("p", "KeyR", 0)]
)
def test_r_turns_with_caps_lock_and_on_any_layout(page, key, code, turn):
    open_solo(page, FIRST)
    page.keyboard.press("c")
    page.dispatch_event("body", "keydown", {"key": key, "code": code})
    expect(draft(page)).to_have_attribute("data-turn", str(turn))
