"""What could be built, where, and with what sawing."""

from collections import defaultdict
from collections.abc import Hashable

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.offers import Act, Offer
from zashiki.games.ringyo.guide.paying import Bill
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.warnings import finality
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.rules.moves import BUILD
from zashiki.games.ringyo.rules.phases import workers
from zashiki.games.ringyo.view.parts import AreaView

_FIRST_OFFERS = Memo[tuple[Offer, int]](4096)
_UNPAYABLE = Memo[str](4096)
_STRUCTURES = Memo[dict[str, Offer]](2048)


def means(position: Position) -> Hashable:
    """All that an offer to build depends on, but for the area. A bonus that draws a favor makes it final."""
    return position.purse, position.daimyo.built, position.view.seats[position.seat].favors_left > 0


def offers(position: Position, area: int, here: AreaView) -> list[tuple[int | None, Offer]]:
    """For each unlocked structure that suits the area, its number and the offer."""
    found: list[tuple[int | None, Offer]] = [
        (number, _offer(position, number - 1, area, here.row_cost))
        for number in position.view.seats[position.seat].unlocked
        if bits.has(workers.plots_for(position.state.parts, position.daimyo, number - 1), area)
    ]
    kind = "farm" if here.holds else "fortress"
    return found or [(None, Offer("", why_not=f"No {kind} is unlocked on your structure board."))]


def _offer(position: Position, structure: int, area: int, row_rice: int) -> Offer:
    """It differs between areas only by the row's rice and its last move, so the rest is worked out once."""
    key = means(position), structure, row_rice
    offer, way = _FIRST_OFFERS.recall(key, lambda: _first_offer(position, structure, area, row_rice))
    if not offer.moves:
        return offer
    last = position.names.spell(moves.move(BUILD, area, structure, way))
    return Offer(offer.text, (*offer.moves[:-1], last), sawing=offer.sawing, final=offer.final)


def _first_offer(position: Position, structure: int, area: int, row_rice: int) -> tuple[Offer, int]:
    """With the way in which it is paid."""
    bill, shown = Bill(position, moves.move(BUILD, area, structure), row_rice), position.view.pack.structures[structure]
    if why_not := bill.why_not():
        return Offer("", why_not=why_not), 0
    way = bill.ways[0]
    sawing, code = bill.sawing(way), moves.move(BUILD, area, structure, way)
    before = position.after(sawing)
    text = f"Build a {shown.kind} for {shown.hp} HP" + f", paying {row_rice} rice" * bool(row_rice)
    final = finality(before, code, before.after([code]))
    return Offer(text, position.spell([*sawing, code]), sawing=bill.text(way), final=final), way


def structures(position: Position, acts: dict[str, list[Act]]) -> dict[str, Offer]:
    """Under "structure 3", the sawing that a structure needs, or why it can be built nowhere, whoever tried."""
    if not position.at_work:
        return _structures(position, acts) if position.to_move else {}
    it = position.daimyo.province
    key = means(position), it.slope, it.empty(), it.paddies & ~it.farms
    return _STRUCTURES.recall(key, lambda: _structures(position, acts))


def _structures(position: Position, acts: dict[str, list[Act]]) -> dict[str, Offer]:
    numbers = range(1, len(position.view.pack.structures) + 1)
    tries = defaultdict[int | None, list[Offer]](list)
    for listed in acts.values():
        for act in listed:
            tries[act.structure].append(act.offer)
    return {f"structure {number}": _structure(position, number - 1, tries[number]) for number in numbers}


def _structure(position: Position, index: int, tries: list[Offer]) -> Offer:
    if possible := [offer for offer in tries if offer.moves]:
        return Offer("", sawing=possible[0].sawing)
    parts, referee, kind = position.state.parts, position.referee, position.view.pack.structures[index].kind
    if not workers.is_available(parts, position.daimyo, index):
        return Offer("", why_not=referee.plot(index, 0))
    if not position.at_work:
        return Offer("", why_not=referee.move(moves.move(BUILD, 0, index)))
    plot = "a paddy to stand on: make one from a flood" if kind == "farm" else "an empty area"
    lowest = tries[-1].why_not if tries else f"A {kind} needs {plot}."
    unpayable = _UNPAYABLE.recall(
        (position.purse, index), lambda: Bill(position, moves.move(BUILD, 0, index)).why_not()
    )
    return Offer("", why_not=unpayable or lowest)
