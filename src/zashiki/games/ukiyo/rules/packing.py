"""Finds copies of a pattern that share no cell. Compiled."""

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count


def separate(places: vec[i64], times: i64) -> i64:
    """The cells of `times` of these equally large places, or 0 if no such choice exists."""
    if len(places) < times:
        return 0
    stack = vec[i64]([0] * (len(places) * (times + 1)))
    for index in range(len(places)):
        stack[index] = places[index]
    return _search(stack, 0, len(places), 0, times, count(places[0]))


def _search(stack: vec[i64], start: i64, end: i64, taken: i64, times: i64, size: i64) -> i64:
    """Chooses among the places in `stack[start:end]` that avoid `taken`, and keeps its own list of them above `end`.

    It branches on the cell that the fewest places use: either one of those is chosen, or the cell stays unused.
    """
    own = end
    while True:
        top = own
        once: i64 = 0
        twice: i64 = 0
        thrice: i64 = 0
        often: i64 = 0
        for index in range(start, end):
            place = stack[index]
            if place & taken == 0:
                if times == 1:
                    return place
                stack[top] = place
                top += 1
                often |= thrice & place
                thrice |= twice & place
                twice |= once & place
                once |= place
        if count(once) < times * size:
            return 0
        rarest = once & ~twice or twice & ~thrice or thrice & ~often or once
        start, end, taken = own, top, rarest & -rarest
        for index in range(start, end):
            place = stack[index]
            if place & taken:
                rest = _search(stack, start, end, place, times - 1, size)
                if rest:
                    return rest | place
