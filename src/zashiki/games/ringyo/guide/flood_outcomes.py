"""Every way in which this round's weather could flood a province. Compiled."""

from typing import Final, final

from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.province import Province, Slide

RAIN: Final = -1
"""A weather card is given as RAIN, or as the species that it floods."""

Outcome = tuple[int, int, tuple[int, ...]]
"""The flooded areas, the areas that a token has slid off, and the unseen flood cards that were drawn, sorted."""


@final
class FloodOutcomes:
    def __init__(self, province: Province, slides_left: bool, cards: list[int | None], unseen: list[int]) -> None:
        """`cards` are the round's, with None for one that is drawn from `unseen`."""
        self.province = province
        self.slides_left = slides_left
        self.cards = cards
        self.unseen = unseen
        self.start: Outcome = province.floods, 0, ()
        self.causes: dict[Outcome, tuple[int, ...]] = {self.start: ()}
        """Some flood cards that lead to each outcome."""
        self.shortest: dict[int, tuple[int, ...]] = {}
        """By area, the fewest flood cards that make a token slide off it."""

    def exact(self, most_steps: int) -> dict[Outcome, int] | None:
        """Each outcome with the number of deals that lead to it, or None if that needs more cards played."""
        outcomes, turned = {self.start: 1}, 0
        kinds = [(kind, self.unseen.count(kind)) for kind in dict.fromkeys(self.unseen)]
        for card in self.cards:
            most_steps -= len(outcomes) * (len(kinds) if card is None else 1)
            if most_steps < 0:
                return None
            following: dict[Outcome, int] = {}
            for outcome, deals in outcomes.items():
                for kind, copies in _remaining(kinds, outcome[2], turned) if card is None else [(card, 1)]:
                    after = self._strike(outcome, kind, card is None)
                    following[after] = following.get(after, 0) + deals * copies
            outcomes = following
            turned += card is None
        return outcomes

    def sampled(self, samples: int) -> dict[Outcome, int]:
        rng = Rng(0)
        outcomes: dict[Outcome, int] = {}
        for _ in range(samples):
            outcome, deck = self.start, rng.shuffled(self.unseen)
            for card in self.cards:
                outcome = self._strike(outcome, deck.pop() if card is None else card, False)
            outcomes[outcome] = outcomes.get(outcome, 0) + 1
        return outcomes

    def _strike(self, outcome: Outcome, species: int, was_unseen: bool) -> Outcome:
        if species == RAIN:
            return outcome
        floods, slid_from, drawn = outcome
        province = self.province.copy()
        province.clear(floods)
        province.floods = floods
        slides: list[Slide] = []
        province.flood(species, self.slides_left, slides)
        for source, _ in slides:
            slid_from |= 1 << source
        after: Outcome = province.floods, slid_from, tuple(sorted([*drawn, species])) if was_unseen else drawn
        if after not in self.causes:
            cause = self.causes[after] = (*self.causes[outcome], species)
            for source, _ in slides:
                if source not in self.shortest or len(cause) < len(self.shortest[source]):
                    self.shortest[source] = cause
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


def _remaining(kinds: list[tuple[int, int]], drawn: tuple[int, ...], turned: int) -> list[tuple[int, int]]:
    """Each kind of card that could come next, and its copies."""
    left = [(kind, copies - (turned - len(drawn) if kind == RAIN else drawn.count(kind))) for kind, copies in kinds]
    return [(kind, copies) for kind, copies in left if copies > 0]
