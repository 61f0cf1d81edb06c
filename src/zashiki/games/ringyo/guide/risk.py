"""The chance that this round's weather sends a flood down onto each area, over every order of the unseen cards."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from zashiki.core import bits
from zashiki.core.memo import Memo
from zashiki.games.ringyo import weather
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.slope import NOWHERE

_RAIN = -1
_MOST_FUTURES = 600
"""Beyond this many, which takes a pack with far more weather than usual, the chances are estimated from a sample."""
_SAMPLES = 200


@dataclass(frozen=True)
class Risk:
    percent: int
    """From 1 to 100, and 100 only if it is certain."""
    text: str
    chain: tuple[str, ...]
    """The areas that the water would run through, from the top, ending with the one at risk."""


class _Future(NamedTuple):
    floods: int
    overflowed: int
    """The areas that have sent water down. What stands below makes no difference to that."""
    drawn: tuple[int, ...]
    """The species of the flood cards drawn from among the unseen, sorted."""


_KNOWN = Memo[dict[str, Risk]](2048)
"""Most moves change nothing that water heeds."""


def risks(position: Position) -> dict[str, Risk]:
    """By area, whatever is on it now, so that a player can be told before planting there."""
    if position.view.seat is None or position.view.phase in ("demands", "over"):
        return {}
    view, it = position.view, position.daimyo.province
    ground = position.names, it.slope, *it.woods, it.floods, it.empty()
    return _KNOWN.recall((ground, view.forecast, view.weather, view.weather_left), lambda: _risks(position))


def _risks(position: Position) -> dict[str, Risk]:
    storm = _Storm(position)
    exact = storm.every_future()
    futures, found = exact or storm.sampled_futures(), {}
    for source, cards in sorted(storm.shortest.items()):
        target = storm.province.slope.below(source, storm.left)
        if target != NOWHERE and bits.has(storm.province.land, target):
            sent = [chance for future, chance in futures.items() if bits.has(future.overflowed, source)]
            percent = 100 if exact and len(sent) == len(futures) else min(max(round(100 * sum(sent)), 1), 99)
            chain = tuple(position.names.areas[area] for area in (*storm.chain(source, cards), target))
            found[chain[-1]] = Risk(percent, _text(position, cards, chain[-2]), chain)
    return found


def _text(position: Position, cards: tuple[int, ...], source: str) -> str:
    pack = position.view.pack
    species = ", then ".join(pack.species[pack.letters[card]] for card in cards)
    return f"{'A flood' if len(cards) == 1 else 'Floods'} on {species} would send water down from {source}."


class _Storm:
    def __init__(self, position: Position) -> None:
        self.view, self.state = position.view, position.state
        self.province = position.daimyo.province
        self.left = self.state.forecast().slides_left
        self.unseen = Counter(self._kind(card) for card in self.view.weather_left)
        self.flooded: dict[tuple[int, int], int] = {}
        self.now = _Future(self.province.floods, 0, ())
        self.stories: dict[_Future, tuple[int, ...]] = {self.now: ()}
        """Flood cards that lead to each future."""
        self.shortest: dict[int, tuple[int, ...]] = {}
        """By area, the fewest flood cards that make it overflow."""

    def _kind(self, number: int) -> int:
        card = self.state.parts.weather[number - 1]
        return weather.species_hit(card, self.state.forecast()) if card.is_flood else _RAIN

    def _flood(self, floods: int, species: int) -> int:
        if (floods, species) not in self.flooded:
            province = self.province.copy()
            province.clear(floods)
            province.floods = floods
            province.flood(species, self.left)
            self.flooded[floods, species] = province.floods
        return self.flooded[floods, species]

    def every_future(self) -> dict[_Future, float] | None:
        """Each way that the weather could leave the province, with its chance; None if there are too many."""
        futures, turned = {self.now: 1.0}, 0
        for card in self.view.weather:
            following: dict[_Future, float] = defaultdict(float)
            for future, chance in futures.items():
                for kind, odds in self._draws(future, turned) if card is None else [(self._kind(card), 1.0)]:
                    following[self._strike(future, kind, card is None)] += chance * odds
            if len(following) > _MOST_FUTURES:
                return None
            futures = following
            turned += card is None
        return futures

    def sampled_futures(self) -> dict[_Future, float]:
        rng, deck, cards = random.Random(0), list(self.unseen.elements()), self.view.weather
        futures: dict[_Future, float] = defaultdict(float)
        for _ in range(_SAMPLES):
            future, drawn = self.now, rng.sample(deck, cards.count(None))
            for card in cards:
                future = self._strike(future, drawn.pop() if card is None else self._kind(card), unseen=False)
            futures[future] += 1 / _SAMPLES
        return futures

    def _draws(self, future: _Future, turned: int) -> Iterator[tuple[int, float]]:
        for kind, number in self.unseen.items():
            gone = turned - len(future.drawn) if kind == _RAIN else future.drawn.count(kind)
            if number > gone:
                yield kind, (number - gone) / (len(self.view.weather_left) - turned)

    def _strike(self, future: _Future, species: int, unseen: bool) -> _Future:
        if species == _RAIN:
            return future
        sources = future.floods & self.province.woods[species]
        drawn = tuple(sorted((*future.drawn, species))) if unseen else future.drawn
        after = _Future(self._flood(future.floods, species), future.overflowed | sources, drawn)
        if after not in self.stories:
            story = self.stories[after] = (*self.stories[future], species)
            for source in bits.members(sources):
                self.shortest[source] = min(self.shortest.get(source, story), story, key=len)
        return after

    def chain(self, source: int, cards: tuple[int, ...]) -> list[int]:
        """The areas that these cards' water runs through to reach `source`."""
        province, fed_by = self.province.copy(), {}
        for species in cards:
            reached = province.cascades(species, self.left)
            for area in bits.members(province.floods & province.woods[species]):
                below = province.slope.below(area, self.left)
                if below != NOWHERE and bits.has(reached, below):
                    fed_by[below] = area
            province.flood(species, self.left)
        chain = [source]
        while chain[0] in fed_by:
            chain.insert(0, fed_by[chain[0]])
        return chain
