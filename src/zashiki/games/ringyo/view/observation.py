"""What a seat's view holds, as numbers. Compiled. It reads the state, since building a view would be too slow."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.core.observer import Observer, seats_from
from zashiki.games.ringyo.rules import scoring, seen_cards, solo
from zashiki.games.ringyo.rules.components import LONGEST, Goods
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.decks import GOALS, ROUNDS, UNKNOWN, Decks, unseen_since_shuffle
from zashiki.games.ringyo.rules.moves import GREEN
from zashiki.games.ringyo.rules.phases import demands
from zashiki.games.ringyo.rules.phases.edo import TOP_DIPLOMAT
from zashiki.games.ringyo.rules.province import TALLEST
from zashiki.games.ringyo.rules.table import DIPLOMATS, OVER, Tabletop

_WORKERS: Final = GREEN + 1
_AMOUNTS: Final = 9
_NOTHING: Final = Goods([])


def observe(out: Observer, table: Tabletop, seat: i64, most_options: i64) -> None:
    """The deal is read only through `seen_cards`, as it is for a view. The seats' own secrets are in `_secrets`."""
    known, seats = seen_cards.seen(table, seat), seats_from(seat, table.players)
    daimyos = vec[Daimyo]([table.seats[other] for other in seats])
    _turns(out, table, seats)
    _cards(out, table, known)
    _provinces(out, table, daimyos)
    _workers(out, daimyos)
    _boards(out, table, daimyos)
    _stores(out, table, daimyos)
    _secrets(out, table, seats)
    _choice(out, daimyos[0], most_options)
    if table.players == 1:
        _solo(out, table, known)


def _turns(out: Observer, table: Tabletop, seats: vec[i64]) -> None:
    players = table.players
    moving: i64 = 0
    finished: i64 = 0
    for at in range(players):
        moving |= i64(table.may_move(seats[at])) << at
        finished |= i64(has(table.finished, seats[at])) << at
    out.flags("round", ROUNDS)
    out.mark(table.round)
    out.flags("phase", OVER + 1)
    out.mark(table.phase)
    out.flags("to_move", players)
    out.bits(moving)
    out.flags("finished", players)
    out.bits(finished)
    out.flags("order", players, players)
    for seat in table.order:
        out.mark((seat - seats[0] + players) % players)


def _cards(out: Observer, table: Tabletop, known: Decks) -> None:
    parts, offered, cards = table.parts, table.gifts_on_offer, table.parts.weather_per_round
    out.flags("gifts", offered, len(parts.gifts))
    for slot in range(offered):
        out.mark(known.gifts[table.round * offered + slot])
    out.flags("gifts_taken", offered)
    out.bits(table.gifts_taken)
    out.flags("gifts_seen", len(parts.gifts))
    out.members(known.gifts)
    out.flags("forecast", len(parts.forecasts))
    out.mark(known.forecasts[table.round])
    out.flags("forecasts_seen", len(parts.forecasts))
    out.members(known.forecasts)
    out.flags("weather", cards, len(parts.weather))
    for slot in range(cards):
        out.mark(known.weather[table.round * cards + slot])
    out.flags("weather_left", len(parts.weather))
    out.members(unseen_since_shuffle(known.weather, len(parts.weather), cards, table.round))
    out.flags("demands", table.tiles, len(parts.demands))
    for demand in known.demands:
        out.mark(demand)
    out.counts("spots_taken", table.tiles)
    for tile in range(table.tiles):
        out.count(table.spots_taken(tile))


def _provinces(out: Observer, table: Tabletop, daimyos: vec[Daimyo]) -> None:
    players, areas = table.players, daimyos[0].province.slope.size
    out.flags("map", players, areas)
    for own in daimyos:
        out.bits(own.province.slope.cells)
    out.flags("species", players, table.parts.species, areas)
    for own in daimyos:
        for wood in own.province.woods:
            out.bits(wood)
    out.flags("trees", players, TALLEST, areas)
    for own in daimyos:
        for height in range(1, TALLEST + 1):
            out.bits(own.province.at_least(height))
    out.flags("pieces", players, 4, areas)
    for own in daimyos:
        land = own.province
        for pieces in (land.floods, land.paddies & ~land.farms, land.farms, land.fortresses):
            out.bits(pieces)


def _workers(out: Observer, daimyos: vec[Daimyo]) -> None:
    players: i64 = len(daimyos)
    slope = daimyos[0].province.slope
    out.flags("junctions", players, len(slope.junctions))
    for own in daimyos:
        taken = vec[i64]()
        for junction in range(len(slope.junctions)):
            if own.has_taken(junction):
                taken = append(taken, junction)
        out.members(taken)
    out.flags("worker", players, _WORKERS)
    for own in daimyos:
        out.mark(own.worker if own.actions else i64(-1))
    out.flags("reach", players, slope.size)
    for own in daimyos:
        out.bits(own.reach if own.actions else i64(0))
    out.counts("actions_left", players)
    for own in daimyos:
        out.count(own.actions)
    out.counts("unplaced", players, _WORKERS)
    for own in daimyos:
        for worker in range(_WORKERS):
            out.count(own.unplaced(worker))
    out.counts("samurai", players, 2)
    for own in daimyos:
        out.count(own.all_yellow)
        out.count(own.all_green)


def _boards(out: Observer, table: Tabletop, daimyos: vec[Daimyo]) -> None:
    players, parts = table.players, table.parts
    out.flags("built", players, len(parts.structures))
    for own in daimyos:
        out.bits(own.built)
    out.counts("studied", players)
    for own in daimyos:
        out.count(own.studied)
    out.flags("claimed", players, table.tiles)
    for own in daimyos:
        out.bits(own.claimed)
    out.flags("diplomats", players, TOP_DIPLOMAT)
    for own in daimyos:
        out.bits(own.diplomats >> 1)
    out.flags("foreseen", players, parts.weather_per_round)
    for own in daimyos:
        out.bits(own.foreseen)
    out.flags("tile", players, parts.species)
    for own in daimyos:
        out.mark(own.tile)


def _stores(out: Observer, table: Tabletop, daimyos: vec[Daimyo]) -> None:
    players, species = table.players, table.parts.species
    out.counts("logs", players, species, LONGEST)
    for own in daimyos:
        for held in own.logs:
            out.count(held)
    out.counts("stores", players, 4)
    for own in daimyos:
        for held in (own.rice, own.military, own.research, count(own.favors)):
            out.count(held)
    out.counts("favors_left", players)
    for own in daimyos:
        out.count(len(own.favor_pile) - own.favors_drawn)
    out.counts("lands_left", players, species)
    for own in daimyos:
        _tally(out, own.land_pile[own.lands_drawn :], species)


def _tally(out: Observer, items: vec[i64], kinds: i64) -> None:
    for kind in range(kinds):
        found: i64 = 0
        for item in items:
            found += i64(item == kind)
        out.count(found)


def _secrets(out: Observer, table: Tabletop, seats: vec[i64]) -> None:
    open_hands: i64 = -1 if table.phase == OVER else bit(seats[0])
    out.flags("bid", table.players, TOP_DIPLOMAT)
    for seat in seats:
        out.mark(table.seats[seat].bid - 1 if seat == seats[0] or table.phase != DIPLOMATS else i64(-1))
    out.flags("favors", table.players, len(table.parts.favors))
    for seat in seats:
        out.bits(table.seats[seat].favors if has(open_hands, seat) else i64(0))
    out.counts("score", table.players)
    for seat in seats:
        own = table.seats[seat]
        hidden: i64 = 0 if has(open_hands, seat) else scoring.favor_hp(table, own.favors, own.province, seat)
        out.count(scoring.total(table, seat) - hidden)


def _choice(out: Observer, own: Daimyo, most_options: i64) -> None:
    options = own.choices[0].options if len(own.choices) else _NOTHING.options
    out.counts("choice", most_options, _AMOUNTS + len(own.logs))
    for index in range(most_options):
        it = options[index] if index < len(options) else _NOTHING
        for amount in (it.rice, it.military, it.research, it.villager, it.artisan, it.samurai, it.upgrade, it.favor):
            out.count(amount)
        out.count(it.hp)
        _tally(out, it.logs, len(own.logs))


def _solo(out: Observer, table: Tabletop, known: Decks) -> None:
    own = table.seats[0]
    out.flags("place", solo.PLACES)
    out.mark(table.samurai)
    out.flags("closed", solo.PLACES)
    out.bits(table.closed)
    out.flags("open", solo.PLACES)
    out.bits(demands.open_tiles(table, own) << 1)
    out.flags("goals", 2, len(table.parts.goals))
    for goal in range(table.goals_gone, table.goals_gone + 2):
        out.mark(known.goals[goal] if goal < GOALS else i64(UNKNOWN))
    out.counts("goals_left")
    out.count(GOALS - table.goals_gone)
    out.counts("goals_scored")
    out.count(table.goals_scored)
    out.counts("target")
    out.count(solo.target(table, lowest(own.diplomats)))
