"""Playing any legal move, in each of the three ways."""

import random

from playwright.sync_api import expect

from tests.browser.harness import await_turn, moving, score_sheet
from tests.browser.ukiyo.player import anywhere, control, pickable, place


def by_mouse(page, chance):
    pickable(page).first.click()
    page.mouse.click(*anywhere(page, chance))
    control(page, "Turn").click()
    place(page)


def by_touch(page, chance):
    pickable(page).first.tap()
    page.touchscreen.tap(*anywhere(page, chance))
    control(page, "Turn").tap()
    with moving(page):
        control(page, "Place").tap()


def by_keyboard(page, chance):
    for key in ["c", "r", *chance.choices(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"], k=3)]:
        page.keyboard.press(key)
    with moving(page):
        page.keyboard.press("Enter")


def play_out(page, turn):
    """Returns how many turns that took."""
    chance, turns = random.Random(1), 0
    while await_turn(page):
        turn(page, chance)
        turns += 1
    expect(score_sheet(page)).to_be_visible()
    return turns
