"""Each kind of task, on tableaux where it holds and where it just fails."""

import pytest

from tests.support.ukiyo import judge, tableau
from zashiki.base import bits
from zashiki.games.ukiyo.rules.tasks import Pattern, Repeated, Task


def holds(picture, kind, **fields):
    return judge({"kind": kind, **fields}).holds(tableau(picture))


def test_full_needs_all_36_cells():
    assert holds("CSABCS " * 6, "full")
    assert not holds("CSABCS " * 5, "full")
    assert not holds("CSABCS " * 3 + "CS.BCS " + "CSABCS " * 2, "full")


@pytest.mark.parametrize(
    ("picture", "directions"),
    [
        ("SAAAS", {"any", "straight"}),
        ("AAAAA", {"any", "straight"}),
        ("SA SA SA", {"any", "straight"}),
        ("A.. .A. ..A", {"any", "diagonal"}),
        ("..A .A. A..", {"any", "diagonal"}),
        ("AASA", set()),
        ("AA.A", set()),
        ("AA. ..A", set()),
        ("....AA A.....", set()),  # No line wraps round an edge.
        ("A..... .....A ....A.", set()),
        ("....A. .....A ...... A.....", set()),
    ],
)
def test_a_line_is_unbroken_and_runs_the_way_asked(picture, directions):
    ways = ("any", "straight", "diagonal")
    assert {way for way in ways if holds(picture, "line", symbol="acorn", length=3, direction=way)} == directions


@pytest.mark.parametrize(
    "picture", ["A. A. AB", ".A .A BA", "AB A. A.", "BA .A .A", "AAA B..", "AAA ..B", "B.. AAA", "..B AAA"]
)
def test_a_shape_may_be_turned_or_mirrored(picture):
    assert holds(picture, "shape", rows=["A.", "A.", "AB"])


def test_a_blank_in_a_shape_matches_anything_and_a_symbol_only_itself():
    assert holds("BCB", "shape", rows=["B.B"])
    assert holds("B.B", "shape", rows=["B.B"])
    assert holds("...... " * 5 + "...B.B", "shape", rows=["B.B"])
    assert not holds("BB", "shape", rows=["B.B"])
    assert not holds("B.C", "shape", rows=["B.B"])
    assert not holds(".....B .B....", "shape", rows=["B.B"])


@pytest.mark.parametrize(("picture", "expected"), [("CS", False), ("CSC", True), ("CCC", True), ("CC CC", False)])
def test_a_count_includes_both_its_bounds(picture, expected):
    assert holds(picture, "count", symbol="crane", at_least=2, at_most=3) == expected


def test_a_count_may_have_one_bound():
    assert holds("SSS", "count", symbol="crane", at_most=0)
    assert holds("CCCCCC " * 6, "count", symbol="crane", at_least=1)


def test_a_group_is_joined_by_edges_only():
    assert holds("S.SS ..S. .SS.", "group", symbol="sakura", size=5)
    assert not holds("SS.. SS.. ..SS", "group", symbol="sakura", size=5)
    assert not holds("...SSS SS....", "group", symbol="sakura", size=5)


def test_apart_allows_corners_and_none_at_all():
    assert holds("CS SC", "apart", symbol="crane")
    assert holds("SS", "apart", symbol="crane")
    assert holds(".....C C.....", "apart", symbol="crane")
    assert not holds("CC", "apart", symbol="crane")
    assert not holds("C C", "apart", symbol="crane")


def test_every_line_needs_six_rows_and_six_columns():
    assert holds("B..... ..B... .B.... ...B.. .....B ....B.", "every_line", symbol="butterfly")
    assert holds("BBBBBB " + "B..... " * 5, "every_line", symbol="butterfly")
    assert not holds("BBBBBS " * 6, "every_line", symbol="butterfly")
    assert not holds("BBBBBB " * 5, "every_line", symbol="butterfly")


@pytest.mark.parametrize(("picture", "one", "both"), [("SS", False, False), ("AS", True, False), ("AB", True, True)])
def test_any_of_and_all_of(picture, one, both):
    parts = [{"kind": "count", "symbol": symbol, "at_least": 1} for symbol in ("acorn", "butterfly")]
    assert (holds(picture, "any_of", tasks=parts), holds(picture, "all_of", tasks=parts)) == (one, both)


@pytest.mark.parametrize(
    "spec",
    [
        {"kind": "line", "symbol": "acorn", "length": 3},
        {"kind": "group", "symbol": "acorn", "size": 3},
        {"kind": "shape", "rows": ["AAA"]},
    ],
)
def test_a_task_points_to_the_cells_that_make_it(spec):
    assert bits.members(judge(spec).cells(tableau("SSSSSA SAAASS"))) == [9, 10, 11]


def test_a_task_is_of_its_own_kind_only_whatever_was_asked_before():
    """Compiled subclasses of an `ABC` would share its cache of answers."""
    line = judge({"kind": "line", "symbol": "acorn", "length": 3})
    assert [isinstance(line, kind) for kind in (Task, Repeated, Pattern)] == [True, False, True]
