"""The best few of many candidates, as a beam search keeps them. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

LOWEST: Final = -(1 << 60)


class Ranked:
    def __init__(self, value: i64) -> None:
        self.value = value


@final
class Shortlist:
    """A min-heap that holds at most `room` items."""

    def __init__(self, room: i64) -> None:
        self.room = room
        self.items = vec[Ranked]()

    def bar(self) -> i64:
        """The value that a candidate must beat to be kept."""
        return self.items[0].value if len(self.items) == self.room else LOWEST

    def add(self, item: Ranked) -> None:
        """Adds an item that beats `bar`, dropping the worst if the list is full."""
        if len(self.items) == self.room:
            self._sink(item, self.room)
            return
        at = len(self.items)
        self.items = append(self.items, item)
        while at and self.items[(at - 1) >> 1].value > item.value:
            self.items[at] = self.items[(at - 1) >> 1]
            at = (at - 1) >> 1
        self.items[at] = item

    def best_first(self) -> vec[Ranked]:
        """Sorts the heap in place, so nothing may be added afterwards."""
        for size in range(len(self.items) - 1, 0, -1):
            last = self.items[size]
            self.items[size] = self.items[0]
            self._sink(last, size)
        return self.items

    def _sink(self, item: Ranked, size: i64) -> None:
        """Replaces the top item with this one, and restores the heap's order."""
        at: i64 = 0
        while 2 * at + 1 < size:
            child = 2 * at + 1
            if child + 1 < size and self.items[child + 1].value < self.items[child].value:
                child += 1
            if self.items[child].value >= item.value:
                break
            self.items[at] = self.items[child]
            at = child
        self.items[at] = item
