"""Sets of up to 62 things, held as the bits of a non-negative integer. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

ONE: Final[i64] = 1  # Shifting a plain 1 would compile to big-integer arithmetic.


def _positions() -> vec[i64]:
    table = vec[i64]([0] * 67)
    for position in range(63):
        table[(1 << position) % 67] = position
    return table


# The powers of two all differ modulo 67, so the remainder identifies a single bit.
_POSITION: Final = _positions()


def bit(position: i64) -> i64:
    return ONE << position


def has(bits: i64, position: i64) -> bool:
    return (bits >> position) & 1 != 0


def lowest(bits: i64) -> i64:
    """The position of the lowest bit of a set that is not empty."""
    return _POSITION[(bits & -bits) % 67]


def highest(bits: i64) -> i64:
    """The position of the highest bit of a set that is not empty."""
    while bits & (bits - 1):
        bits &= bits - 1
    return lowest(bits)


def count(bits: i64) -> i64:
    """Compiled, this is many times faster than `int.bit_count`."""
    bits -= (bits >> 1) & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 127


def nth(bits: i64, index: i64) -> i64:
    """The position of the set's member at `index`, counting from its lowest."""
    while index:
        bits &= bits - 1
        index -= 1
    return lowest(bits)


def members(bits: i64) -> list[int]:
    found: list[int] = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return found


def from_members(positions: list[int]) -> i64:
    bits: i64 = 0
    for position in positions:
        bits |= bit(position)
    return bits
