"""Writes what a seat sees as one flat array of numbers, in named fields. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import lowest

_NO_AXIS: Final = -1


@final
class Observer:
    """Without a size, it writes no numbers and collects `fields` instead, which is how the size is found."""

    def __init__(self, size: i64 = 0) -> None:
        self.numbers = vec[i64]([0] * size)
        self.fields: list[tuple[str, list[int], bool]] = []
        """Each field's name and shape, and whether it holds only 0 and 1."""
        self.listing = size == 0
        self.at: i64 = 0
        self.width: i64 = 0

    def flags(self, name: str, first: i64, second: i64 = _NO_AXIS, third: i64 = _NO_AXIS) -> None:
        """Begins a field of this shape. `bits`, `mark` and `members` each write a row, along its last axis."""
        self.width = third if third != _NO_AXIS else second if second != _NO_AXIS else first
        self._list(name, first, second, third, True)

    def counts(self, name: str, first: i64 = _NO_AXIS, second: i64 = _NO_AXIS, third: i64 = _NO_AXIS) -> None:
        """Begins a field that `count` writes."""
        self._list(name, first, second, third, False)

    def _list(self, name: str, first: i64, second: i64, third: i64, flags: bool) -> None:
        if self.listing:
            self.fields.append((name, [int(axis) for axis in (first, second, third) if axis != _NO_AXIS], flags))

    def _put(self, offset: i64, number: i64) -> None:
        if offset >= 0 and not self.listing:
            self.numbers[self.at + offset] = number

    def bits(self, bits: i64) -> None:
        while bits:
            self._put(lowest(bits), 1)
            bits &= bits - 1
        self.at += self.width

    def mark(self, index: i64) -> None:
        """Writes a row with a 1 at `index`. A negative index, such as an unknown card's, leaves the row empty."""
        self._put(index, 1)
        self.at += self.width

    def members(self, indexes: vec[i64]) -> None:
        for index in indexes:
            self._put(index, 1)
        self.at += self.width

    def count(self, number: i64) -> None:
        self._put(0, number)
        self.at += 1


def seats_from(seat: i64, players: i64) -> vec[i64]:
    """All the seats, starting from the observer's, so that one policy can play any seat."""
    return vec[i64]([(seat + later) % players for later in range(players)])
