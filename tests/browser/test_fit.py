"""The check for covered and clipped controls finds each kind of fault."""

import pytest

from tests.browser.fit import obstructions

FAR = "<div style='height: 200px'></div><button>Go</button>"
COVER = "<div class='lid' style='position: fixed; inset: 0'></div>"


@pytest.fixture(scope="module")
def blank(browser):
    with browser.new_page() as page:
        yield page


@pytest.mark.parametrize(
    ("markup", "in_sight", "faults"),
    [
        (f"<div style='height: 60px; overflow: auto'>{FAR}</div>", [], []),
        (f"<div class='pane' style='height: 60px; overflow: auto'>{FAR}</div>", ["Go"], ['"Go" is cut off by pane']),
        (f"<div class='pane' style='height: 60px; overflow: hidden'>{FAR}</div>", [], ['"Go" is cut off by pane']),
        (FAR * 9, [], []),
        ("<button style='position: fixed; top: 100%'>Go</button>", [], ['"Go" is cut off by the screen']),
        (f"<button>Go</button>{COVER}", [], ['"Go" is covered by lid']),
        ("<button class='button' style='width: 20px'>Place</button>", [], ['"Place" is too narrow for its label']),
        ("<button hidden>Go</button>", ["Go"], ['"Go" is not shown']),
        (
            "<p style='width: 20px; overflow: hidden; white-space: nowrap'>0 points",
            [],
            ['the text "0 points" is cut short'],
        ),
    ],
)
def test_faults(blank, markup, in_sight, faults):
    blank.set_content(f"<!doctype html>{markup}")
    assert obstructions(blank, *in_sight) == faults
