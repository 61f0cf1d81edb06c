"""Builds a seat's view, by adding what it may know. Compiled."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, Final

from mypy_extensions import i64

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.core.history import Step
from zashiki.core.state import NOBODY
from zashiki.games.ringyo.pack.deal import SeenDeal, describe
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.pack.notation import Notation
from zashiki.games.ringyo.rules import scoring, seen_cards, solo
from zashiki.games.ringyo.rules.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.rules.decks import GOALS, Decks, unseen_since_shuffle
from zashiki.games.ringyo.rules.phases import demands, workers
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DIPLOMATS, OVER, PHASES
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.games.ringyo.view.parts import AreaView, GiftView, Placement, Score, SeatView, SoloView, TileView, Workers


def build(notation: Notation, state: RingyoState, common: dict[str, Any]) -> RingyoView:
    pack, viewer = notation.pack, common["seat"]
    known = seen_cards.seen(state, NOBODY if viewer is None else viewer)
    seen, weather_left = _cards(notation, known, state.round)
    takers, placed = _this_round(common["history"], state.players)
    gifts = [state.gift(slot) + 1 for slot in range(state.gifts_on_offer)]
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
        demands=_tiles(notation, state, seen),
        solo=_solo(pack, state, seen, common["options"].hard) if state.players == 1 else None,
        seats=tuple(_seat(notation, state, seat, viewer, tuple(placed[seat])) for seat in range(state.players)),
        seen=seen,
    )


def _this_round(history: tuple[Step, ...], players: int) -> tuple[dict[int, int], list[list[tuple[str, str]]]]:
    """What the state does not keep: the seat that took each gift, and each seat's workers with their junctions."""
    takers: dict[int, int] = {}
    placed: list[list[tuple[str, str]]] = [[] for _ in range(players)]
    for step in reversed(history):
        event = step.events[0]
        kind = event.kind
        if kind == "place":
            placed[event.seat or 0].insert(0, (event.data["worker"], event.data["junction"]))
        elif kind == "gift":
            takers[event.data["gift"]] = event.seat or 0
        elif kind == "done" and any(later.kind == "round" for later in step.events):
            break
    return takers, placed


# A move changes little, so views share their unchanged parts. A key must hold all that decides what its part shows.
_CARDS: Final = Memo[tuple[SeenDeal, tuple[int, ...]]](2048)
_TILES: Final = Memo[tuple[TileView, ...]](1024)
_PROVINCES: Final = Memo[tuple[AreaView, ...]](2048)
_SEATS: Final = Memo[SeatView](4096)
_area: Final = lru_cache(maxsize=4096)(AreaView)


def _province_key(it: Province) -> Hashable:
    trees = it.trees, it.tall2, it.tall3, it.tall4, it.tall5
    return it.slope, tuple(it.woods), it.floods, it.paddies, it.farms, it.fortresses, trees


def _daimyo_key(it: Daimyo) -> Hashable:
    piles = tuple(it.logs), tuple(it.land_pile), tuple(it.choices), it.favors, it.favors_drawn, it.lands_drawn
    labour = it.villagers, it.artisans, it.yellow, it.green, it.all_yellow, it.all_green, it.actions, it.reach
    progress = it.built, it.studied, it.diplomats, it.foreseen, it.tile, it.demand_hp, it.reward_hp
    return it.rice, it.military, it.research, piles, labour, progress


def _cards(notation: Notation, known: Decks, round: int) -> tuple[SeenDeal, tuple[int, ...]]:
    """The deal as far as it is known, and the weather cards that are left."""
    pack = notation.pack
    shared = tuple(known.gifts), tuple(known.weather), tuple(known.forecasts), tuple(known.demands), tuple(known.goals)
    key = notation, known.players, round, shared, tuple(known.favors), tuple(known.lands)
    if found := _CARDS.get(key):
        return found
    left = unseen_since_shuffle(known.weather, len(pack.weather), pack.weather_per_round, round)
    return _CARDS.put(key, (describe(pack, known), tuple([card + 1 for card in left])))


def _areas(notation: Notation, it: Province) -> tuple[AreaView, ...]:
    key = notation, _province_key(it)
    return _PROVINCES.get(key) or _PROVINCES.put(
        key, tuple([area_view(notation, it, area) for area in bits.members(it.slope.cells)])
    )


def area_view(notation: Notation, province: Province, area: int) -> AreaView:
    name, here, slope = notation.areas[area], bits.bit(area), province.slope
    species = notation.letters[province.species(area)] if province.land & here else None
    row, holds = ord(name[0]) - ord("A"), _holds(province, here)
    return _area(name, row, slope.columns[area], slope.row_costs[area], species, holds, province.height(area))


def _holds(province: Province, here: i64) -> str | None:
    if province.paddies & here:
        return "farm" if province.farms & here else "paddy"
    if province.fortresses & here:
        return "fortress"
    return "tree" if province.trees & here else "flood" if province.floods & here else None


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
    context = state.players, state.phase == OVER, bits.has(state.finished, seat), state.goals_scored
    favor_hp = scoring.favor_hp(state, daimyo.favors, province, seat) if open_hand else None
    key = notation, _daimyo_key(daimyo), _province_key(province), context, placed, bid, open_hand, favor_hp
    return _SEATS.get(key) or _SEATS.put(key, _new_seat(notation, state, seat, open_hand, bid, placed))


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


def _tiles(notation: Notation, state: RingyoState, seen: SeenDeal) -> tuple[TileView, ...]:
    key = notation, seen.demands, state.claims, tuple([(daimyo.claimed, daimyo.spots) for daimyo in state.seats])
    return _TILES.get(key) or _TILES.put(
        key, tuple([_tile(state, tile, demand) for tile, demand in enumerate(seen.demands)])
    )


def _tile(state: RingyoState, tile: int, demand: int | None) -> TileView:
    spots = tuple(state.demand(tile).spots[: state.spots_in_play(tile)]) if demand else ()
    return TileView(demand, spots, demands.claimants(state, tile))


def _solo(pack: RingyoPack, state: RingyoState, seen: SeenDeal, hard: bool) -> SoloView:
    daimyo = state.seats[0]
    goals = [*seen.goals[state.goals_gone :], None, None]
    return SoloView(
        samurai=state.samurai,
        links=(pack.solo.hard if hard else pack.solo.normal).links,
        closed=tuple(bits.members(state.closed)),
        open=_positions(demands.open_tiles(state, daimyo)),
        goal=goals[0],
        next_goal=goals[1],
        goals_left=GOALS - state.goals_gone,
        goals_scored=state.goals_scored,
        target=solo.target(state, bits.lowest(daimyo.diplomats)),
        target_at_most=solo.target(state, bits.highest(daimyo.diplomats)),
    )
