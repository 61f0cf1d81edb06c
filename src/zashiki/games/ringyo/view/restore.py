"""Sets up a state that fits a view, by reading the view back. Compiled. It is far quicker than replaying a redeal."""

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.pack.deal import Partial, SeenDeal
from zashiki.games.ringyo.pack.notation import WORKERS, Notation
from zashiki.games.ringyo.rules.components import Components, Goods, log
from zashiki.games.ringyo.rules.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.rules.decks import Decks
from zashiki.games.ringyo.rules.geometry import Slope
from zashiki.games.ringyo.rules.phases import edo
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.rules.state import RingyoState, start
from zashiki.games.ringyo.rules.table import DIPLOMATS, OVER, PHASES
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.games.ringyo.view.parts import AreaView, SeatView


def can_restore(view: RingyoView) -> bool:
    """Only the history tells which solo cards are spent, and which rewards wait behind one that is being chosen."""
    return view.solo is None and not any(seat.choice for seat in view.seats)


def restore(notation: Notation, parts: Components, view: RingyoView, rng: Rng) -> RingyoState:
    """What the view hides is drawn at random."""
    state = start(parts, False, _decks(notation, parts, view.seen, rng), list(view.order))
    state.round, state.phase = view.round - 1, PHASES.index(view.phase)
    if state.phase != OVER and not state.simultaneous():
        state.turn = view.order.index(view.to_move[0])
    for seat, shown in enumerate(view.seats):
        daimyo = state.seats[seat]
        daimyo.province = _province(notation, daimyo.province.slope, shown.areas)
        _restore_stores(notation, daimyo, shown)
        _restore_workers(notation, daimyo, shown)
        _restore_progress(notation, daimyo, shown)
        if shown.finished:
            state.finished |= bits.bit(seat)
            if state.phase == DIPLOMATS and not daimyo.bid:
                daimyo.bid = edo.guess_bid(edo.affordable(daimyo.diplomats, daimyo.rice), rng)
    for slot, gift in enumerate(view.gifts):
        if gift.taken_by is not None:
            state.gifts_taken |= bits.bit(slot)
    for tile, demand in enumerate(view.demands):
        for claimant in demand.claims:
            state.seats[claimant].claimed |= bits.bit(tile)
            state.seats[claimant].spots |= state.spots_taken(tile) << (4 * tile)
            state.claims += bits.bit(4 * tile)
    return state


def _decks(notation: Notation, parts: Components, seen: SeenDeal, rng: Rng) -> Decks:
    decks = Decks(parts, len(seen.lands))
    _lay(decks.gifts, 0, seen.gifts)
    _lay(decks.weather, 0, seen.weather)
    _lay(decks.forecasts, 0, seen.forecasts)
    _lay(decks.demands, 0, seen.demands)
    for seat, favors in enumerate(seen.favors):
        _lay(decks.favors, seat * len(favors), favors)
        for index, letter in enumerate(seen.lands[seat]):
            if letter is not None:
                decks.lands[seat * len(parts.lands) + index] = notation.letters.index(letter)
    decks.fill(parts, rng)
    return decks


def _lay(pile: vec[i64], first: i64, cards: Partial) -> None:
    for index, card in enumerate(cards):
        if card is not None:
            pile[first + index] = card - 1


def _province(notation: Notation, slope: Slope, areas: tuple[AreaView, ...]) -> Province:
    letters = notation.letters
    province, cells = Province(slope, vec[i64]([0] * len(letters)), 0), slope.cells
    for area in areas:
        here = cells & -cells
        cells ^= here
        species, holds = area.species, area.holds
        if species is not None:
            province.woods[letters.find(species)] |= here
            province.land |= here
        if holds is None:
            continue
        if holds == "tree":
            province.plant(here)
            for _ in range(area.height - 1):
                province.grow(here)
        elif holds == "flood":
            province.floods |= here
        elif holds == "fortress":
            province.fortresses |= here
        else:
            province.paddies |= here
            if holds == "farm":
                province.farms |= here
    return province


def _restore_stores(notation: Notation, daimyo: Daimyo, shown: SeatView) -> None:
    daimyo.logs = vec[i64]([0] * len(daimyo.logs))
    for wood in shown.logs:
        daimyo.logs[log(notation.letters.find(wood[0]), int(wood[1]))] += 1
    daimyo.rice, daimyo.military, daimyo.research = shown.rice, shown.military, shown.research
    daimyo.choices = vec[Goods]()


def _restore_workers(notation: Notation, daimyo: Daimyo, shown: SeatView) -> None:
    unplaced = shown.unplaced
    daimyo.villagers, daimyo.artisans = unplaced.villager, unplaced.artisan
    daimyo.yellow, daimyo.green = unplaced.yellow, unplaced.green
    daimyo.all_yellow, daimyo.all_green = shown.samurai
    for placement in shown.placed:
        daimyo.take(notation.junctions.index(placement.junction))
        daimyo.worker = WORKERS.index(placement.worker)
    daimyo.actions = shown.actions_left
    for name in shown.reach:
        daimyo.reach |= bits.bit(notation.areas.index(name))


def _restore_progress(notation: Notation, daimyo: Daimyo, shown: SeatView) -> None:
    daimyo.built, daimyo.foreseen = _members(shown.built) >> 1, _members(shown.foreseen) >> 1
    daimyo.diplomats, daimyo.bid, daimyo.studied = _members(shown.diplomats), shown.bid or 0, shown.studied
    daimyo.demand_hp, daimyo.reward_hp = shown.score.demands, shown.score.rewards
    daimyo.lands_drawn = len(daimyo.land_pile) - len(shown.lands_left)
    daimyo.tile = NO_TILE if shown.tile is None else notation.letters.find(shown.tile)
    daimyo.favors, daimyo.favors_drawn = 0, shown.favor_count
    for index in range(daimyo.favors_drawn):
        daimyo.favors |= bits.bit(daimyo.favor_pile[index])


def _members(numbers: tuple[int, ...]) -> i64:
    return bits.from_members(list(numbers))
