"""The odds of this round's weather and of later rounds', from the cards not yet seen. Compiled."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, has, lowest
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.conditions import ANY_SPECIES
from zashiki.games.ringyo.rules.decks import UNKNOWN, fill_deck
from zashiki.games.ringyo.rules.geometry import NOWHERE
from zashiki.games.ringyo.rules.phases import weather
from zashiki.games.ringyo.rules.province import TALLEST, Province
from zashiki.games.ringyo.rules.table import DEMANDS, Tabletop
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share, zeros


@final
class WeatherOdds:
    """Each table is by species, in thousandths."""

    def __init__(self, table: Tabletop, known: vec[i64], samples: i64, rng: Rng) -> None:
        """`known` is the game's weather deck as the seat has seen it."""
        parts = table.parts
        self.parts = parts
        self.forecast = table.forecast()
        self.cards: i64 = 0 if table.phase == DEMANDS else parts.weather_per_round
        self.samples = samples
        self.drawn = vec[i64]()
        """`cards` weather cards for each sample."""
        self.floods_once = zeros(parts.species)
        self.floods_twice = zeros(parts.species)
        self.floods_in_turn = zeros(parts.species * parts.species)
        """The chance that one species floods, and later another."""
        self.rains = zeros(parts.species * TALLEST)
        """The chance that the species gets more than 0 rains, more than 1, and so on."""
        self.rice = zeros(parts.species)
        """The rice to expect from a paddy this round."""
        self.later_growth = zeros(parts.species)
        """The growth to expect in each later round. `later_rice` is the same for rice."""
        self.later_rice = zeros(parts.species)
        reshuffled = len(parts.weather) < len(known)
        self.unseen = vec[i64]([card for card in range(len(parts.weather)) if reshuffled or card not in known])
        """The cards that later rounds could bring."""
        if reshuffled:
            self._deal_short_deck(known, table.round * parts.weather_per_round, rng)
        else:
            self._deal(known, table.round * parts.weather_per_round, rng)
        self._average()
        self._estimate_later_rounds()

    def _deal(self, known: vec[i64], first: i64, rng: Rng) -> None:
        pool = self.unseen[:]
        left: i64 = 0
        for _ in range(self.samples):
            # One shuffle serves several samples, so that every card comes up about equally often.
            if left < self.cards:
                rng.shuffle(pool)
                left = len(pool)
            for slot in range(self.cards):
                if known[first + slot] == UNKNOWN:
                    left -= 1
                self.drawn = append(self.drawn, pool[left] if known[first + slot] == UNKNOWN else known[first + slot])

    def _deal_short_deck(self, known: vec[i64], first: i64, rng: Rng) -> None:
        for _ in range(self.samples):
            dealt = known[: first + self.cards]
            fill_deck(dealt, len(self.parts.weather), self.parts.weather_per_round, rng)
            for slot in range(self.cards):
                self.drawn = append(self.drawn, dealt[first + slot])

    def _average(self) -> None:
        for sample in range(self.samples):
            self._count_sample(sample * self.cards)
        for table in (self.floods_once, self.floods_twice, self.floods_in_turn, self.rains, self.rice):
            for index in range(len(table)):
                table[index] = table[index] * UNIT // self.samples

    def _count_sample(self, start: i64) -> None:
        species = self.parts.species
        once: i64 = 0
        twice: i64 = 0
        rains = zeros(species)
        after = zeros(species)
        for index in range(start, start + self.cards):
            card = self.parts.weather[self.drawn[index]]
            hit = weather.species_hit(card, self.forecast)
            if card.is_flood:
                after[hit] |= once
                twice |= once & bit(hit)
                once |= bit(hit)
            else:
                rains[hit] += 1
                self._add_rice(self.rice, hit, 1)
        for hit in range(species):
            self.floods_once[hit] += (once >> hit) & 1
            self.floods_twice[hit] += (twice >> hit) & 1
            for more_than in range(min(rains[hit], TALLEST)):
                self.rains[hit * TALLEST + more_than] += 1
            for earlier in range(species):
                self.floods_in_turn[earlier * species + hit] += (after[hit] >> earlier) & 1

    def _add_rice(self, rice: vec[i64], hit: i64, amount: i64) -> None:
        for species in range(len(rice)):
            if species == hit or self.parts.rain_feeds_all:
                rice[species] += amount

    def _estimate_later_rounds(self) -> None:
        parts = self.parts
        for index in self.unseen:
            card = parts.weather[index]
            chance = UNIT * parts.weather_per_round // len(self.unseen)
            for species in range(parts.species):
                if not card.is_flood and card.species in (species, ANY_SPECIES):
                    amount = chance if card.species == species else chance // parts.species
                    self.later_growth[species] += amount
                    self._add_rice(self.later_rice, species, amount)

    def growth(self, species: i64, height: i64) -> i64:
        """What a tree can expect to gain this round."""
        growth: i64 = 0
        for more_than in range(TALLEST - height):
            growth += self.rains[species * TALLEST + more_than]
        return growth

    def flood_risk(self, province: Province, risk: vec[i64]) -> None:
        """Writes the chance that a cascade reaches each area this round, following chains for two steps."""
        for area in range(len(risk)):
            risk[area] = 0
        left = self.forecast.slides_left
        sources = province.floods | province.empty()
        for species in range(len(province.woods)):
            areas: i64 = province.woods[species] & sources if self.floods_once[species] else 0
            while areas:
                source = lowest(areas)
                areas &= areas - 1
                below = province.slide_target(source, left)
                if below == NOWHERE:
                    continue
                flooded = has(province.floods, source)
                risk[below] += share(
                    UNIT - risk[below], self.floods_once[species] if flooded else self.floods_twice[species]
                )
                further = province.slide_target(below, left)
                if flooded and further != NOWHERE:
                    chain = self.floods_in_turn[species * len(province.woods) + province.species(below)]
                    risk[further] += share(UNIT - risk[further], chain)

    def outcome(self, province: Province, sample: i64) -> Province:
        """A copy of the province after one sample of the weather."""
        after = province.copy()
        for index in range(sample * self.cards, (sample + 1) * self.cards):
            weather.strike(self.parts, after, self.parts.weather[self.drawn[index]], self.forecast)
        return after
