import pytest

from zashiki.base.english import bounds, listing


def test_listing():
    assert [listing("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [(3, None, "at least 3"), (None, 3, "at most 3"), (0, 0, "no"), (2, 2, "exactly 2"), (2, 4, "2 to 4")],
)
def test_bounds(low, high, words):
    assert bounds(low, high)[0] == words
