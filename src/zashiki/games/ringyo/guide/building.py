"""What could be built, where, and after which splits and joins."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.offers import WORKER, Act, Offer
from zashiki.games.ringyo.guide.paying import Bill, sawing_text
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.warnings import finality
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.rules.moves import BUILD
from zashiki.games.ringyo.rules.phases import workers
from zashiki.games.ringyo.view.parts import AreaView

_BY_ROW_COST = Memo[tuple[Offer, int]](4096)
_BY_STRUCTURE = Memo[Offer](2048)
_STRUCTURE_OFFERS = Memo[dict[str, Offer]](2048)


def building_key(position: Position) -> Hashable:
    """All that an offer to build depends on, but for the area. A bonus that draws a favor makes it final."""
    return position.stores_key, position.daimyo.built, position.view.seats[position.seat].favors_left > 0


def builds_on(position: Position, area: int, here: AreaView) -> list[Act]:
    """An act for each unlocked structure that suits the area, or one that says why there is none."""
    key, found = building_key(position), []
    for number in position.view.seats[position.seat].unlocked:
        if bits.has(workers.plots_for(position.state.parts, position.daimyo, number - 1), area):
            found.append(Act("build", number, _offer(position, key, number - 1, area, here.row_cost)))
    kind = "farm" if here.holds else "fortress"
    return found or [Act("build", None, Offer("", why_not=f"No {kind} is unlocked on your structure board."))]


def _offer(position: Position, key: Hashable, structure: int, area: int, row_rice: int) -> Offer:
    """Areas with one row cost differ only in the last move, so the rest is worked out once."""
    offer, way = _BY_ROW_COST.recall((key, structure, row_rice), lambda: _in_row(position, structure, area, row_rice))
    if offer.why_not:
        return offer
    last = position.names.spell(moves.move(BUILD, area, structure, way))
    return Offer(offer.text, (*offer.moves, last), "", offer.sawing, offer.final)


def _in_row(position: Position, structure: int, area: int, row_rice: int) -> tuple[Offer, int]:
    """The offer without its last move, and the number of the way in which it is paid."""
    bill, shown = Bill(position, moves.move(BUILD, area, structure)), position.view.pack.structures[structure]
    if why_not := bill.why_not(row_rice):
        return Offer("", why_not=why_not), 0
    way = bill.ways[0]

    def in_any_row() -> Offer:
        sawing, code = bill.sawing(way), moves.move(BUILD, area, structure, way.number)
        before = position.after(sawing)
        final = finality(before, code, before.after([code]))
        return Offer("", position.spell(sawing), sawing=sawing_text(position, sawing), final=final)

    paying = f", paying {row_rice} rice" if row_rice else ""
    offer = _BY_STRUCTURE.recall((building_key(position), structure), in_any_row)
    return replace(offer, text=f"Build a {shown.kind} for {shown.hp} HP{paying}, with {WORKER}."), way.number


def structure_offers(position: Position, acts: dict[str, list[Act]]) -> dict[str, Offer]:
    """Under "structure 3": the splits and joins that it needs, or why no worker could build it anywhere."""
    if not position.at_work:
        return _structure_offers(position, acts) if position.to_move else {}
    province = position.daimyo.province
    key = building_key(position), province.slope, province.empty(), province.paddies & ~province.farms
    return _STRUCTURE_OFFERS.recall(key, lambda: _structure_offers(position, acts))


def _structure_offers(position: Position, acts: dict[str, list[Act]]) -> dict[str, Offer]:
    numbers = range(1, len(position.view.pack.structures) + 1)
    on_areas = defaultdict[int | None, list[Offer]](list)
    for listed in acts.values():
        for act in listed:
            on_areas[act.structure].append(act.offer)
    return {f"structure {number}": _structure_offer(position, number - 1, on_areas[number]) for number in numbers}


def _structure_offer(position: Position, index: int, on_areas: list[Offer]) -> Offer:
    if possible := next((offer for offer in on_areas if offer.moves), None):
        return Offer("", sawing=possible.sawing)
    parts, referee, kind = position.state.parts, position.referee, position.view.pack.structures[index].kind
    if not workers.is_available(parts, position.daimyo, index):
        return Offer("", why_not=referee.plot(index, 0))
    if not position.at_work:
        return Offer("", why_not=referee.move(moves.move(BUILD, 0, index)))
    plot = "a paddy to stand on: make one from a flood" if kind == "farm" else "an empty area"
    on_lowest_area = on_areas[-1].why_not if on_areas else f"A {kind} needs {plot}."
    return Offer("", why_not=Bill(position, moves.move(BUILD, 0, index)).why_not() or on_lowest_area)
