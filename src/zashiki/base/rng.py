"""Random numbers that are the same on every machine and in both builds. Compiled."""

import hashlib
import secrets
from typing import Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64

T = TypeVar("T")

_LANE: Final = 0xFFFFFFFF


def _rotate(lane: i64, by: i64) -> i64:
    return ((lane << by) | (lane >> (32 - by))) & _LANE


@final
class Rng:
    """xoshiro128** in masked 32-bit lanes, so that nothing overflows."""

    def __init__(self, seed: int | str | None = None) -> None:
        """With no seed, it is seeded from the system's randomness."""
        digest = secrets.token_bytes(16) if seed is None else hashlib.sha256(str(seed).encode()).digest()
        self.a: i64 = int.from_bytes(digest[0:4], "little") | 1  # An all-zero state would stay zero.
        self.b: i64 = int.from_bytes(digest[4:8], "little")
        self.c: i64 = int.from_bytes(digest[8:12], "little")
        self.d: i64 = int.from_bytes(digest[12:16], "little")
        self.spare: i64 = 0

    def next(self) -> i64:
        """32 random bits."""
        result = (_rotate((self.b * 5) & _LANE, 7) * 9) & _LANE
        shifted = (self.b << 9) & _LANE
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for limits far under 2**31."""
        self.spare = self.next()
        return self.also_below(limit)

    def also_below(self, limit: i64) -> i64:
        """Like `below`, but reuses the bits left from its last call. The limits' product must stay far under 2**31."""
        scaled = self.spare * limit
        self.spare = scaled & _LANE
        return scaled >> 32

    def shuffle(self, items: vec[i64], start: i64 = 0) -> None:
        """Shuffles the items from `start` on, in place."""
        for last in range(len(items) - 1, start, -1):
            other = start + self.below(last - start + 1)
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items: list[T]) -> list[T]:
        order = vec[i64](range(len(items)))
        self.shuffle(order)
        return [items[index] for index in order]

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]
