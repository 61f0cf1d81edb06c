"""A worked case for each optional kind of task."""

import itertools
import random

import pytest

from tests.support.ukiyo import judge, tableau
from zashiki.base import bits
from zashiki.games.ukiyo.pack.model import Card
from zashiki.games.ukiyo.text.tasks import describe

LINE = {"kind": "line", "symbol": "acorn", "length": 3}
GROUPS = {"kind": "group", "symbol": "acorn", "size": 2, "times": 2}
ELL = {"kind": "shape", "rows": ["A.", "A.", "AA"]}
MORE = {"kind": "more", "symbol": "crane", "than": "acorn"}


@pytest.mark.parametrize(
    ("task", "phrase", "holds", "fails"),
    [
        ({"kind": "not", "task": LINE}, "no line of 3 acorns", "AASA", "SAAA"),
        (
            {"kind": "any_of", "tasks": [{"kind": "not", "task": LINE}, MORE]},
            "(no line of 3 acorns) or more cranes than acorns showing",
            "AAS",
            "AAA",
        ),
        ({"kind": "not", "task": MORE}, "no more cranes than acorns showing", "CA", "CCA"),
        ({"kind": "not", "task": {"kind": "apart", "symbol": "acorn"}}, "two acorns side by side", "AA", "AS SA"),
        (MORE, "more cranes than acorns showing", "CCA SSS", "CAS"),
        (LINE | {"times": 2}, "2 separate lines of 3 acorns", "AAAAAA", "SAS AAA SAS"),
        (LINE | {"times": 2}, "2 separate lines of 3 acorns", "AAAA ASSS ASSS", "AAAAA"),
        (GROUPS, "2 separate groups of 2 acorns joined by their edges", "AASAA", "AAAAAA"),
        (
            {"kind": "shape", "rows": ["AA", "AA"], "times": 2},
            "2 separate 2×2 blocks of acorns",
            "AAAA AAAA",
            "AAA AAA",
        ),
        (ELL | {"times": 2}, "2 separate sets of 4 acorns in the shape shown", "AAAA AAAA", "AAAA AAA."),
        (ELL | {"mirror": False}, "4 acorns in the shape shown (not mirrored)", "AAA ASS", "SA SA AA"),
    ],
)
def test_a_task(task, phrase, holds, fails):
    assert (judge(task).holds(tableau(holds)), judge(task).holds(tableau(fails))) == (True, False)
    assert describe(Card(number=1, face=("CCC", "CCC"), task=task).task).phrase == phrase


def test_separate_lines_are_counted_as_a_search_of_every_choice_counts_them():
    rng, task = random.Random(0), judge(LINE | {"times": 4})
    for _ in range(60):
        rows = ["".join(rng.choices("AAS", k=5)) for _ in range(4)]
        acorns = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter == "A"}
        steps = [(1, 0), (0, 1), (1, 1), (1, -1)]
        lines = [{(x + dx * at, y + dy * at) for at in range(3)} for x, y in acorns for dx, dy in steps]
        lines = [line for line in lines if line <= acorns]
        most = max(
            times
            for times in range(5)
            if any(len(set().union(*chosen)) == 3 * times for chosen in itertools.combinations(lines, times))
        )
        drawn = tableau(" ".join(rows))
        assert (task.found(drawn), task.holds(drawn), bits.count(task.cells(drawn))) == (most, most == 4, 3 * most)
