"""The round of Ringyō: who moves, what is on offer, and what follows. Compiled."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, has
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules import scoring, seen_cards, solo
from zashiki.games.ringyo.rules.components import LONGEST, Components
from zashiki.games.ringyo.rules.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.rules.decks import ROUNDS, Decks
from zashiki.games.ringyo.rules.moves import (
    CHOOSE,
    DEMAND,
    DIPLOMAT,
    DONE,
    FAVOR,
    FORESEE,
    GIFT,
    GOAL,
    PLACE,
    STUDY,
    detail_of,
    move,
    target_of,
    verb_of,
    way_of,
)
from zashiki.games.ringyo.rules.phases import demands, edo, specials, weather, workers
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, GIFTS, OVER, PROVINCE, Tabletop


def start(parts: Components, hard: bool, decks: Decks, order: list[int]) -> "RingyoState":
    seats = vec[Daimyo]()
    for seat in range(len(order)):
        logs = vec[i64]([0] * (LONGEST * parts.species))
        province = parts.provinces[seat % len(parts.provinces)].copy()
        daimyo = Daimyo(province, logs, decks.favor_pile(seat), decks.land_pile(seat))
        daimyo.gain(parts.start)
        seats = append(seats, daimyo)
    return RingyoState(parts, parts.hard if hard else parts.normal, decks, seats, vec[i64](order))


@final
class RingyoState(Tabletop):
    def copy(self) -> "RingyoState":
        other = self.fork(0)
        for seat in range(1, self.players):
            other.seats[seat] = self.seats[seat].copy()
        return other

    def fork(self, seat: i64) -> "RingyoState":
        """A cheap copy that shares the other seats' objects, so it must not play a move that ends a phase."""
        other = RingyoState(self.parts, self.side, self.decks, self.seats[:], self.order)
        other.seats[seat] = self.seats[seat].copy()
        other.round = self.round
        other.phase = self.phase
        other.finished = self.finished
        other.turn = self.turn
        other.gifts_taken = self.gifts_taken
        other.claims = self.claims
        other.samurai = self.samurai
        other.face_up = self.face_up
        other.closed = self.closed
        other.goals_gone = self.goals_gone
        other.goals_scored = self.goals_scored
        return other

    def stage(self) -> i64:
        return self.round * OVER + self.phase

    def simultaneous(self) -> bool:
        return self.phase in (DIPLOMATS, PROVINCE)

    def may_move(self, seat: i64) -> bool:
        if self.simultaneous():
            return not has(self.finished, seat)
        return self.phase != OVER and self.order[self.turn] == seat

    def moves(self, seat: i64) -> vec[i64]:
        moves = vec[i64](capacity=64)
        if not self.may_move(seat):
            return moves
        daimyo = self.seats[seat]
        if daimyo.tile != NO_TILE:
            return specials.list_sites(moves, daimyo)
        if len(daimyo.choices):
            for option in range(len(daimyo.choices[0].options)):
                moves = append(moves, move(CHOOSE, option))
            return moves
        if self.phase == DIPLOMATS:
            moves = edo.list_diplomats(moves, daimyo)
        elif self.phase == GIFTS:
            moves = edo.list_gifts(moves, self, daimyo)
        elif self.phase == PROVINCE:
            moves = workers.list_placements(workers.list_actions(moves, self.parts, daimyo), daimyo)
        if self.players == 1 or self.phase == DEMANDS:
            moves = demands.list_demands(moves, self, daimyo)
        if self.players == 1:
            moves = solo.list_goal_moves(moves, self)
        moves = specials.list_specials(moves, self.parts, daimyo, self.phase != DEMANDS)
        return append(moves, move(DONE)) if self.phase >= PROVINCE else moves

    def apply(self, seat: i64, move: i64) -> None:
        daimyo = self.seats[seat]
        verb, target = verb_of(move), target_of(move)
        if verb <= STUDY:
            workers.act(self.parts, daimyo, verb, target, detail_of(move), way_of(move))
        elif verb == PLACE:
            workers.place(daimyo, detail_of(move), target)
        elif verb <= FORESEE:
            specials.apply_special(daimyo, verb, target, detail_of(move))
        elif verb == DIPLOMAT:
            daimyo.bid = target
            self._finish(seat)
        elif verb == GIFT:
            edo.take_gift(self, daimyo, target)
            if not len(daimyo.choices):
                self._finish(seat)
        elif verb == DEMAND:
            demands.claim(self, daimyo, demands.tile_of(self, target), way_of(move))
            self._pass_turn()
        elif verb == GOAL:
            solo.score_goal(self)
        elif verb == FAVOR:
            solo.spend_favor(self, target)
        elif verb == CHOOSE:
            daimyo.choose(target)
            if self.phase == GIFTS:
                self._finish(seat)
        else:
            daimyo.actions = 0
            self._finish(seat)

    def _finish(self, seat: i64) -> None:
        self.finished |= bit(seat)
        if self.finished != bit(self.players) - 1:
            self._pass_turn()
            return
        self.finished = 0
        self.turn = 0
        if self.phase == DIPLOMATS:
            edo.reveal(self)
        elif self.phase == PROVINCE:
            self._weather()
        self.phase += 1
        if self.phase == OVER or (self.phase == DEMANDS and self.players == 1):
            self._end_round()

    def _pass_turn(self) -> None:
        while not self.simultaneous():
            self.turn = (self.turn + 1) % self.players
            if not has(self.finished, self.order[self.turn]):
                return

    def _weather(self) -> None:
        for daimyo in self.seats:
            weather.garrison(daimyo)
            for slot in range(self.parts.weather_per_round):
                card = self.parts.weather[self.weather_card(slot)]
                daimyo.rice += weather.strike(self.parts, daimyo.province, card, self.forecast())

    def _end_round(self) -> None:
        for daimyo in self.seats:
            daimyo.end_round()
        if self.round == ROUNDS - 1:
            self.phase = OVER
        else:
            self.round += 1
            self.phase = DIPLOMATS
            self.gifts_taken = 0

    def reshuffle(self, seat: i64, rng: Rng) -> None:
        self.decks = seen_cards.seen(self, seat)
        self.decks.fill(self.parts, rng)
        for owner in range(self.players):
            daimyo = self.seats[owner]
            daimyo.favor_pile = self.decks.favor_pile(owner)
            daimyo.land_pile = self.decks.land_pile(owner)
            if owner != seat:
                daimyo.favors = 0
                for index in range(daimyo.favors_drawn):
                    daimyo.favors |= bit(daimyo.favor_pile[index])
                if self.phase == DIPLOMATS and daimyo.bid:
                    daimyo.bid = edo.guess_bid(edo.affordable(daimyo.diplomats, daimyo.rice), rng)

    def score(self, seat: i64) -> i64:
        return scoring.total(self, seat)

    def winners(self) -> i64:
        return scoring.winners(self)
