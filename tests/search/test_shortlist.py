import random

import pytest

from zashiki.search.shortlist import Ranked, Shortlist


@pytest.mark.parametrize("room", [1, 2, 7, 500])
def test_it_keeps_the_best_in_order(room):
    luck = random.Random(room)
    values = [luck.randrange(-50, 50) for _ in range(200)]
    shortlist = Shortlist(room)
    for value in values:
        if value > shortlist.bar():
            shortlist.add(Ranked(value))
    assert [item.value for item in shortlist.best_first()] == sorted(values, reverse=True)[:room]
