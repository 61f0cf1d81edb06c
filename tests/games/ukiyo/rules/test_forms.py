"""The forms of format 2: any one symbol, places, holes, sums, margins and two of three."""

import random
from collections import Counter

import pytest

from tests.games.ukiyo.rules import reference
from tests.games.ukiyo.strategy.odd_packs import KINDS, odd_task
from tests.support.ukiyo import judge, tableau
from zashiki.games.ukiyo.guide.progress import progress
from zashiki.games.ukiyo.pack.model import Card
from zashiki.games.ukiyo.strategy.evaluation.spots import frame_count, framed
from zashiki.games.ukiyo.text.tasks import describe

BOARD = "CSSSAC BAABSB BACCSB B.CCAS SABAAA CBBS.C"


def task(kind, symbol, **fields):
    return {"kind": kind, "symbol": symbol, **fields}


def two_of(*parts):
    return {"kind": "any_of", "at_least": 2, "tasks": list(parts)}


@pytest.mark.parametrize(
    ("given", "phrase", "holds"),
    [
        (task("count", "any", place="corners", at_least=4), "all corners match", True),
        (task("count", "acorn", place="corners", at_least=4), "acorns in all corners", False),
        (task("count", "crane", place="centre", at_least=4), "cranes in all four centre cells", True),
        (task("count", "filled", place="side", at_least=6), "all cells of one side filled", True),
        (task("count", "acorn", place="edge", at_most=1), "at most 1 acorn on the edge", False),
        (task("count", "any", place="centre", at_most=0), "some symbol not showing in the centre", True),
        (task("count", "any", at_least=9), "at least 9 of any one symbol showing", True),
        (task("count", "any", at_most=7), "some symbol showing at most 7 times", False),
        (task("count", "hole", at_least=2, at_most=2), "exactly 2 holes", True),
        (task("count", "hole", place="inside", at_most=0), "no holes away from the edge", False),
        (task("count", "filled", at_least=35), "at least 35 filled cells", False),
        (task("count", ["crane", "acorn"], at_least=17), "at least 17 cranes and acorns in all", True),
        (task("count", ["sakura", "acorn"], place="centre", at_most=0), "no sakura or acorns in the centre", True),
        (task("line", "any", length=4), "a line of 4 of any one symbol", False),
        (task("line", "sakura", length=3, place="edge"), "a line of 3 sakura on the edge", True),
        (task("line", "sakura", length=3, place="inside"), "a line of 3 sakura away from the edge", False),
        ({"kind": "shape", "rows": ["XX", "XX"]}, "a 2×2 block of any one symbol", True),
        ({"kind": "shape", "rows": ["CXXC"]}, "2 cranes and 2 of any one symbol in the shape shown", False),
        (task("apart", "crane", place="edge"), "no two cranes side by side on the edge", True),
        (task("apart", "any"), "some symbol with no two side by side", False),
        (task("more", "acorn", than="any"), "more acorns than any other symbol showing", False),
        (task("more", "any", than="any", place="diagonals"), "more of one symbol than of any other on the long", True),
        (task("more", "crane", than="acorn", by=4, place="corners"), "at least 4 more cranes than acorns in the", True),
        (task("more", "acorn", than="crane", by=2), "at least 2 more acorns than cranes showing", False),
        (
            two_of(task("line", "sakura", length=3), {"kind": "full"}, task("apart", "crane")),
            "any 2 of: a line of 3 sakura; a full 6×6 grid; no two cranes side by side",
            False,
        ),
    ],
)
def test_a_form_reads_as_it_is_judged(given, phrase, holds):
    assert judge(given).holds(tableau(BOARD)) == holds
    assert describe(Card(number=1, face=("CCC", "CCC"), task=given).task).phrase.startswith(phrase)


@pytest.mark.parametrize("given", [task("count", "acorn", place="edge", at_most=0), task("count", "hole", at_least=1)])
def test_places_and_holes_wait_until_the_square_is_fixed(given):
    assert judge(given).holds(tableau("C..... " + "...... " * 4 + ".....C"))
    for floating in ("C..... " + "...... " * 3 + ".....C", "C.... " + "..... " * 4 + "....C"):
        assert not judge(given).holds(tableau(floating))
        assert progress(judge(given), tableau(floating)).text == "not yet 6×6"


def random_rows(rng):
    """With no blank outer row or column, as a real tableau."""
    width, height = (rng.choice([3, 5, 6, 6, 6, 6]) for _ in range(2))
    weights = [rng.random() ** 2 for _ in range(5)]
    rows = [rng.choices("CSAB.", weights, k=width) for _ in range(height)]
    for y, x in ((0, rng.randrange(width)), (-1, rng.randrange(width)), (rng.randrange(height), 0), (1, -1)):
        rows[y][x] = rng.choices("CSAB", weights[:4])[0]
    return ["".join(row) for row in rows]


def test_the_rules_agree_with_a_plain_reference_in_every_frame():
    rng, seen = random.Random(0), Counter()
    for _ in range(500):
        given = odd_task(rng, rng.choice([*KINDS, "count", "count", "more"]))
        rule = judge(given)
        for rows in (random_rows(rng) for _ in range(3)):
            cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
            expected, drawn = reference.holds(given, cells), tableau(" ".join(rows))
            assert rule.holds(drawn) == expected, (given, rows)
            assert rule.holds(framed(drawn, rng.randrange(frame_count(drawn)))) == expected, (given, rows)
            assert (progress(rule, drawn).share == 1) == expected, (given, rows)
            seen.update((str(given.get(key)), expected) for key in ("place", "symbol", "than"))
    assert all(seen[str(word), verdict] for word in (*reference.PLACES, "any", "hole") for verdict in (True, False))
