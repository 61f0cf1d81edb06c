"""A beam's next level, kept varied. Compiled.

A plain beam fills with near copies of its best candidate. Here candidates are grouped into niches, and each is
penalised for the better ones in its niche.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.search.shortlist import Ranked, Shortlist

_FEWEST_NICHES: Final = 4  # No niche may have more than this share of the beam.
_NONE: Final = -1


@final
class Niches:
    def __init__(self, width: i64, crowding: i64) -> None:
        """A candidate loses `crowding` each time that its rank in its niche doubles."""
        self.width = width
        self.crowding = crowding
        self.lists = vec[Shortlist]()
        self.slots = vec[i64]([_NONE] * (8 * width + 61))

    def niche(self, key: i64) -> Shortlist:
        """Keys that clash share a niche, which costs only a little variety."""
        slot = key % len(self.slots)
        if self.slots[slot] == _NONE:
            self.slots[slot] = len(self.lists)
            self.lists = append(self.lists, Shortlist(self.width // _FEWEST_NICHES + 1))
        return self.lists[self.slots[slot]]

    def best_first(self) -> vec[Ranked]:
        """The best candidates after their penalties, which it subtracts in place. Call it only once."""
        chosen = Shortlist(self.width)
        for niche in self.lists:
            items = niche.best_first()
            penalty: i64 = 0
            for rank in range(len(items)):
                item = items[rank]
                item.value -= penalty
                if item.value <= chosen.bar():
                    break
                chosen.add(item)
                penalty += 3 * self.crowding // (2 * rank + 3)  # Sums to about log2 of the rank.
        return chosen.best_first()
