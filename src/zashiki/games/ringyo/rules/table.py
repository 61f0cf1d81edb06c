"""What lies on a Ringyō table. Compiled. The phases that change it have a module each."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.core.state import State
from zashiki.games.ringyo.rules.components import Components, Demand, Forecast, SoloSide
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.decks import Decks

DIPLOMATS: Final = 0
GIFTS: Final = 1
PROVINCE: Final = 2
DEMANDS: Final = 3
OVER: Final = 4
PHASES: Final = ["diplomat", "gift", "province", "demands", "over"]

CENTRE: Final = 0
INNER: Final = 0b11110


class Tabletop(State):
    """Demand tiles are numbered from 0; on the solo board, tile `t` lies in place `t + 1`."""

    def __init__(self, parts: Components, side: SoloSide, decks: Decks, seats: vec[Daimyo], order: vec[i64]) -> None:
        super().__init__(len(seats))
        self.parts = parts
        self.side = side
        self.decks = decks
        self.gifts_on_offer = decks.layout.gifts
        self.tiles = decks.layout.tiles
        self.seats: Final = seats
        self.order = order
        """Copies share it, so it is replaced and never changed."""
        self.round: i64 = 0
        self.phase: i64 = DIPLOMATS
        self.finished: i64 = 0
        """The seats that have no more to do in this phase."""
        self.turn: i64 = 0
        """The index in `order` of the seat to move, in phases where seats take turns."""
        self.gifts_taken: i64 = 0
        self.claims: i64 = 0
        """Four bits for each tile: how many of its spots are taken."""

        # The solo board. `face_up` and `closed` are sets of places.
        self.samurai: i64 = CENTRE
        self.face_up: i64 = INNER
        self.closed: i64 = 0
        self.goals_gone: i64 = 0
        self.goals_scored: i64 = 0

    def gift(self, slot: i64) -> i64:
        return self.decks.gifts[self.round * self.gifts_on_offer + slot]

    def weather_card(self, slot: i64) -> i64:
        return self.decks.weather[self.round * self.parts.weather_per_round + slot]

    def forecast(self) -> Forecast:
        return self.parts.forecasts[self.decks.forecasts[self.round]]

    def demand(self, tile: i64) -> Demand:
        return self.parts.demands[self.decks.demands[tile]]

    def spots_taken(self, tile: i64) -> i64:
        return (self.claims >> (4 * tile)) & 15

    def spots_in_play(self, tile: i64) -> i64:
        return min(len(self.demand(tile).spots), self.decks.layout.spots)
