"""What a seat knows in Ringyō."""

from dataclasses import dataclass, field
from typing import Any

from zashiki.core import bits
from zashiki.core.game import default_names
from zashiki.core.history import Event
from zashiki.core.memo import Memo
from zashiki.core.state import NOBODY
from zashiki.core.view import View
from zashiki.games.ringyo import demands, knowledge, scoring, solo, workers
from zashiki.games.ringyo.daimyo import NO_TILE
from zashiki.games.ringyo.deal import Partial, RingyoOptions, SeenDeal, describe
from zashiki.games.ringyo.decks import GOALS, unseen_since_shuffle
from zashiki.games.ringyo.notation import Notation
from zashiki.games.ringyo.pack import RingyoPack
from zashiki.games.ringyo.province import Province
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
    seen = describe(pack, known)
    weather_left = unseen_since_shuffle(known.weather, len(pack.weather), pack.weather_per_round, state.round)
    events = [event for step in common["history"] for event in step.events]
    this_round = events[max(index for index, event in enumerate(events) if event.kind == "round") :]
    takers = {event.data["gift"]: event.seat for event in this_round if event.kind == "gift"}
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
        weather_left=tuple(card + 1 for card in weather_left),
        demands=_tiles(state, seen, [event for event in events if event.kind == "demand"]),
        solo=_solo(pack, state, seen, common["options"].hard) if state.players == 1 else None,
        seats=tuple(_seat(notation, state, seat, viewer, this_round) for seat in range(state.players)),
        seen=seen,
    )


_PROVINCES = Memo[tuple[AreaView, ...]](2048)


def _areas(notation: Notation, it: Province) -> tuple[AreaView, ...]:
    """A move changes one province at most, so most are as they were in the last view."""
    ground = notation, it.slope, *it.woods, it.floods, it.paddies, it.farms, it.fortresses
    key = ground, it.trees, it.tall2, it.tall3, it.tall4, it.tall5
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
    return AreaView(name, row, slope.columns[area], slope.row_costs[area], species, holds, province.height(area))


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


def _seat(notation: Notation, state: RingyoState, seat: int, viewer: int | None, this_round: list[Event]) -> SeatView:
    daimyo, parts = state.seats[seat], state.parts
    open_hand = seat == viewer or state.phase == OVER
    placed = (event.data for event in this_round if event.kind == "place" and event.seat == seat)
    return SeatView(
        areas=_areas(notation, daimyo.province),
        logs=tuple(notation.log(kind) for kind, held in enumerate(daimyo.logs) for _ in range(held)),
        rice=daimyo.rice,
        military=daimyo.military,
        research=daimyo.research,
        unplaced=Workers(daimyo.villagers, daimyo.artisans, daimyo.yellow, daimyo.green),
        samurai=(daimyo.all_yellow, daimyo.all_green),
        placed=() if state.phase == OVER else tuple(Placement(**data) for data in placed),
        actions_left=daimyo.actions,
        reach=notation.names(daimyo.reach) if daimyo.actions else (),
        built=_positions(daimyo.built),
        unlocked=tuple(
            index + 1 for index in range(len(parts.structures)) if workers.is_available(parts, daimyo, index)
        ),
        bonuses=tuple(number for number, bonus in enumerate(parts.bonuses, 1) if not bonus.needs & ~daimyo.built),
        studied=daimyo.studied,
        diplomats=tuple(bits.members(daimyo.diplomats)),
        bid=(daimyo.bid or None) if seat == viewer or state.phase != DIPLOMATS else None,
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


def _tiles(state: RingyoState, seen: SeenDeal, claims: list[Event]) -> tuple[TileView, ...]:
    return tuple(
        TileView(
            demand,
            tuple(state.demand(tile).spots[: state.spots_in_play(tile)]) if demand else (),
            tuple(claim.seat for claim in claims if claim.data["demand"] == demand and claim.seat is not None),
        )
        for tile, demand in enumerate(seen.demands)
    )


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
