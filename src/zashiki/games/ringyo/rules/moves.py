"""Ringyō moves as integers: a verb, what it acts on, and a detail. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# The eight actions come first. Their target is an area, and BUILD's detail is the structure.
# The other verbs' targets are noted beside them.
PLANT: Final = 0
GROW: Final = 1
CUT: Final = 2
HARVEST: Final = 3
PADDY: Final = 4
BUILD: Final = 5
MUSTER: Final = 6
STUDY: Final = 7
PLACE: Final = 8  # A junction; the detail is the worker.
SPLIT: Final = 9  # A species; the detail is the parts, as an index into PARTS.
JOIN: Final = 10
HIRE: Final = 11
EXPAND: Final = 12
LAND: Final = 13  # A site.
FORESEE: Final = 14  # One of the round's cards.
DIPLOMAT: Final = 15  # Its value.
GIFT: Final = 16  # An item of the pack, as for DEMAND and FAVOR.
DEMAND: Final = 17
GOAL: Final = 18
FAVOR: Final = 19
DONE: Final = 20
CHOOSE: Final = 21  # One of a reward's options.

VILLAGER: Final = 0
ARTISAN: Final = 1
YELLOW: Final = 2
GREEN: Final = 3

# Every way that two or more logs add up to at most 5. The first SPLITS have two parts.
PARTS: Final = [
    [1, 1], [1, 2], [1, 3], [2, 2], [1, 4], [2, 3],
    [1, 1, 1], [1, 1, 2], [1, 1, 3], [1, 2, 2], [1, 1, 1, 1], [1, 1, 1, 2], [1, 1, 1, 1, 1],
]  # fmt: skip
SPLITS: Final = 6
WHOLES: Final = vec[i64]([sum(parts) for parts in PARTS])
TALLIES: Final = vec[i64]([sum([1 << (8 * (length - 1)) for length in parts]) for parts in PARTS])
"""Each of PARTS as a tally: a byte for each length, from 1, holding how many logs have it."""


def move(verb: i64, target: i64 = 0, detail: i64 = 0, way: i64 = 0) -> i64:
    """`way` indexes the `ways` of paying for a structure or a demand."""
    return verb | (target << 5) | (detail << 15) | (way << 25)


def verb_of(code: i64) -> i64:
    return code & 31


def target_of(code: i64) -> i64:
    return (code >> 5) & 1023


def detail_of(code: i64) -> i64:
    return (code >> 15) & 1023


def way_of(code: i64) -> i64:
    return code >> 25


def one_of(length: i64) -> i64:
    """The tally of one log."""
    one: i64 = 1
    return one << (8 * (length - 1))


def tallied(tally: i64, length: i64) -> i64:
    """How many logs of this length a tally holds."""
    return (tally >> (8 * (length - 1))) & 255
