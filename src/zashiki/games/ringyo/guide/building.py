"""What could be built, where, and after which splits and joins."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.offers import WORKER, Act, Offer
from zashiki.games.ringyo.guide.paying import Bill, sawing_text
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.warnings import finality
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.rules.moves import BUILD
from zashiki.games.ringyo.rules.phases import workers
from zashiki.games.ringyo.view.parts import AreaView

_BUILDS = Memo[dict[int, "_Build"]](2048)
_STRUCTURE_OFFERS = Memo[dict[str, Offer]](2048)


def building_key(position: Position) -> Hashable:
    """All that an offer to build depends on, but for the area. A bonus that draws a favor makes it final."""
    return position.stores_key, position.daimyo.built, position.view.seats[position.seat].favors_left > 0


def builds_on(position: Position, area: int, here: AreaView) -> list[Act]:
    """An act for each unlocked structure that suits the area, or one that says why there is none."""
    builds, found = _BUILDS.recall(building_key(position), dict), []
    for number in position.view.seats[position.seat].unlocked:
        if workers.plots_for(position.state.parts, position.daimyo, number - 1) >> area & 1:
            build = builds.get(number) or builds.setdefault(number, _build(position, number - 1, area))
            found.append(Act("build", number, _offer(position, build, area, here.row_cost)))
    kind = "farm" if here.holds else "fortress"
    return found or [Act("build", None, Offer("", why_not=f"No {kind} is unlocked on your structure board."))]


class _Build(NamedTuple):
    """The part of an offer to build that is the same on every area."""

    structure: int
    way: int
    rice_left: int
    """What remains to pay for the row, or -1 if there is too little for the joins."""
    offer: Offer
    """Without its text and its last move. It is a refusal if there is too little wood."""


def _build(position: Position, structure: int, area: int) -> _Build:
    bill = Bill(position, moves.move(BUILD, area, structure))
    if why_not := bill.why_not():
        return _Build(structure, 0, -1, Offer("", why_not="" if bill.ways else why_not))
    way = bill.ways[0]
    sawing, code = bill.sawing(way), moves.move(BUILD, area, structure, way.number)
    before = position.after(sawing)
    final = finality(before, code, before.after([code]))
    offer = Offer("", position.spell(sawing), sawing=sawing_text(position, sawing), final=final)
    return _Build(structure, way.number, before.daimyo.rice, offer)


def _offer(position: Position, build: _Build, area: int, row_rice: int) -> Offer:
    code, offer = moves.move(BUILD, area, build.structure, build.way), build.offer
    if offer.why_not:
        return offer
    if row_rice > build.rice_left:
        return Offer("", why_not=Bill(position, code).why_not(row_rice))
    shown, paying = position.view.pack.structures[build.structure], f", paying {row_rice} rice" if row_rice else ""
    text = f"Build a {shown.kind} for {shown.hp} HP{paying}, with {WORKER}."
    return Offer(text, (*offer.moves, position.names.spell(code)), "", offer.sawing, offer.final)


def structure_offers(position: Position, acts: dict[str, list[Act]]) -> dict[str, Offer]:
    """Under "structure 3": the splits and joins that it needs, or why no worker could build it anywhere."""
    if not position.to_move:
        return {}
    mine, province = position.view.seats[position.seat], position.daimyo.province
    if position.at_work:
        key: Hashable = building_key(position), province.slope, province.empty(), province.paddies & ~province.farms
    else:
        key = position.names, mine.built, position.view.phase, bool(mine.tile), bool(mine.choice)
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
