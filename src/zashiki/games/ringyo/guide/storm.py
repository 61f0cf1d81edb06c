"""Every way in which this round's weather could flood a province. Compiled."""

from typing import Final, final

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.province import Province, Slide

RAIN: Final = -1
"""A card is this, or the species that it floods."""

Future = tuple[int, int, tuple[int, ...]]
"""The floods; the areas that have sent water down, whatever stands below; and the sorted flood cards drawn from among
the unseen."""


@final
class Storm:
    def __init__(self, province: Province, slides_left: bool, cards: list[int | None], unseen: list[int]) -> None:
        """`cards` are the round's, with None for one that is drawn from `unseen`."""
        self.province = province
        self.slides_left = slides_left
        self.cards = cards
        self.unseen = unseen
        self.now: Future = province.floods, 0, ()
        self.stories: dict[Future, tuple[int, ...]] = {self.now: ()}
        """Flood cards that lead to each future."""
        self.shortest: dict[int, tuple[int, ...]] = {}
        """By area, the fewest flood cards that make it overflow."""

    def every_future(self, most: int) -> dict[Future, int] | None:
        """Each with the number of deals that lead to it; None if there are too many."""
        futures, turned = {self.now: 1}, 0
        kinds = [(kind, self.unseen.count(kind)) for kind in dict.fromkeys(self.unseen)]
        for card in self.cards:
            following: dict[Future, int] = {}
            for future, deals in futures.items():
                for kind, copies in _left(kinds, future[2], turned) if card is None else [(card, 1)]:
                    after = self._strike(future, kind, card is None)
                    following[after] = following.get(after, 0) + deals * copies
            if len(following) > most:
                return None
            futures = following
            turned += card is None
        return futures

    def sampled_futures(self, samples: int) -> dict[Future, int]:
        rng = Rng(0)
        futures: dict[Future, int] = {}
        for _ in range(samples):
            future, deck = self.now, rng.shuffled(self.unseen)
            for card in self.cards:
                future = self._strike(future, deck.pop() if card is None else card, False)
            futures[future] = futures.get(future, 0) + 1
        return futures

    def _strike(self, future: Future, species: int, was_unseen: bool) -> Future:
        if species == RAIN:
            return future
        floods, overflowed, drawn = future
        province = self.province.copy()
        province.clear(floods)
        province.floods = floods
        sources: int = province.floods & province.woods[species]
        province.flood(species, self.slides_left)
        after: Future = province.floods, overflowed | sources, tuple(sorted([*drawn, species])) if was_unseen else drawn
        if after not in self.stories:
            story = self.stories[after] = (*self.stories[future], species)
            for source in bits.members(sources):
                if source not in self.shortest or len(story) < len(self.shortest[source]):
                    self.shortest[source] = story
        return after

    def chain(self, source: int, cards: tuple[int, ...]) -> list[int]:
        """The areas that these cards' water runs through to reach `source`."""
        province = self.province.copy()
        fed_by: dict[int, int] = {}
        for species in cards:
            slides: list[Slide] = []
            province.flood(species, self.slides_left, slides)
            fed_by.update({target: area for area, target in slides})
        chain = [source]
        while chain[0] in fed_by:
            chain.insert(0, fed_by[chain[0]])
        return chain


def _left(kinds: list[tuple[int, int]], drawn: tuple[int, ...], turned: int) -> list[tuple[int, int]]:
    """Each kind of card that could come next, and its copies."""
    left = [(kind, copies - (turned - len(drawn) if kind == RAIN else drawn.count(kind))) for kind, copies in kinds]
    return [(kind, copies) for kind, copies in left if copies > 0]
