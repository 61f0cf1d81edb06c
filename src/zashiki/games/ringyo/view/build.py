"""Builds a seat's view, by adding what it may know. Compiled."""

from functools import lru_cache
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.core.history import Step
from zashiki.core.state import NOBODY
from zashiki.games.ringyo.pack.deal import SeenDeal, describe
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.pack.notation import Notation
from zashiki.games.ringyo.rules import scoring, seen_cards, solo
from zashiki.games.ringyo.rules.daimyo import NO_TILE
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
        gifts=tuple(_gift(gift, takers.get(gift)) for gift in gifts),
        forecast=state.decks.forecasts[state.round] + 1,
        weather=seen.weather[first_card : first_card + pack.weather_per_round],
        weather_left=weather_left,
        demands=_tiles(notation, state, seen),
        solo=_solo(pack, state, seen, common["options"].hard) if state.players == 1 else None,
        seats=tuple(_seat(notation, state, seat, viewer, tuple(placed[seat])) for seat in range(state.players)),
        seen=seen,
    )


def _this_round(history: tuple[Step, ...], players: int) -> tuple[dict[int, int], list[list[str]]]:
    """What the state does not keep: the seat that took each gift, and the moves that placed each seat's workers."""
    takers: dict[int, int] = {}
    placed: list[list[str]] = [[] for _ in range(players)]
    for index in range(len(history) - 1, 0, -1):
        step = history[index]
        move = step.move or ""
        if move.startswith("place"):
            placed[step.seat or 0].insert(0, move)
        elif move.startswith("gift"):
            takers[int(move[5:])] = step.seat or 0
        elif move == "done" and any(event.kind == "round" for event in step.events):
            break
    return takers, placed


# A move changes little, so views share their unchanged parts. A key must hold all that decides what its part shows.
# Numbers go into a key as bytes, which are quick to compare and which the garbage collector ignores.
_CARDS: Final = Memo[tuple[SeenDeal, tuple[int, ...]]](4096)
_TILES: Final = Memo[tuple[TileView, ...]](1024)
_SEATS: Final = Memo[SeatView](8192)
_AREAS: Final = Memo[dict[int, AreaView]](256)
_gift: Final = lru_cache(maxsize=1024)(GiftView)
_workers: Final = lru_cache(maxsize=1024)(Workers)
_score: Final = lru_cache(maxsize=4096)(Score)


@lru_cache(maxsize=4096)
def _placement(move: str) -> Placement:
    return Placement(*move.split()[1:])


def _packed(piles: list[vec[i64]]) -> bytes:
    return b"".join([bytes(pile) for pile in piles])


def _seat_key(state: RingyoState, seat: i64) -> bytes:
    """All of the state that the seat's public part shows."""
    it, land = state.seats[seat], state.seats[seat].province
    context = vec[i64]([state.players, i64(state.phase == OVER), state.finished >> seat & 1, state.goals_scored])
    stores = vec[i64]([it.rice, it.military, it.research, bits.count(it.favors), it.favors_drawn, it.lands_drawn])
    labour = vec[i64]([it.villagers, it.artisans, it.yellow, it.green, it.all_yellow, it.all_green, it.actions])
    progress = vec[i64](
        [it.reach, it.built, it.studied, it.diplomats, it.foreseen, it.tile, it.demand_hp, it.reward_hp]
    )
    ground = vec[i64]([land.floods, land.paddies, land.farms, land.fortresses])
    trees = vec[i64]([land.trees, land.tall2, land.tall3, land.tall4, land.tall5])
    return _packed(
        [context, stores, labour, progress, ground, trees, land.woods, it.logs, it.land_pile[: it.lands_drawn]]
    )


def _cards(notation: Notation, known: Decks, round: int) -> tuple[SeenDeal, tuple[int, ...]]:
    """The deal as far as it is known, and the weather cards that are left."""
    piles = [known.gifts, known.weather, known.forecasts, known.demands, known.goals, known.favors, known.lands]
    key = notation, known.players, round, _packed(piles)
    if found := _CARDS.get(key):
        return found
    pack = notation.pack
    left = unseen_since_shuffle(known.weather, len(pack.weather), pack.weather_per_round, round)
    return _CARDS.put(key, (describe(pack, known), tuple([card + 1 for card in left])))


def _areas(notation: Notation, it: Province) -> tuple[AreaView, ...]:
    made, areas = _AREAS.recall((notation, it.slope), dict), []
    for area in bits.members(it.slope.cells):
        species = it.species(area) + 1 if bits.has(it.land, area) else 0
        key = area | species << 8 | _holds(it, bits.bit(area)) << 16 | it.height(area) << 20
        found = made.get(key)
        areas.append(made.setdefault(key, area_view(notation, it, area)) if found is None else found)
    return tuple(areas)


def area_view(notation: Notation, province: Province, area: int) -> AreaView:
    name, here, slope = notation.areas[area], bits.bit(area), province.slope
    species = notation.letters[province.species(area)] if province.land & here else None
    row, holds = ord(name[0]) - ord("A"), _HOLDINGS[_holds(province, here)]
    return AreaView(name, row, slope.columns[area], slope.row_costs[area], species, holds, province.height(area))


_HOLDINGS: Final = [None, "flood", "tree", "fortress", "paddy", "farm"]


def _holds(province: Province, here: i64) -> i64:
    """An index into `_HOLDINGS`."""
    if province.paddies & here:
        return 5 if province.farms & here else 4
    if province.fortresses & here:
        return 3
    return 2 if province.trees & here else 1 if province.floods & here else 0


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
    return _score(*public, favors, sum(public) + (favors or 0))


def _positions(items: int) -> tuple[int, ...]:
    return tuple(index + 1 for index in bits.members(items))


def _seat(notation: Notation, state: RingyoState, seat: int, viewer: int | None, placed: tuple[str, ...]) -> SeatView:
    """The seat's public part, to which its own view and a finished game's add its hand."""
    daimyo = state.seats[seat]
    bid = daimyo.bid if state.phase != DIPLOMATS else 0
    choice = daimyo.choices[0] if len(daimyo.choices) else None
    key = notation, daimyo.province.slope, _seat_key(state, seat), placed, bid, choice
    public = _SEATS.get(key) or _SEATS.put(key, _public_seat(notation, state, seat, bid, placed))
    if seat != viewer and state.phase != OVER:
        return public
    # `dataclasses.replace` would take five times as long.
    own: SeatView = object.__new__(SeatView)
    hand = {"bid": daimyo.bid or None, "favors": _positions(daimyo.favors), "score": score_view(state, seat, True)}
    vars(own).update(vars(public), **hand)
    return own


def _public_seat(notation: Notation, state: RingyoState, seat: int, bid: int, placed: tuple[str, ...]) -> SeatView:
    daimyo, parts = state.seats[seat], state.parts
    return SeatView(
        areas=_areas(notation, daimyo.province),
        logs=tuple(notation.log(kind) for kind, held in enumerate(daimyo.logs) for _ in range(held)),
        rice=daimyo.rice,
        military=daimyo.military,
        research=daimyo.research,
        unplaced=_workers(daimyo.villagers, daimyo.artisans, daimyo.yellow, daimyo.green),
        samurai=(daimyo.all_yellow, daimyo.all_green),
        placed=() if state.phase == OVER else tuple(map(_placement, placed)),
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
        favors=None,
        favors_left=len(daimyo.favor_pile) - daimyo.favors_drawn,
        foreseen=_positions(daimyo.foreseen),
        lands_left=tuple(sorted(notation.letters[tile] for tile in daimyo.land_pile[daimyo.lands_drawn :])),
        tile=None if daimyo.tile == NO_TILE else notation.letters[daimyo.tile],
        choice=tuple(map(notation.gain, daimyo.choices[0].options)) if len(daimyo.choices) else (),
        score=score_view(state, seat, False),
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
