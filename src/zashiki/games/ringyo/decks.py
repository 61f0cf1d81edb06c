"""Every shuffled pile, in drawing order. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.core.rng import Rng
from zashiki.games.ringyo.parts import Components

ROUNDS: Final = 5
TILES: Final = 8
GOALS: Final = 10
UNKNOWN: Final = -1


def gifts_per_round(players: i64) -> i64:
    return max(3, players + 1)


def favors_per_seat(parts: Components, players: i64) -> i64:
    return len(parts.favors) // players


@final
class Decks:
    """A deal, or with UNKNOWN in places, what someone knows of one. States share it, so it never changes in play."""

    def __init__(self, parts: Components, players: i64) -> None:
        """All unknown."""
        self.players = players
        self.gifts = _unknown(ROUNDS * gifts_per_round(players))
        self.weather = _unknown(ROUNDS * parts.weather_per_round)
        self.forecasts = _unknown(ROUNDS)
        self.demands = _unknown(TILES)
        self.goals = _unknown(GOALS if players == 1 else 0)
        self.favors = _unknown(players * favors_per_seat(parts, players))
        """Each seat's pile in turn, as are the lands."""
        self.lands = _unknown(players * len(parts.lands))

    def pile(self, piles: vec[i64], seat: i64) -> vec[i64]:
        """A seat's part of `favors` or `lands`."""
        size = len(piles) // self.players
        return piles[seat * size : (seat + 1) * size]

    def fill(self, parts: Components, rng: Rng) -> None:
        """Deals the cards that are not known into the places that are not, evenly."""
        _fill_deck(self.gifts, len(parts.gifts), rng)
        _fill_deck(self.weather, len(parts.weather), rng)
        _fill_deck(self.forecasts, len(parts.forecasts), rng)
        _fill_deck(self.demands, len(parts.demands), rng)
        _fill_deck(self.goals, len(parts.goals), rng)
        _fill_deck(self.favors, len(parts.favors), rng)
        for seat in range(self.players):
            copies = vec[i64]([0] * parts.species)
            for species in parts.lands:
                copies[species] += 1
            _fill(self.lands, seat * len(parts.lands), (seat + 1) * len(parts.lands), copies, rng)


def _unknown(size: i64) -> vec[i64]:
    return vec[i64]([UNKNOWN] * size)


def _fill_deck(dealt: vec[i64], size: i64, rng: Rng) -> None:
    _fill(dealt, 0, len(dealt), vec[i64]([1] * size), rng)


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
