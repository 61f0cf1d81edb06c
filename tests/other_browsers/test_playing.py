"""Whole games in Firefox and WebKit, in both hosts, and what Safari does in its own way."""

from collections import Counter
from functools import partial

import pytest
from selenium.webdriver import Keys

import zashiki
from tests.browser.editor.acts import standard
from tests.browser.harness import CASUAL, PERSON
from tests.browser.ukiyo.player import pack_with
from tests.other_browsers import drivers
from tests.other_browsers.tab import Tab
from tests.server.process import Server

YOURS, OVER = ".bar .status[data-state=yours]", ".bar .status[data-state=over]"
ANSWER_YES = "dialog.question[open] .primary"
SCORE_SHEET = "dialog[open][aria-label='Score sheet']"

# Safari gives the focus to a pressed button or radio button only if it has a tabindex, and otherwise to the nearest
# element round it that has one. WebKitGTK always gives it to the control.
FOCUS_AS_IN_SAFARI = """
  const isPassedOver = ({target}) => {
    const control = target.closest("label")?.control ?? target.closest("button, input");
    return control?.matches(":is(button, [type=radio], [type=checkbox]):not([tabindex])");
  };
  addEventListener("mousedown", (event) => {
    if (!isPassedOver(event)) return;
    event.preventDefault();
    document.activeElement.blur();
    event.target.closest("[tabindex]")?.focus();
  });
  addEventListener("click", (event) => {
    if (!isPassedOver(event) || event.target.matches("input") || !event.target.closest("label")) return;
    event.preventDefault();
    event.target.closest("label").control.click();
  });
"""

in_one_host = pytest.mark.parametrize("host", ["server"], indirect=True)


def sit(tab, game, seats, **setup):
    table = tab.request("POST", "tables", {"game": game, "seats": seats, **setup})["id"]
    tab.go(f"/tables/{table}")
    tab.wait_for(f".stage:has(.board-{game}) {YOURS}")
    return table


def sit_at_ringyo(tab):
    """Alone, so that no bot's choice can change the game."""
    record = zashiki.new_game("ringyo", players=1, seed=1).record()
    return sit(tab, "ringyo", [PERSON], **{key: record[key] for key in ("pack", "options", "deal")})


def play_until(tab, goal, *controls):
    """On the player's turn, clicks the first of the controls that is on show, until the goal is."""
    controls = [f".stage:not(:has({goal})):has({YOURS}) {control}" for control in controls]

    def revision():
        return tab.run("return document.querySelector('.stage')?.dataset.revision")

    def has_moved_on(shown):
        tab.try_click(ANSWER_YES, *controls)
        return revision() != shown or tab.has(goal)

    while not tab.has(goal):
        tab.until(partial(has_moved_on, revision()))


def saved_moves(tab, table):
    """How many of each kind the player made, in a game that Python agrees is over."""
    tab.wait_for(SCORE_SHEET)
    record = tab.request("GET", f"tables/{table}/record")
    assert zashiki.load_game(record).result
    return Counter(move.split()[0] for seat, move in record["moves"] if seat == 0)


def test_a_game_of_ukiyo_against_bots(tab):
    """No task of this pack can be completed, so however the bots play, the game runs to the end of its tie-break."""
    deal = {"first": 0, "hands": [list(range(first, first + 5)) for first in (1, 6, 11)]}
    table = sit(tab, "ukiyo", [PERSON, CASUAL, CASUAL], pack=pack_with(), deal=deal)
    put_down = ".board-root:has(.ukiyo-pick[aria-pressed=true]) .ukiyo-tableau"
    play_until(tab, OVER, ".ukiyo-place[aria-disabled=false]", put_down, ".ukiyo-pick[aria-disabled=false]")
    assert saved_moves(tab, table) == {"place": 5}


def test_a_game_of_ringyo_outlasts_a_reload(tab):
    table = sit_at_ringyo(tab)
    choose = ["[data-key=confirm]", ".ringyo-picks button.ready"]
    play_until(tab, ".ringyo-map .worker:not(.ghost)", *choose, "[data-phase=province] [data-key='area B1']")
    tab.reload()
    play_until(tab, OVER, *choose, "[data-key=done]")
    moves = saved_moves(tab, table)
    assert (moves["diplomat"], moves["plant"]) == (5, 1)


@in_one_host
def test_dragging_over_the_map_selects_no_labels(tab):
    sit_at_ringyo(tab)
    tab.drag("[data-key='area B1']", "[data-key='area D4']")
    assert tab.run("return getSelection().toString()") == ""


def test_webkit_reaches_a_table_on_a_private_server(tmp_path):
    """A proxy's password would not do, since WebKit sends none on a WebSocket."""
    code = "plum-blossom-at-night"
    with Server(tmp_path / "data", arguments=["--access-code", code]) as server, drivers.webkit(tmp_path) as driver:
        tab = Tab(driver)
        tab.load(server.url)
        tab.click(".access input")
        tab.type(code)
        tab.click(".access [type=submit]")
        tab.wait_for("a[href*='/games/']")
        tab.load(server.url)
        sit_at_ringyo(tab)


@in_one_host
def test_keys_work_after_a_click_as_safari_has_it(tab):
    def focus():
        return tab.run("return document.activeElement.dataset.key")

    tab.run(FOCUS_AS_IN_SAFARI)
    sit_at_ringyo(tab)
    tab.click("[data-key='diplomat 1']")
    tab.wait_for("[data-key=confirm]")
    assert focus() == "diplomat 1"
    tab.type(Keys.ARROW_RIGHT)
    tab.until(lambda: focus() == "diplomat 2")
    tab.type(Keys.ESCAPE)
    tab.until(lambda: not tab.has("[data-key=confirm]"))

    pack = standard("ukiyo")
    pack["cards"][0]["task"] = {"kind": "shape", "rows": ["CC"]}
    tab.go(f"/packs/{tab.request('POST', 'packs', {'draft': pack})['id']}")
    tab.click("label:has([data-key='cards.0.task.mirror=false'])")
    tab.until(lambda: focus() == "cards.0.task.mirror=false")
    tab.type("a")
    tab.wait_for("[data-key='cards.0.task cell 0'][aria-label$=acorn]")
