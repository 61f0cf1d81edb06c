"""What the page shows of finished games, and where it leads from them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, await_turn, open_table, score_sheet
from tests.browser.shell.acts import careless_game, follow, place_a_card, press, set_up_as
from tests.browser.shell.test_table import ALWAYS, pack_with
from tests.browser.shell.test_transfer import bring_in, panel

LINES_OF_NAME = """(element) => {
  const range = new Range();
  range.setStart(element.lastChild, 0);
  range.setEnd(element.lastChild, 24);
  return new Set([...range.getClientRects()].map(({top}) => top)).size;
}"""


@pytest.mark.slow
def test_next_challenge_resumes_one_under_way_with_an_own_pack(page):
    pack = pack_with({16: ALWAYS}) | {"challenges": [{"tier": "easy", "tasks": [16]}] * 2}
    begun = open_table(page, "ukiyo", pack=pack, options={"challenge": 2})
    open_table(page, "ukiyo", pack=pack, options={"challenge": 1})
    while await_turn(page):
        place_a_card(page)
    press(page, "Next challenge")
    page.wait_for_url(f"**/tables/{begun}")


@pytest.mark.slow
def test_the_longest_name_is_never_broken_on_a_phones_score_sheet(phone):
    name = "Wolfeschlegelsteinhausen"
    open_table(phone, "ukiyo", [{"name": "Ben"}, {"name": name}], **set_up_as(careless_game(2)))
    for role in ("heading", "columnheader"):
        assert score_sheet(phone).get_by_role(role, name=name).evaluate(LINES_OF_NAME) == 1
    assert_accessible(phone)


def test_the_start_pages_ringyo_best_has_its_mark_of_help(page):
    result = {"winners": [], "scores": [77], "target": 128}
    summary = {"players": 1, "seats": [{"name": "You", "bot": None}], "options": {}, "hinted": True, "result": result}
    entry = {"kind": "result", "id": "0" * 16, "game": "ringyo", "pack": None, "daily": None, "summary": summary}
    entry["finished"] = "2026-03-04T12:00:00Z"
    page.goto("/history")
    bring_in(page, f'{{"zashiki":"everything","format":1}}\n{json.dumps(entry)}\n{{"kind":"end"}}'.encode())
    expect(panel(page)).to_contain_text("Added 1 result.")
    follow(page, "Zashiki")
    follow(page, "Best 77 HP, with help")
    expect(page.get_by_role("row", name="4 Mar 2026")).to_contain_text("with help")
