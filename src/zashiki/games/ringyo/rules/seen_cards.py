"""Which cards of the deal a seat has seen. Compiled. Views and redeals are both made from this."""

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import has
from zashiki.games.ringyo.rules.decks import GOALS, Decks, favors_per_seat
from zashiki.games.ringyo.rules.table import DEMANDS, OVER, Tabletop


def seen(table: Tabletop, seat: i64) -> Decks:
    """The deal with only the cards that the seat has seen. NOBODY is a spectator."""
    parts, real = table.parts, table.decks
    known = Decks(parts, table.players)
    _copy_cards(known.gifts, real.gifts, 0, (table.round + 1) * table.gifts_on_offer)
    _copy_cards(known.forecasts, real.forecasts, 0, table.round + 1)
    played = (table.round + (1 if table.phase >= DEMANDS else 0)) * parts.weather_per_round
    _copy_cards(known.weather, real.weather, 0, played)
    for slot in range(parts.weather_per_round):
        if seat >= 0 and has(table.seats[seat].foreseen, slot):
            _copy_cards(known.weather, real.weather, table.round * parts.weather_per_round + slot, 1)
    for tile in range(table.tiles):
        if table.players > 1 or has(table.face_up, tile + 1):
            _copy_cards(known.demands, real.demands, tile, 1)
    if table.players == 1:
        _copy_cards(known.goals, real.goals, 0, min(table.goals_gone + 2, GOALS))
    for owner in range(table.players):
        daimyo = table.seats[owner]
        _copy_cards(known.lands, real.lands, owner * len(parts.lands), daimyo.lands_drawn)
        if owner == seat or table.phase == OVER:
            _copy_cards(known.favors, real.favors, owner * favors_per_seat(parts, table.players), daimyo.favors_drawn)
    return known


def _copy_cards(known: vec[i64], real: vec[i64], start: i64, cards: i64) -> None:
    for index in range(start, start + cards):
        known[index] = real[index]
