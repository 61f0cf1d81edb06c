import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, await_turn, moving, score_sheet
from tests.browser.ukiyo.player import control, expect_draft, placed, spot, task


def lay(phone, x, y, turn=0):
    width, height = (2, 3) if turn % 180 else (3, 2)
    for _ in range(turn // 90):
        control(phone, "Turn").tap()
    # A tap on the card itself would turn it, so it is taken back first.
    phone.keyboard.press("Escape")
    phone.touchscreen.tap(*spot(phone, x, y, width, height))
    expect_draft(phone, x, y, turn)
    with moving(phone):
        control(phone, "Place").tap()


@pytest.mark.slow
def test_the_tutorial_corrects_resumes_and_can_be_won(phone):
    def read(title):
        expect(phone.get_by_role("heading", name=title)).to_be_visible()

    def move_on():
        phone.get_by_role("button", name="Next", exact=True).tap()

    phone.goto("/games/ukiyo/tutorial")
    read("Three patterns to make")
    move_on()
    with moving(phone):
        control(phone, "Place").tap()
    read("The floating square")
    move_on()

    expect(phone.locator("[data-cell]")).to_have_count(90)
    expect(phone.locator(".ukiyo-advice")).to_be_visible()
    phone.touchscreen.tap(*spot(phone, -3, -4))
    control(phone, "Place").tap()
    expect(phone.get_by_text("Move the card into the dashed frame first.").first).to_be_visible()
    expect(placed(phone)).to_have_count(1)
    lay(phone, 2, -1)
    expect(task(phone, 1)).to_have_attribute("data-state", "held")

    phone.reload()
    read("Turn a card")
    assert_accessible(phone)
    lay(phone, 1, 2, turn=90)
    expect(task(phone, 2)).to_have_attribute("data-state", "held")
    lay(phone, 3, 3)
    expect(phone.locator("[data-cell]")).to_have_count(36)

    read("Only the end counts")
    lay(phone, 3, 1)
    read("Look ahead")
    move_on()
    read("With other players")
    move_on()
    phone.get_by_role("button", name="Play this one out").tap()
    expect(phone).to_have_url(re.compile("/tables/"))
    assert await_turn(phone)
    lay(phone, 1, 3)
    while await_turn(phone):
        lay(phone, 3, 1)
    expect(score_sheet(phone)).to_contain_text("Practice game won")
    expect(score_sheet(phone)).to_contain_text("Every task is complete.")
    phone.get_by_role("button", name="Start a game").tap()
    read("New game of Ukiyo")
