"""A network with one hidden layer, in integers, whose input is a list of the features present. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

HIDDEN: Final = 32
UNIT: Final = 256
"""Weights and log-odds are held in 256ths."""
SURE: Final = 1 << 16
"""A chance of one."""

# Four hidden units share a word, so that one addition serves them all.
_WORDS: Final = 8
_LANE: Final = 15
_LANE_MASK: Final = 0x7FFF
_ZERO: Final = 0x4000
_ZEROS: Final = 0x800100020004000
"""`_ZERO` in every lane, so that a negative sum borrows nothing from the next."""

_STEPS: Final = 768
"""The table of chances has this many steps of 1/64 on either side of even odds."""


def _chances() -> vec[i64]:
    table = vec[i64]([0] * (2 * _STEPS + 1))
    odds_against: i64 = 1 << 30
    for step in range(_STEPS + 1):
        table[_STEPS - step] = SURE * odds_against // ((1 << 30) + odds_against)
        table[_STEPS + step] = SURE - table[_STEPS - step]
        odds_against = odds_against * 64520 >> 16  # exp(-1/64)
    return table


_CHANCES: Final = _chances()


def chance_of(log_odds: i64) -> i64:
    """Out of SURE."""
    return _CHANCES[min(max((log_odds >> 2) + _STEPS, 0), 2 * _STEPS)]


@final
class Network:
    def __init__(self, features: list[int], heads: list[int]) -> None:
        """`features` has HIDDEN weights for each feature. `heads` has as many for each output, and then its bias."""
        self._heads: Final = vec[i64](heads)
        self._words: Final = vec[i64]([0] * (len(features) // 4))
        weights = vec[i64](features)
        for index in range(len(weights)):
            self._words[index >> 2] += weights[index] * (i64(1) << (_LANE * (index & 3)))

    def log_odds(self, features: vec[i64], length: i64, head: i64) -> i64:
        """For the first `length` of the features. One that is listed twice counts twice."""
        words = self._words
        heads = self._heads
        at = head * (HIDDEN + 1)
        total: i64 = 0
        for half in range(i64(2)):
            first: i64 = _ZEROS
            second = third = fourth = first
            for index in range(length):
                row = _WORDS * features[index] + 4 * half
                first += words[row]
                second += words[row + 1]
                third += words[row + 2]
                fourth += words[row + 3]
            total += _output(first, heads, at) + _output(second, heads, at + 4)
            total += _output(third, heads, at + 8) + _output(fourth, heads, at + 12)
            at += HIDDEN // 2
        return (total >> 8) + heads[at]


def _output(word: i64, heads: vec[i64], at: i64) -> i64:
    total: i64 = 0
    for lane in range(i64(4)):
        unit = ((word >> (_LANE * lane)) & _LANE_MASK) - _ZERO
        total += (unit & ~(unit >> 63)) * heads[at + lane]  # A negative unit counts as 0.
    return total
