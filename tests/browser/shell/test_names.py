"""Players' names as the page shows them."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, open_table, status
from tests.browser.shell.acts import HANDS

SHOWN = "async (seats) => (await importWeb('shell/names.js')).shownNames(seats)"
LEFT_EDGES = """(line, words) => words.map((word) => {
  const [text, range] = [line.firstChild, new Range()];
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, text.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().left;
})"""
CYRILLIC_A, HEBREW, ARABIC = "\u0410", "\u05d3\u05df", "\u0646\u0648\u0631"


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Aiko", "Ben", ""], ["Aiko", "Ben", ""]),
        (["You", "Me"], ["“You”", "“Me”"]),
        (["Aiko", f"{CYRILLIC_A}iko", "Ben"], ["Aiko (1)", f"\u2068{CYRILLIC_A}iko\u2069 (2)", "Ben"]),
        (["Bill", "BiII", "Bill (2)"], ["Bill (1)", "BiII (2)", "Bill (2) (3)"]),
        (["Al B", "Al  B"], ["Al B (1)", "Al B (2)"]),
        (["x" * 40, "x" * 41], ["x" * 23 + "… (1)", "x" * 23 + "… (2)"]),
        (["\u202eBen\nWon", "\u3164"], ["Ben Won", "Player 2"]),
    ],
)
def test_names_are_shortened_and_told_apart(page, names, shown):
    found = page.evaluate(SHOWN, [{"name": name, "bot": None} for name in names])
    assert [name.replace("\xa0", " ") for name in found] == shown


def test_only_the_one_person_at_a_table_is_you(page):
    assert page.evaluate(SHOWN, [{"name": "You"}, {"name": "Club bot", "bot": "club"}])[0] == "You"
    assert page.evaluate(SHOWN, [{"name": "You", "bot": "club"}, {"name": "Casual bot"}])[0] == "“You”"


def test_right_to_left_names_do_not_reorder_a_line(page):
    open_table(page, "ukiyo", [{"name": HEBREW}, {"name": ARABIC}, CASUAL])
    page.goto("/")
    line = page.locator(".table-link small")
    expect(line).to_contain_text(ARABIC)
    line.evaluate("(line) => { line.textContent = line.textContent.split(' · ')[1]; }")
    edges = line.evaluate(LEFT_EDGES, [HEBREW, ARABIC, "Casual"])
    assert edges == sorted(edges)


def test_a_player_called_you_is_not_the_reader_at_a_shared_device(page):
    open_table(page, "ukiyo", [{"name": "You"}, {"name": "Ben"}], deal=HANDS)
    expect(status(page)).to_have_text("“You” to play")
    expect(page.get_by_role("heading", name="Pass to “You”")).to_be_visible()
