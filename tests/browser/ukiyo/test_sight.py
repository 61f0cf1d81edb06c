"""What the board shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, assert_accessible, await_turn, open_table
from tests.browser.ukiyo.player import control, open_duel, open_solo, pack_with, pickable, place, prompt, spot, task
from tests.games.ukiyo.test_guide import EVERY_KIND

FIRST = "place 1 0,0 0"


def test_a_task_lights_up_and_warns_before_it_is_broken(page):
    open_solo(page, FIRST)
    lit = page.locator(".ukiyo-lit[data-task='16']")
    expect(task(page, 16)).to_contain_text("A line of 4 acorns2 of 4")
    expect(lit).to_have_count(0)
    page.mouse.click(*spot(page, 2, -1))
    expect(task(page, 16)).to_contain_text("Completes")
    place(page)
    expect(task(page, 16)).to_have_attribute("data-state", "held")
    cord, first, last = (
        found.bounding_box() for found in (lit, page.locator("[data-cell='0,0']"), page.locator("[data-cell='3,0']"))
    )
    assert cord["x"] < first["x"] < cord["x"] + first["width"] / 2
    assert last["x"] + last["width"] < cord["x"] + cord["width"] < last["x"] + 1.5 * last["width"]
    page.mouse.click(*spot(page, 0, 0))
    expect(prompt(page)).to_contain_text("Breaks task 16.")
    expect(lit).to_have_count(0)


def test_the_room_left_is_shown_and_shrinks(page):
    open_solo(page, FIRST)
    expect(page.locator("[data-cell]")).to_have_count(90)
    page.mouse.click(*spot(page, 3, 4))
    place(page)
    expect(page.locator("[data-cell]")).to_have_count(36)


def test_a_tapped_task_shows_what_it_lacks_and_what_it_means(phone):
    open_solo(phone, FIRST)
    task(phone, 16).tap()
    expect(prompt(phone)).to_contain_text("A line of 4 acorns. Now: 2 of 4.")
    expect(phone.locator(".ukiyo-wanted")).to_have_count(2)
    control(phone, "Rules for this").tap()
    expect(phone.get_by_role("dialog", name="Task 16")).to_contain_text("a row, a column or a diagonal")


def test_played_and_unseen_cards_can_be_looked_up(phone):
    open_duel(phone, CASUAL, rounds=2)
    control(phone, "7 unseen").tap()
    unseen, played = (phone.locator(".ukiyo-card-list").nth(index).locator(".ukiyo-number") for index in (0, 1))
    expect(unseen).to_have_text([f"Task {card}" for card in range(10, 17)])
    expect(played).to_have_text([f"Task {card}" for card in (9, 2, 8, 1)])
    assert_accessible(phone)


def test_every_kind_of_task_has_a_picture_of_its_own(page):
    open_table(page, "ukiyo", pack=pack_with(dict(enumerate(EVERY_KIND, 1))), options={"tasks": list(range(1, 14))})
    pictures = page.locator(".ukiyo-challenge .ukiyo-picture:has(.ukiyo-tile)")
    expect(pictures).to_have_count(len(EVERY_KIND))
    drawn = pictures.evaluate_all("(pictures) => pictures.map((picture) => picture.innerHTML)")
    assert len(set(drawn)) == len(EVERY_KIND)
    assert not any("undefined" in picture or "NaN" in picture for picture in drawn)
    task(page, 13).click()
    control(page, "Rules for this").click()
    expect(page.locator(".ukiyo-meaning")).to_have_count(3)


@pytest.mark.parametrize(
    ("device", "scheme"), [("phone", "light"), ("phone", "dark"), ("desktop", "light"), ("desktop", "dark")]
)
def test_all_that_is_needed_is_on_screen_and_accessible(visit, device, scheme):
    page = visit(device, scheme=scheme)
    pack = pack_with(dict(enumerate(EVERY_KIND, 1)))
    hands = [list(range(1, 8)), list(range(8, 15))]
    tables = [
        {"options": {"tasks": [1, 7, 11, 13]}},
        {"seats": (PERSON, CASUAL), "deal": {"first": 0, "hands": hands}},
    ]
    for setup in tables:
        open_table(page, "ukiyo", pack=pack, **setup)
        assert await_turn(page)
        pickable(page).last.click()
        boxes = page.locator(".board-ukiyo :is(button, .ukiyo-tableau):visible").evaluate_all(
            "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"
        )
        screen = page.viewport_size
        assert len(boxes) > 12
        for box in boxes:
            assert 0 <= box["left"] <= box["right"] - 24 <= screen["width"] - 24
            assert 0 <= box["top"] <= box["bottom"] - 24 <= screen["height"] - 24
        assert_accessible(page)
