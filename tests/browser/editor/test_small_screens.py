"""No control of the editor is covered or clipped on a small screen."""

import pytest

from tests.browser.editor.acts import add_pack, button, control, open_pack, press
from tests.browser.fit import assert_unobstructed

BAR = ("Undo", "Export", "Print", "Play")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_every_tab(page, game):
    open_pack(page, game)
    for tab in page.locator(".editor > nav button").all():
        tab.click()
        assert_unobstructed(page, *BAR)


@pytest.mark.slow
def test_a_form_with_a_problem_and_the_list_of_problems(page):
    open_pack(page, "ringyo", "#favors/1")
    control(page, "favors.0.hp").fill("")
    page.route("**/api/packs/*", lambda route: route.abort() if "Away" in route.request.post_data else route.fallback())
    button(page, "1 problem").wait_for()
    page.get_by_label("Name of the pack").fill("Away")
    page.get_by_text("kept in this browser").wait_for()
    assert_unobstructed(page, *BAR, "1 problem")
    button(page, "1 problem").click()
    assert_unobstructed(page, "Close")


def test_the_print_dialog_and_the_list_of_packs(page):
    add_pack(page, name="W" * 120)
    open_pack(page)
    press(page, "tab Switches")
    button(page, "Print").click()
    page.get_by_text("Offset the backs").click()
    assert_unobstructed(page, "Close")
    page.goto("/packs")
    button(page, "Import a file").wait_for()
    assert_unobstructed(page)
