"""The sawmill's plans, against a search of every split and join."""

import random
from collections import Counter, deque
from itertools import combinations

import pytest

from tests.support.ringyo import Scene
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.games.ringyo.rules import sawmill


def fewest_joins(held, wanted):
    """Of logs of one species, as lengths."""
    queue, seen = deque([(0, tuple(sorted(held)))]), set()
    while queue:
        joins, logs = queue.popleft()
        if Counter(wanted) <= Counter(logs):
            return joins
        if logs in seen:
            continue
        seen.add(logs)
        for log in set(logs):
            queue.extendleft((joins, traded(logs, [log], [cut, log - cut])) for cut in range(1, log))
        joinable = {parts for size in range(2, 6) for parts in combinations(logs, size) if sum(parts) <= 5}
        queue.extend((joins + 1, traded(logs, parts, [sum(parts)])) for parts in joinable)
    return None


def traded(logs, given, gained):
    return tuple(sorted([*(Counter(logs) - Counter(given)).elements(), *gained]))


def check(held, wanted):
    """Both are lengths by species."""
    logs, price = ([f"{letter}{length}" for letter in goods for length in goods[letter]] for goods in (held, wanted))
    scene = Scene(phase="diplomat", start={"logs": logs, "rice": 20}, demands=[{"cost": {"logs": price}, "spots": [1]}])
    state = sample_state(scene.view, Rng(0))
    daimyo, cost = state.seats[0], state.demand(0).cost
    best = [fewest_joins(held[letter], wanted[letter]) for letter in wanted]
    if None in best:
        assert sawmill.joins_needed(daimyo, cost) == sawmill.IMPOSSIBLE
        return
    assert sawmill.joins_needed(daimyo, cost) == sum(best)
    for move in sawmill.preparation(daimyo, cost):
        scene.play(rules_of(scene.view).spell(move))
    assert scene.play("demand 1").me.rice == 20 - sum(best)


@pytest.mark.parametrize(
    ("held", "wanted"),
    [
        ([5], [2, 3]),
        ([1, 1, 1, 1, 1], [2, 3]),
        ([1, 1, 1, 1], [2, 2]),
        ([4, 4, 2], [5, 5]),
        ([4, 3], [3, 2, 2]),
        ([3, 3, 3, 1], [2, 2, 2, 2, 2]),
        ([5, 5, 5], [2, 2, 2, 2, 2, 1, 1, 1, 1, 1]),
        ([4], [5]),
        ([], []),
    ],
)
def test_worked_cases(held, wanted):
    check({"S": held}, {"S": wanted})


def test_random_stores_and_costs():
    rng = random.Random(0)
    for _ in range(100):
        held = {letter: rng.choices([1, 1, 2, 2, 3, 4, 5], k=rng.randint(2, 6)) for letter in "SH"}
        check(held, {letter: rng.choices([1, 2, 2, 3, 3, 4, 5], k=rng.randint(0, 4)) for letter in "SH"})
