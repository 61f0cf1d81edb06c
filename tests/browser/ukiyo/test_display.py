"""What the board shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_fits
from tests.browser.harness import CASUAL, PERSON, assert_accessible, await_turn, open_table
from tests.browser.ukiyo.player import (
    control,
    expect_draft,
    open_duel,
    open_solo,
    pack_with,
    pickable,
    place,
    placed,
    prompt,
    spot,
    task,
)
from tests.games.ukiyo.test_guide import EVERY_KIND
from zashiki.games.ukiyo.pack.symbols import SYMBOLS

FIRST = "place 1 0,0 0"
PIXELS = """(images) => Promise.all(images.map(async (image) => {
  const canvas = new OffscreenCanvas(8, 8).getContext("2d");
  await image.decode();
  canvas.drawImage(image, 0, 0, 8, 8);
  return [...canvas.getImageData(0, 0, 8, 8).data];
}))"""


def cells_under(mark):
    """The left, top, width and height of something drawn on the tableau, in cells."""
    box = mark.evaluate("(mark) => { const { x, y, width, height } = mark.getBBox(); return [x, y, width, height]; }")
    return [round(length / 100) for length in box]


def test_a_task_lights_up_and_warns_before_it_is_broken(page):
    open_solo(page, FIRST)
    lit = page.locator(".ukiyo-lit[data-task='16']")
    expect(task(page, 16)).to_contain_text("A line of 4 acorns2 of 4")
    expect(lit).to_have_count(0)
    page.mouse.click(*spot(page, 2, -1))
    expect(task(page, 16)).to_contain_text("Completes")
    place(page)
    expect(task(page, 16)).to_have_attribute("data-state", "held")
    assert cells_under(lit) == [0, 0, 4, 1]
    page.mouse.click(*spot(page, 0, 0))
    expect(prompt(page)).to_contain_text("Breaks task 16.")
    expect(lit).to_have_count(0)


def test_a_hint_is_laid_on_the_table_to_be_confirmed(page):
    page.route("**/hint", lambda route: route.fulfill(json={"moves": ["place 2 -3,2 90"], "reason": "Why not?"}))
    open_solo(page, FIRST)
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("Place card 2 upright at the bottom left.").first).to_be_visible()
    expect_draft(page, -3, 2, turn=90)
    control(page, "Move right").click()
    expect(page.locator(".ukiyo-ghost")).to_have_attribute("data-box", "-3 2 2 3")
    expect(placed(page)).to_have_count(1)


@pytest.mark.parametrize(("motion", "falls"), [("no-preference", 1), ("reduce", 0)])
@pytest.mark.slow
def test_a_rival_card_is_marked_and_falls_into_place_unless_motion_is_reduced(page, motion, falls):
    page.emulate_media(reduced_motion=motion)
    open_duel(page, CASUAL, rounds=1)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.falls = 0;
        SVGElement.prototype.animate = function (...given) { window.falls += 1; return animate.apply(this, given); };
    }""")
    page.keyboard.press("c")
    place(page)
    expect(placed(page)).to_have_count(4)
    assert page.evaluate("window.falls") == falls
    box = placed(page).last.get_attribute("data-box")
    assert cells_under(page.locator(".ukiyo-last")) == [int(length) for length in box.split()]


@pytest.mark.slow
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
    kinds = EVERY_KIND[1:]
    open_table(page, "ukiyo", pack=pack_with(dict(enumerate(EVERY_KIND, 1))), options={"tasks": list(range(2, 17))})
    pictures = page.locator(".ukiyo-challenge .ukiyo-picture:has(.ukiyo-tile)")
    expect(pictures).to_have_count(len(kinds))
    drawn = pictures.evaluate_all("(pictures) => pictures.map((picture) => picture.innerHTML)")
    assert len(set(drawn)) == len(kinds)
    assert not any("undefined" in picture or "NaN" in picture for picture in drawn)
    expect(task(page, 6).get_by_role("img")).to_have_accessible_name("Shape: crane, anything, acorn.")
    task(page, 13).click()
    control(page, "Rules for this").click()
    expect(page.locator(".ukiyo-meaning")).to_have_count(3)


@pytest.mark.parametrize(("screen", "scheme"), [("phone", "light"), ("page", "dark")], indirect=["screen"])
def test_all_that_is_needed_is_on_screen_and_accessible(screen, scheme):
    page = screen
    page.emulate_media(color_scheme=scheme)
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
        size = page.viewport_size
        assert len(boxes) > 12
        for box in boxes:
            assert 0 <= box["left"] <= box["right"] - 24 <= size["width"] - 24
            assert 0 <= box["top"] <= box["bottom"] - 24 <= size["height"] - 24
        assert_accessible(page)


def test_a_tasks_progress_is_not_cut_short_on_a_phone(phone):
    open_table(phone, "ukiyo", pack=pack_with(dict(enumerate(EVERY_KIND, 1))), options={"tasks": [1, 7, 11, 13]})
    progress = phone.locator(".ukiyo-status", has_text="0 rows, 0 columns")
    expect(progress).to_be_visible()
    assert progress.evaluate("(line) => line.scrollWidth <= line.clientWidth")
    assert progress.evaluate("(line) => line.scrollHeight <= line.clientHeight + 1")
    assert_fits(phone)


def test_each_symbol_is_drawn_as_a_picture_of_its_own(page):
    open_solo(page, FIRST)
    drawn = placed(page).locator("image").evaluate_all(PIXELS)
    first_alike = [drawn.index(pixels) for pixels in drawn]
    assert first_alike == [0, 0, 2, 3, 4, 4]  # AAC over BSS
    assert all(any(pixels) for pixels in drawn)
    top_corners = [(pixels[3], pixels[31]) for pixels in drawn]
    assert max(map(max, top_corners)) < 128, "A symbol has something behind it."
    red, green, blue = bytes.fromhex(SYMBOLS["A"].tint[1:])
    expect(placed(page).locator(".ukiyo-tile rect").first).to_have_css("fill", f"rgb({red}, {green}, {blue})")
