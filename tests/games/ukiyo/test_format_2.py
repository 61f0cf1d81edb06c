"""Packs with the forms of format 2: how they are read, checked, saved and shown."""

import tomllib
from pathlib import Path

import pytest

import zashiki
from tests.support import ukiyo
from tests.support.packs import UKIYO_FORMAT_1, generate
from tests.support.printed import Printed, standard
from zashiki.games import packs
from zashiki.games.ukiyo import picture
from zashiki.games.ukiyo.coach.changes import task_name
from zashiki.games.ukiyo.guide.catalogue import catalogue
from zashiki.games.ukiyo.guide.progress import progress
from zashiki.games.ukiyo.text import terminal

SAMPLE = Path(__file__).parents[2] / "fixtures" / "ukiyo-format-2.json"
LINE = {"kind": "line", "symbol": "acorn", "length": 3}
CORNERS = {"kind": "count", "symbol": "any", "place": "corners", "at_least": 4}
MORE = {"kind": "more", "symbol": "crane", "than": "acorn"}


def with_first_card(**fields):
    data = standard("ukiyo")
    data["cards"][0] |= fields
    return data


def count(symbol, **fields):
    return {"kind": "count", "symbol": symbol, **fields}


@pytest.mark.parametrize(
    "fields",
    [
        {"wording": "Fill it"},
        {"task": LINE | {"symbol": "any"}},
        {"task": {"kind": "not", "task": LINE | {"place": "edge"}}},
        {"task": {"kind": "all_of", "tasks": [LINE, {"kind": "shape", "rows": ["XX"]}]}},
        {"task": {"kind": "any_of", "at_least": 2, "tasks": [LINE, MORE]}},
        {"task": count(["crane"], at_least=1)},
        {"task": count("filled", at_least=1)},
        {"task": MORE | {"by": 2}},
        {"task": MORE | {"than": "any"}},
    ],
)
def test_each_new_form_makes_a_pack_format_2(fields):
    saved = tomllib.loads(packs.to_toml(zashiki.load_pack(with_first_card(**fields))))
    assert saved["format"] == 2
    assert saved["cards"][0] == saved["cards"][0] | fields


def test_a_pack_without_them_is_saved_as_it_always_was():
    data = generate("ukiyo", 1, additions=UKIYO_FORMAT_1)
    saved = zashiki.load_pack(data | {"format": 2}).to_data()
    assert saved["format"] == 1
    assert not any(f"'{key}'" in str(saved) for key in ("place", "by", "wording"))


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        (CORNERS | {"symbol": "Any one symbol", "place": "Corner"}, CORNERS),
        (
            count(["Cranes", "cherry blossom"], at_most=1, place="center"),
            count(["crane", "sakura"], at_most=1, place="centre"),
        ),
        (count("Holes", at_most=1), count("hole", at_most=1)),
        ({"kind": "shape", "rows": "x. / xx"}, {"kind": "shape", "rows": ["X.", "XX"]}),
    ],
)
def test_other_spellings(written, clean):
    assert zashiki.load_pack(with_first_card(task=written)) == zashiki.load_pack(with_first_card(task=clean))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"wording": "x" * 121}, "card 1, wording: may have at most 120 characters"),
        ({"wording": "\x1b[2J"}, "card 1, wording: must not hold control characters"),
        ({"face": ["XXX", "CCC"]}, "card 1, face: 'X' is not one of"),
        ({"task": LINE | {"place": "cornr"}}, r"card 1, task, place: .*did you mean 'corners'"),
        ({"task": LINE | {"symbol": "hole"}}, "card 1, task, symbol: should be 'crane', .* or 'any', not 'hole'"),
        ({"task": count(["crane", "crane"], at_most=1)}, "card 1, task, symbol: crane is listed twice"),
        ({"task": count(["crane", "hole"], at_most=1)}, "card 1, task, symbol 2: should be"),
        ({"task": count([], at_most=1)}, "card 1, task, symbol: needs at least 1 item"),
        ({"task": MORE | {"symbol": "filled", "than": "any"}}, "the other side already counts all four"),
        ({"task": {"kind": "any_of", "at_least": 3, "tasks": [LINE, MORE]}}, "asks for 3 of only 2 tasks"),
        ({"task": {"kind": "all_of", "at_least": 1, "tasks": [LINE]}}, "belongs to any_of"),
        (
            {"task": {"kind": "any_of", "tasks": [LINE | {"symbol": "any", "place": "side", "times": 2}] * 2}},
            "has 32 parts that ask for a pattern several times, counting one for each symbol",
        ),
    ],
)
def test_a_mistake_is_named(fields, message):
    with pytest.raises(zashiki.PackError, match=message):
        zashiki.load_pack(with_first_card(**fields))


@pytest.mark.parametrize(
    ("task", "warning"),
    [
        (CORNERS | {"at_least": 5}, "can never hold: it needs 5 cells in the corners, and there are only 4"),
        (LINE | {"place": "corners"}, "can never hold: there is no room for it in the corners"),
        ({"kind": "shape", "rows": ["XX", "XX"], "place": "edge"}, "there is no room for it on the edge"),
        (count("filled", at_most=5), "can never hold: the last card placed shows in full"),
        ({"kind": "all_of", "tasks": [{"kind": "full"}, count("hole", at_least=1)]}, "it contradicts itself"),
        ({"kind": "any_of", "at_least": 2, "tasks": [LINE, MORE | {"than": "crane"}]}, "can never hold"),
        (count("filled", at_most=36), "always holds"),
    ],
)
def test_a_warning(task, warning):
    assert warning in zashiki.load_pack(with_first_card(task=task)).warnings()[0]


def test_a_wording_stays_text_and_the_generated_sentence_stays_in_reach():
    view, wording = zashiki.load_game(SAMPLE).view(0), "Cranes rule the <b>sky</b>!"
    generated = "More cranes than any other symbol showing."
    assert view.pack.warnings() == []
    assert f"{wording} ({generated})" in terminal.draw(view, ("Ai",), brief=True)
    assert "&lt;b&gt;sky" in picture.draw(view, ("Ai",))
    assert task_name(view.pack, 3) == f"task 3 ({wording})"
    shown = catalogue(view.pack)
    assert (shown["labels"][0], shown["labels"][2]) == ("All corners match", wording)
    assert shown["tasks"][2]["generated"] == generated


def test_print_has_the_wording_and_the_short_sentence():
    printed = Printed(zashiki.load_game(SAMPLE).view(0).pack.to_data())
    cards = [" ".join(card.text.split()) for card in printed.fronts("Cards")]
    assert "All corners match." in cards[0]
    assert "Cranes rule the <b>sky</b>!" in cards[2]
    assert printed.says("That is: More cranes than any other symbol showing.")


def test_a_floating_place_is_marked_where_it_suits_the_task_best():
    tableau = ukiyo.tableau("SSSS SSSC")
    marks = progress(ukiyo.judge(CORNERS | {"symbol": "crane"}), tableau).to_data(tableau)
    assert (marks["text"], marks["helping"]) == ("1 of 4", ((3, 1),))
    assert set(marks["area"]) == {(3, 1), (-2, 1), (3, -4), (-2, -4)}
    assert set(marks["wanted"]) == {(-2, 1, "C"), (3, -4, "C"), (-2, -4, "C")}
