import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import announcements, assert_accessible, await_turn, moving, score_sheet, status
from tests.browser.ukiyo.player import control, expect_draft, pickable, prompt, spot, task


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

    phone.goto("/games/ukiyo/tutorial/solo")
    read("Three patterns to make")
    expect(status(phone)).to_have_text("Read on")
    move_on()
    expect(status(phone)).to_have_text("Your turn")
    with moving(phone):
        control(phone, "Place").tap()
    read("The floating square")
    move_on()

    expect(phone.locator("[data-cell]")).to_have_count(90)
    expect(phone.locator(".ukiyo-advice")).to_be_visible()
    phone.touchscreen.tap(*spot(phone, -3, -4))
    expect(prompt(phone)).to_contain_text("Move the card into the dashed frame first.")
    expect(control(phone, "Place")).to_be_disabled()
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
    read("Finish it")
    move_on()
    phone.get_by_role("button", name="Play this one out").tap()
    expect(phone).to_have_url(re.compile("/tables/"))
    assert await_turn(phone)
    lay(phone, 1, 3)
    control(phone, "Finish").tap()
    expect(score_sheet(phone)).to_contain_text("Practice game won")
    expect(score_sheet(phone)).to_contain_text("Every task is complete.")
    phone.get_by_role("button", name="Start a game").tap()
    read("New game of Ukiyo")


# For each placement that a chapter asks for: its lesson, and what the board says of that placement.
TABLE_CHAPTERS = {
    "keep": (
        {"Give up the hopeless one": "Card 16", "Choose at the last moment": "Completes task 8."},
        "8, the highest",
    ),
    "block": ({"Block it": "Blocks rival task 12.", "Break it": "Breaks rival task 6."}, "2, the only"),
    "fork": ({"Make a second": "Card 16", "Take the other": "Completes task 9."}, "9, the only"),
    "tiebreak": ({"The last word": "Completes task 8. Breaks rival task 12."}, "8, the only"),
}


@pytest.mark.parametrize("chapter", TABLE_CHAPTERS)
def test_a_chapter_of_table_play_does_what_it_says(page, chapter):
    def read_on_to(title):
        """Presses Next through the lessons to be read, and waits through the rival's turns."""
        heading, onward = page.locator(".dock h2", has_text=title), page.get_by_role("button", name="Next", exact=True)
        while True:
            expect(heading.or_(onward).first).to_be_visible()
            if heading.count():
                return
            expect(pickable(page)).to_have_count(0)
            onward.press("Enter")

    placements, ending = TABLE_CHAPTERS[chapter]
    page.goto(f"/games/ukiyo/tutorial/{chapter}")
    for title, preview in placements.items():
        read_on_to(title)
        expect(pickable(page)).to_have_count(1)
        expect(control(page, "Pass")).to_have_count(0)
        x, y, *_ = map(int, page.locator(".ukiyo-ghost").get_attribute("data-box").split())
        page.mouse.click(*spot(page, x, y))
        expect(announcements(page)).to_contain_text(preview)
        with moving(page):
            control(page, "Place").click()
    read_on_to(": done")
    expect(prompt(page)).to_contain_text(f"You kept card {ending} task complete.")
