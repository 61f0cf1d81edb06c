"""The ways of paying a cost that takes wood of any species."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, combinations_with_replacement, product
from math import comb, prod

from zashiki.games.ringyo.pack.model import ANY_WOOD

MAX_WAYS = 1000
MAX_WAYS_IN_ALL = 5000
"""Each way is a move of its own, so a pack's costs must not multiply beyond what can be listed."""


def open_lengths(logs: Iterable[str]) -> list[int]:
    """The lengths of the logs that may be of any species, shortest first."""
    return sorted(int(wood[1]) for wood in logs if wood[0] == ANY_WOOD)


def count_ways(logs: Iterable[str], letters: str) -> int:
    return prod(comb(len(letters) + logs - 1, logs) for logs in Counter(open_lengths(logs)).values())


def stand_ins(logs: Iterable[str], letters: str) -> list[tuple[str, ...]]:
    """For each way, the logs that stand for those of any species, by length and then by letter."""
    by_length = (
        combinations_with_replacement([f"{letter}{length}" for letter in letters], number)
        for length, number in Counter(open_lengths(logs)).items()
    )
    return [tuple(chain(*choice)) for choice in product(*by_length)]


def exact_logs(logs: tuple[str, ...], letters: str) -> list[tuple[str, ...]]:
    """For each way, all the logs that are paid."""
    named = tuple(wood for wood in logs if wood[0] != ANY_WOOD)
    return [named + chosen for chosen in stand_ins(logs, letters)]
