"""Every shuffled pile, in drawing order. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.components import Components

ROUNDS: Final = 5
TILES: Final = 8
"""The demand tiles laid out: always in solo, and with rivals unless the pack says otherwise."""
GOALS: Final = 10
UNKNOWN: Final = -1


def gifts_per_round(players: i64) -> i64:
    """The rulebook's number, which a pack may override."""
    return max(3, players + 1)


def favors_per_seat(parts: Components, players: i64) -> i64:
    return len(parts.favors) // players


@final
class Decks:
    """A deal, with UNKNOWN for any card that is not known. States share it, so it never changes in play."""

    def __init__(self, parts: Components, players: i64) -> None:
        """Every card starts unknown. The piles are final because mypyc leaks a vec that interpreted code assigns."""
        self.players = players
        self.layout = parts.layouts[players - 1]
        self.gifts: Final = _unknown(ROUNDS * self.layout.gifts)
        self.weather: Final = _unknown(ROUNDS * parts.weather_per_round)
        self.forecasts: Final = _unknown(ROUNDS)
        self.demands: Final = _unknown(self.layout.tiles)
        self.goals: Final = _unknown(GOALS if players == 1 else 0)
        self.favors: Final = _unknown(players * favors_per_seat(parts, players))
        """The seats' piles, end to end. `lands` is laid out likewise."""
        self.lands: Final = _unknown(players * len(parts.lands))

    def favor_pile(self, seat: i64) -> vec[i64]:
        size = len(self.favors) // self.players
        return self.favors[seat * size : (seat + 1) * size]

    def land_pile(self, seat: i64) -> vec[i64]:
        size = len(self.lands) // self.players
        return self.lands[seat * size : (seat + 1) * size]

    def fill(self, parts: Components, rng: Rng) -> None:
        """Deals the unseen cards at random into the UNKNOWN places."""
        fill_deck(self.gifts, len(parts.gifts), self.layout.gifts, rng)
        fill_deck(self.weather, len(parts.weather), parts.weather_per_round, rng)
        fill_deck(self.forecasts, len(parts.forecasts), 1, rng)
        fill_deck(self.demands, len(parts.demands), 1, rng)
        fill_deck(self.goals, len(parts.goals), 1, rng)
        fill_deck(self.favors, len(parts.favors), 1, rng)
        for seat in range(self.players):
            copies = vec[i64]([0] * parts.species)
            for species in parts.lands:
                copies[species] += 1
            _fill(self.lands, seat * len(parts.lands), (seat + 1) * len(parts.lands), copies, rng)


def _unknown(size: i64) -> vec[i64]:
    return vec[i64]([UNKNOWN] * size)


def next_shuffle(start: i64, size: i64, per_round: i64) -> i64:
    """The index at which a deck shuffled at `start` runs out. Cards already dealt to that round stay out of it."""
    return start + size - start % per_round


def last_shuffle(index: i64, size: i64, per_round: i64) -> i64:
    """The index at which the deck was last shuffled before card `index` was dealt."""
    start: i64 = 0
    while next_shuffle(start, size, per_round) <= index:
        start = next_shuffle(start, size, per_round)
    return start


def fill_deck(dealt: vec[i64], size: i64, per_round: i64, rng: Rng) -> None:
    """Fills a deck's unknown places at random, reshuffling whenever its `size` cards run out."""
    start: i64 = 0
    while start < len(dealt):
        end = min(next_shuffle(start, size, per_round), len(dealt))
        copies = vec[i64]([1] * size)
        for index in range(start - start % per_round, start):
            copies[dealt[index]] = 0
        _fill(dealt, start, end, copies, rng)
        start = end


def candidates(dealt: vec[i64], size: i64, per_round: i64, index: i64) -> vec[i64]:
    """The cards that could lie at an unknown place, given all the earlier rounds' cards."""
    start = last_shuffle(index, size, per_round)
    left = _not_among(dealt, size, start - start % per_round, next_shuffle(start, size, per_round))
    if start % per_round and start // per_round == index // per_round:
        # The deck was reshuffled during this round, so the cards dealt just before cannot be here.
        last_cards = candidates(dealt, size, per_round, start - 1)
        left = vec[i64]([card for card in left if card not in last_cards])
    return left


def unseen_since_shuffle(dealt: vec[i64], size: i64, per_round: i64, round: i64) -> vec[i64]:
    """The cards that are face down in this round or still in the deck."""
    start = last_shuffle((round + 1) * per_round - 1, size, per_round) if per_round else i64(0)
    return _not_among(dealt, size, start - start % max(per_round, 1), len(dealt))


def _not_among(dealt: vec[i64], size: i64, start: i64, end: i64) -> vec[i64]:
    known = dealt[start:end]
    return vec[i64]([card for card in range(size) if card not in known])


def _fill(dealt: vec[i64], start: i64, end: i64, copies: vec[i64], rng: Rng) -> None:
    for index in range(start, end):
        if dealt[index] != UNKNOWN:
            copies[dealt[index]] -= 1
    rest = vec[i64](capacity=len(copies))
    for card in range(len(copies)):
        for _copy in range(copies[card]):
            rest = append(rest, card)
    left = len(rest)
    for index in range(start, end):
        if dealt[index] == UNKNOWN:
            pick = rng.below(left)
            left -= 1
            dealt[index] = rest[pick]
            rest[pick] = rest[left]
