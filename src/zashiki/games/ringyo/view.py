"""What a seat knows in Ringyō."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any

from zashiki.core import bits
from zashiki.core.game import default_names
from zashiki.core.memo import Memo
from zashiki.core.state import NOBODY
from zashiki.core.view import View
from zashiki.games.ringyo import demands, knowledge, scoring, solo, workers
from zashiki.games.ringyo.daimyo import NO_TILE
from zashiki.games.ringyo.deal import Partial, RingyoOptions, SeenDeal, describe
from zashiki.games.ringyo.decks import GOALS, Decks, unseen_since_shuffle
from zashiki.games.ringyo.notation import Notation
from zashiki.games.ringyo.pack import RingyoPack
from zashiki.games.ringyo.province import Province
from zashiki.games.ringyo.recollection import recollect
from zashiki.games.ringyo.rules import RingyoState
from zashiki.games.ringyo.snapshots import (
    AreaView,
    GiftView,
    Placement,
    Score,
    SeatView,
    SoloView,
    TileView,
    Workers,
)
from zashiki.games.ringyo.table import DIPLOMATS, OVER, PHASES


@dataclass(frozen=True, kw_only=True)
class RingyoView(View):
    pack: RingyoPack = field(repr=False)
    options: RingyoOptions
    round: int
    """From 1 to 5."""
    phase: str
    """One of "diplomat", "gift", "province", "demands" and "over"."""
    order: tuple[int, ...]
    gifts: tuple[GiftView, ...]
    forecast: int
    weather: Partial
    """This round's cards; None for one that the seat has not seen."""
    weather_left: tuple[int, ...]
    """The weather cards that the seat has not seen since they were last shuffled, in pack order."""
    demands: tuple[TileView, ...]
    """In solo, places 1 to 8."""
    solo: SoloView | None
    seats: tuple[SeatView, ...]
    seen: SeenDeal = field(repr=False)

    def to_text(self, names: tuple[str, ...] = (), *, brief: bool = False) -> str:
        from zashiki.games.ringyo.text import draw  # It draws views, so it imports this module.

        return draw(self, names, brief)

    def to_svg(self, names: tuple[str, ...] = ()) -> str:
        from zashiki.games.ringyo.picture import draw

        return draw(self, names or default_names(self.players))


def build(notation: Notation, state: RingyoState, common: dict[str, Any]) -> RingyoView:
    pack, viewer = notation.pack, common["seat"]
    known = knowledge.seen(state, NOBODY if viewer is None else viewer)
    seen, weather_left = _cards(notation, known, state.round)
    takers, placed, claims = recollect(common["history"], viewer)
    gifts = (state.gift(slot) + 1 for slot in range(state.gifts_on_offer))
    first_card = state.round * pack.weather_per_round
    return RingyoView(
        **common,
        round=state.round + 1,
        phase=PHASES[state.phase],
        order=tuple(state.order),
        gifts=tuple(GiftView(gift, takers.get(gift)) for gift in gifts),
        forecast=state.decks.forecasts[state.round] + 1,
        weather=seen.weather[first_card : first_card + pack.weather_per_round],
        weather_left=weather_left,
        demands=_tiles(notation, state, seen, claims),
        solo=_solo(pack, state, seen, common["options"].hard) if state.players == 1 else None,
        seats=tuple(_seat(notation, state, seat, viewer, placed.get(seat, ())) for seat in range(state.players)),
        seen=seen,
    )


# A move changes little, so most parts are the very objects of the last view. A key holds all that its part shows.
_CARDS = Memo[tuple[SeenDeal, tuple[int, ...]]](2048)
_TILES = Memo[tuple[TileView, ...]](1024)
_PROVINCES = Memo[tuple[AreaView, ...]](2048)
_SEATS = Memo[SeatView](4096)
_area = lru_cache(maxsize=4096)(AreaView)

_GROUND = attrgetter("slope", "floods", "paddies", "farms", "fortresses", "trees", "tall2", "tall3", "tall4", "tall5")
_HOLDINGS = attrgetter(
    *("rice", "military", "research", "villagers", "artisans", "yellow", "green", "all_yellow", "all_green"),
    *("actions", "reach", "built", "studied", "diplomats", "foreseen", "tile", "demand_hp", "reward_hp"),
    *("favors", "favors_drawn", "lands_drawn"),
)


def _cards(notation: Notation, known: Decks, round: int) -> tuple[SeenDeal, tuple[int, ...]]:
    """The deal as far as it is known, and the weather cards that are left."""
    pack = notation.pack

    def make() -> tuple[SeenDeal, tuple[int, ...]]:
        left = unseen_since_shuffle(known.weather, len(pack.weather), pack.weather_per_round, round)
        return describe(pack, known), tuple(card + 1 for card in left)

    decks = known.gifts, known.weather, known.forecasts, known.demands, known.goals, known.favors, known.lands
    return _CARDS.recall((notation, known.players, round, *map(tuple, decks)), make)


def _areas(notation: Notation, it: Province) -> tuple[AreaView, ...]:
    key = notation, _GROUND(it), *it.woods
    return _PROVINCES.recall(key, lambda: tuple(area_view(notation, it, area) for area in bits.members(it.slope.cells)))


def area_view(notation: Notation, province: Province, area: int) -> AreaView:
    name, here, slope = notation.areas[area], bits.bit(area), province.slope
    things = (
        ("tree", province.trees),
        ("flood", province.floods),
        ("farm", province.farms),
        ("paddy", province.paddies),
        ("fortress", province.fortresses),
    )
    holds = next((thing for thing, areas in things if areas & here), None)
    species = notation.letters[province.species(area)] if province.land & here else None
    row = ord(name[0]) - ord("A")
    return _area(name, row, slope.columns[area], slope.row_costs[area], species, holds, province.height(area))


def score_view(state: RingyoState, seat: int, with_favors: bool) -> Score:
    daimyo = state.seats[seat]
    public = (
        scoring.structure_hp(state.parts, daimyo.built),
        scoring.tree_hp(state.parts, daimyo.province, daimyo.studied),
        daimyo.demand_hp,
        scoring.goal_hp(state),
        daimyo.reward_hp,
    )
    favors = scoring.favor_hp(state, daimyo.favors, daimyo.province, seat) if with_favors else None
    return Score(*public, favors, sum(public) + (favors or 0))


def _positions(items: int) -> tuple[int, ...]:
    return tuple(index + 1 for index in bits.members(items))


def _seat(
    notation: Notation, state: RingyoState, seat: int, viewer: int | None, placed: tuple[tuple[str, str], ...]
) -> SeatView:
    daimyo, province = state.seats[seat], state.seats[seat].province
    open_hand = seat == viewer or state.phase == OVER
    bid = daimyo.bid if seat == viewer or state.phase != DIPLOMATS else 0
    piles = tuple(daimyo.logs), tuple(daimyo.land_pile), tuple(daimyo.choices), tuple(province.woods)
    standing = state.players, state.phase == OVER, bits.has(state.finished, seat), state.goals_scored
    favor_hp = scoring.favor_hp(state, daimyo.favors, province, seat) if open_hand else None
    key = notation, _HOLDINGS(daimyo), _GROUND(province), piles, standing, placed, bid, favor_hp
    return _SEATS.recall(key, lambda: _new_seat(notation, state, seat, open_hand, bid, placed))


def _new_seat(
    notation: Notation, state: RingyoState, seat: int, open_hand: bool, bid: int, placed: tuple[tuple[str, str], ...]
) -> SeatView:
    daimyo, parts = state.seats[seat], state.parts
    return SeatView(
        areas=_areas(notation, daimyo.province),
        logs=tuple(notation.log(kind) for kind, held in enumerate(daimyo.logs) for _ in range(held)),
        rice=daimyo.rice,
        military=daimyo.military,
        research=daimyo.research,
        unplaced=Workers(daimyo.villagers, daimyo.artisans, daimyo.yellow, daimyo.green),
        samurai=(daimyo.all_yellow, daimyo.all_green),
        placed=() if state.phase == OVER else tuple(Placement(*placement) for placement in placed),
        actions_left=daimyo.actions,
        reach=notation.names(daimyo.reach) if daimyo.actions else (),
        built=_positions(daimyo.built),
        unlocked=tuple(
            index + 1 for index in range(len(parts.structures)) if workers.is_available(parts, daimyo, index)
        ),
        bonuses=tuple(number for number, bonus in enumerate(parts.bonuses, 1) if not bonus.needs & ~daimyo.built),
        studied=daimyo.studied,
        diplomats=tuple(bits.members(daimyo.diplomats)),
        bid=bid or None,
        finished=bits.has(state.finished, seat),
        favor_count=bits.count(daimyo.favors),
        favors=_positions(daimyo.favors) if open_hand else None,
        favors_left=len(daimyo.favor_pile) - daimyo.favors_drawn,
        foreseen=_positions(daimyo.foreseen),
        lands_left=tuple(sorted(notation.letters[tile] for tile in daimyo.land_pile[daimyo.lands_drawn :])),
        tile=None if daimyo.tile == NO_TILE else notation.letters[daimyo.tile],
        choice=tuple(map(notation.gain, daimyo.choices[0].options)) if len(daimyo.choices) else (),
        score=score_view(state, seat, open_hand),
    )


def _tiles(
    notation: Notation, state: RingyoState, seen: SeenDeal, claims: Mapping[int, tuple[int, ...]]
) -> tuple[TileView, ...]:
    def tile_view(tile: int, demand: int | None) -> TileView:
        spots = tuple(state.demand(tile).spots[: state.spots_in_play(tile)]) if demand else ()
        return TileView(demand, spots, claims.get(demand or 0, ()))

    key = notation, state.players, seen.demands, *claims.items()
    return _TILES.recall(key, lambda: tuple(tile_view(*lying) for lying in enumerate(seen.demands)))


def _solo(pack: RingyoPack, state: RingyoState, seen: SeenDeal, hard: bool) -> SoloView:
    daimyo = state.seats[0]
    goal, next_goal, *_ = (*seen.goals[state.goals_gone :], None, None)
    return SoloView(
        samurai=state.samurai,
        links=(pack.solo.hard if hard else pack.solo.normal).links,
        closed=tuple(bits.members(state.closed)),
        open=_positions(demands.open_tiles(state, daimyo)),
        goal=goal,
        next_goal=next_goal,
        goals_left=GOALS - state.goals_gone,
        goals_scored=state.goals_scored,
        target=solo.target(state, bits.lowest(daimyo.diplomats)),
        target_at_most=solo.target(state, bits.highest(daimyo.diplomats)),
    )
