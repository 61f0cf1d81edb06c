"""Painting a Ringyō province: drags, and what follows when its rows get new letters."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.acts import button, control, open_pack, press, stored
from tests.browser.ukiyo.player import swipe
from zashiki.games.ringyo.pack.hexmap import read_map

MAP = " S S S\nS S S S\n"
FAVORS = [
    {"name": "Top", "hp": 1, "needs": [{"count": "trees", "at_least": 1, "rows": ["A"]}]},
    {"name": "Both", "hp": 1, "needs": [{"any_of": [{"count": "trees", "at_least": 1, "rows": ["A", "B"]}]}]},
]
GOALS = [{"name": "Low", "needs": [{"count": "farms", "at_least": 1, "rows": ["B"]}]}] * 10


def centre(page, key):
    box = control(page, key).locator(".rim").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_mouse(page, start, end, pixels):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=max(1, round((end[0] - start[0]) / pixels)))
    page.mouse.up()


def painted(page):
    return stored(page)["draft"]["province"]["map"]


@pytest.mark.parametrize("pixels", [12, 1000])
def test_a_mouse_drag_paints_its_whole_path_as_one_step(page, pixels):
    open_pack(page, "ringyo", province={"map": MAP})
    press(page, " brush=K")
    drag_mouse(page, centre(page, "hex 1,0"), centre(page, "hex 1,6"), pixels)
    assert painted(page) == " S S S\nK K K K\n"
    page.keyboard.press("Control+z")
    assert painted(page) == MAP


@pytest.mark.slow
def test_a_finger_paints_past_the_edge_and_each_drag_is_one_step(phone):
    open_pack(phone, "ringyo", province={"map": MAP})
    press(phone, " brush=K")
    control(phone, "hex 1,0").scroll_into_view_if_needed()
    swipe(phone, centre(phone, "hex 0,1"), centre(phone, "hex 1,2"))
    swipe(phone, centre(phone, "hex 1,4"), centre(phone, "hex 1,8"))
    assert painted(phone) == " K S S\nS K K K K\n"
    button(phone, "Undo").tap()
    assert painted(phone) == " K S S\nS K S S\n"


def test_a_double_click_beside_the_edge_adds_one_area(page):
    open_pack(page, "ringyo", province={"map": MAP})
    page.mouse.dblclick(*centre(page, "hex 1,8"))
    assert painted(page) == " S S S\nS S S S S\n"


def test_a_letter_paints_on_the_map_and_chooses_the_brush_elsewhere(page):
    open_pack(page, "ringyo", province={"map": MAP})
    control(page, "tab Province").press("h")
    press(page, "hex 0,1")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("M")
    assert painted(page) == " H M S\nS S S S\n"


def named_rows(page):
    draft = stored(page)["draft"]
    top, both = (favor["needs"][0] for favor in draft["favors"])
    return top["rows"], both["any_of"][0]["rows"], draft["goals"][0]["needs"][0]["rows"]


@pytest.mark.slow
def test_favors_and_goals_keep_their_land_when_the_top_row_changes(page):
    open_pack(page, "ringyo", province={"map": " S\nS S\n"}, favors=FAVORS, goals=GOALS)
    press(page, "hex −1,0")
    assert named_rows(page) == (["B"], ["B", "C"], ["C"])
    expect(page.get_by_text("The rows have new letters")).to_contain_text("“Top”, “Both” and “Low”.")
    button(page, "Undo").click()
    assert named_rows(page) == (["A"], ["A", "B"], ["B"])
    press(page, " brush=erase", "hex 0,1")
    assert named_rows(page) == ([], ["A"], ["A"])
    button(page, "1 problem").click()
    page.get_by_role("button", name="were erased from the map").click()
    page.get_by_role("region", name="Favor 1").get_by_role("button", name="Any").click()
    assert stored(page)["problems"] == []


def test_with_several_provinces_the_shared_cards_keep_their_letters_and_the_user_is_told(page):
    open_pack(page, "ringyo", province=None, provinces=[{"map": MAP}] * 2, favors=FAVORS, goals=GOALS)
    press(page, "hex −1,0")
    assert named_rows(page) == (["A"], ["A", "B"], ["B"])
    expect(page.get_by_text("those keep their letters")).to_contain_text("Check “Top”")


def test_areas_are_named_as_the_rules_name_them(page):
    picture = "    K\n S   H M\nK S   S H K\n"
    open_pack(page, "ringyo", province={"map": picture})
    for cell in read_map(picture):
        expect(control(page, f"hex {cell.row},{cell.column}").locator(".name")).to_have_text(cell.name)
