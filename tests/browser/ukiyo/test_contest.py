"""Rivals' tasks on the board, the turning of the last cards, and finishing a solo game."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_fits, assert_unobstructed
from tests.browser.harness import CASUAL, PERSON, announcements, assert_accessible, open_table, score_sheet
from tests.browser.ukiyo.player import (
    ALWAYS,
    FOUR_ACORNS,
    control,
    expect_draft,
    open_solo,
    pack_with,
    place,
    placed,
    prompt,
    spot,
    task,
)

TWO_ACORNS = FOUR_ACORNS | {"length": 2}
# Keeps each different thing that the board shows, so that a slow machine cannot miss one.
WATCH = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.seen = [];
  new MutationObserver(() => {
    const now = [
      document.querySelector(".ukiyo-notice h2, .ukiyo-prompt:not(:has(~ .ukiyo-notice)) strong")?.textContent,
      all(".face-down").length,
      all(".ukiyo-lit").map((lit) => lit.dataset.task).join(),
      all(".ukiyo-seats .winner").length,
    ];
    if (String(now) !== String(seen.at(-1))) seen.push(now);
  }).observe(document.querySelector(".board-root"), {subtree: true, childList: true, characterData: true});
}"""
# Presses Enter as soon as the tie-break is explained, so that the test need not race the notice.
READ_AND_SKIP = """() => new MutationObserver((_, observer) => {
  const words = document.querySelector(".ukiyo-notice, .toast");
  if (!words) return;
  observer.disconnect();
  window.explained = {text: words.textContent, blocking: !document.querySelector(".ukiyo-pass")};
  if (!explained.blocking) return;
  dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
  setTimeout(() => (explained.skipped = !words.isConnected));
}).observe(document.body, {subtree: true, childList: true})"""


def open_late(page, tasks, first):
    """You hold cards 6 and 7, and are to move. Card 13 shows AAC over BSS: if the rival started, he has placed it."""
    order = (
        [(1, 8), (2, 9), (3, 10), (4, 11), (5, 12)]
        if first == 0
        else [(8, 1), (9, 2), (10, 3), (11, 4), (12, 5), (13,)]
    )
    moves = [[int(card > 7), f"place {card} 0,0 0"] for cards in order for card in cards]
    deal = {"first": first, "hands": [list(range(1, 8)), list(range(8, 15))]}
    open_table(page, "ukiyo", (PERSON, CASUAL), pack=pack_with(tasks), deal=deal, moves=moves)


def try_card(page, card, x, y):
    page.keyboard.press("Escape")
    page.locator(f"[data-pick='{card}']").press("Enter")
    page.keyboard.press("Escape")
    page.mouse.click(*spot(page, x, y))
    expect_draft(page, x, y)


def test_a_rivals_task_is_drawn_and_the_preview_says_what_a_card_does_to_it(phone):
    # Card 12 is on top, with CAS over CBB. Card 6 shows CSC over AAB.
    butterflies = {"kind": "line", "symbol": "butterfly", "length": 3, "direction": "straight"}
    open_late(
        phone, {7: {"kind": "shape", "rows": ["C"]}, 14: butterflies, 15: TWO_ACORNS | {"symbol": "crane"}}, first=0
    )
    expect(prompt(phone)).to_contain_text("Task 15 holds, and may beat your 7.")
    expect(phone.locator(".ukiyo-lit.rival[data-task='15']")).to_be_visible()
    expect(phone.locator(".ukiyo-lit.contested[data-task='7']")).to_be_visible()
    expect(phone.locator(".ukiyo-near[data-task='14'] .ukiyo-tile.butterfly")).to_have_count(1)
    expect(task(phone, 14)).to_be_visible()
    expect(task(phone, 14)).to_contain_text("2 of 3One card away")
    assert_fits(phone)
    assert_unobstructed(phone, "Place")
    assert_accessible(phone)

    try_card(phone, 6, -2, 0)
    expect(task(phone, 6)).to_have_attribute("data-state", "given-up")
    expect(prompt(phone)).to_contain_text("Completes rival task 14.")
    expect(phone.locator(".ukiyo-lit.rival[data-task='14']")).to_be_visible()
    try_card(phone, 6, 0, 0)
    expect(announcements(phone)).to_contain_text("Breaks rival task 15, but one card can mend that.")
    expect(task(phone, 7)).to_contain_text("15 may beat it")
    expect(phone.locator(".ukiyo-lit.rival")).to_have_count(0)


@pytest.mark.slow
def test_the_last_cards_are_turned_one_at_a_time_and_only_once(page):
    page.emulate_media(reduced_motion="no-preference")
    open_late(page, {7: TWO_ACORNS, 14: TWO_ACORNS | {"symbol": "sakura"}}, first=1)
    page.keyboard.press("c")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    expect_draft(page, 0, -2)
    page.evaluate(WATCH)
    place(page)
    expect(score_sheet(page)).to_be_visible()
    assert page.evaluate("seen")[-6:] == [
        ["Now the last cards are turned.", 2, "", 0],
        ["You kept card 7.", 1, "", 0],
        ["You kept card 7: complete.", 1, "7", 0],
        ["Casual bot kept card 14.", 0, "", 0],
        ["Casual bot kept card 14: complete.", 0, "14", 0],
        ["Casual bot kept card 14, the highest task complete.", 0, "7,14", 1],
    ]
    page.reload()
    expect(task(page, 7)).to_contain_text("Beaten by 14")
    assert page.locator("[data-climax]").count() == 0


@pytest.mark.parametrize("motion", [pytest.param("no-preference", marks=pytest.mark.slow), "reduce"])
def test_a_tie_break_is_explained_before_it_starts(phone, motion):
    phone.emulate_media(reduced_motion=motion)
    open_late(phone, {}, first=1)
    phone.evaluate(READ_AND_SKIP)
    phone.keyboard.press("c")
    place(phone)
    expect(control(phone, "Pass")).to_be_visible()
    explanation = "Each player may now place their last card, or pass: you, then Casual bot."
    read = phone.evaluate("explained")
    assert explanation in read["text"]
    assert read["blocking"] == (motion != "reduce")
    if read["blocking"]:
        phone.wait_for_function("() => 'skipped' in explained")
        assert phone.evaluate("explained.skipped")
        expect(announcements(phone)).to_contain_text(explanation)
    expect(placed(phone)).to_have_count(12)


def test_a_won_challenge_is_finished_in_one_press(page):
    open_solo(page, "place 1 0,0 0", task=ALWAYS | {"at_least": 2})
    expect(control(page, "Place")).to_be_visible()
    page.keyboard.press("ArrowDown")
    place(page)
    expect(announcements(page)).to_contain_text("Every task holds.")
    control(page, "Finish").click()
    expect(score_sheet(page)).to_contain_text("The task is complete.")
    expect(placed(page)).to_have_count(15)
