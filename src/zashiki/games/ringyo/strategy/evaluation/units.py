"""Fixed-point arithmetic, so that bots play the same on every machine. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

UNIT: Final = 1000
"""One HP, one action, one length of wood, or a certainty."""


def share(amount: i64, thousandths: i64) -> i64:
    """That many thousandths of the amount."""
    return amount * thousandths // UNIT


def zeros(size: i64) -> vec[i64]:
    return vec[i64]([0] * size)


def interpolate(values: vec[i64], at: i64) -> i64:
    """`values[at / UNIT]` in thousandths, on a straight line between its neighbours.

    Before the start it is the first value, and past the end, values are 0.
    """
    at = max(at, 0)
    index, part = at // UNIT, at % UNIT
    low: i64 = values[index] if index < len(values) else 0
    high: i64 = values[index + 1] if index + 1 < len(values) else 0
    return low * (UNIT - part) + high * part
