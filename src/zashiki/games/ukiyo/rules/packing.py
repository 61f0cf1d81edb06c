"""Finds copies of a pattern that share no cell. Compiled."""

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count
from zashiki.games.ukiyo.rules.tableau import SQUARE


def separate(places: vec[i64], times: i64) -> i64:
    """The cells of `times` of these equally large places, or 0 if no such choice exists."""
    return _within(places, SQUARE, times, count(places[0])) if len(places) >= times else i64(0)


def _within(places: vec[i64], free: i64, times: i64, size: i64) -> i64:
    """Branches on the first usable cell: either one of the places takes it, or none does."""
    while True:
        usable: i64 = 0
        for place in places:
            if place & ~free == 0:
                if times == 1:
                    return place
                usable |= place
        if count(usable) < times * size:
            return 0
        first = usable & -usable
        for place in places:
            if place & first and place & ~free == 0:
                rest = _within(places, usable & ~place, times - 1, size)
                if rest:
                    return rest | place
        free = usable & ~first
