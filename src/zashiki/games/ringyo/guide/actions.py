"""What could be done on each area, and what could be built."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from zashiki.core import bits
from zashiki.games.ringyo import moves, sawmill, words, workers
from zashiki.games.ringyo.guide.captions import to_gain
from zashiki.games.ringyo.guide.crews import Crew, hands, knows
from zashiki.games.ringyo.guide.offers import Offer, sawing_text, shortfall
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.warnings import finality
from zashiki.games.ringyo.moves import BUILD, CUT, GROW, HARVEST, MUSTER, PADDY, PLANT, STUDY
from zashiki.games.ringyo.notation import VERBS
from zashiki.games.ringyo.snapshots import AreaView

# The actions worth showing for what an area holds, the likeliest first. The rules say which are allowed.
_SHOWN = {
    None: (PLANT, BUILD),
    "tree": (GROW, CUT, STUDY),
    "flood": (PADDY, PLANT),
    "paddy": (HARVEST, BUILD),
    "farm": (HARVEST,),
    "fortress": (MUSTER,),
}


@dataclass(frozen=True)
class Act:
    action: str
    structure: int | None
    offer: Offer
    """Its moves follow those of a crew's spot."""
    crews: tuple[int, ...] = ()
    """Which of the area's crews could do it."""


def actions(position: Position, crews: dict[str, list[Crew]]) -> dict[str, list[Act]]:
    areas = position.view.seats[position.seat].areas
    return {
        here.name: list(_acts(position, area, here, crews[here.name]))
        for area, here in enumerate(areas)
        if here.name in crews
    }


def structures(position: Position, acts: dict[str, list[Act]]) -> dict[str, Offer]:
    """Under "structure 3", the sawing that a structure needs, or why it can be built nowhere."""
    numbers = range(1, len(position.view.pack.structures) + 1) if position.to_move else ()
    every = [act for listed in acts.values() for act in listed]
    return {
        f"structure {number}": _structure(position, number - 1, [act.offer for act in every if act.structure == number])
        for number in numbers
    }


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
    return Offer("", why_not=shortfall(position, parts.structures[index].cost) or lowest)


def _acts(position: Position, area: int, here: AreaView, crews: list[Crew]) -> Iterator[Act]:
    for action in _SHOWN[here.holds]:
        able = tuple(index for index, crew in enumerate(crews) if knows(crew.worker, action))
        offers = _builds(position, area, here) if action == BUILD else [(None, _work(position, action, area, here))]
        for structure, offer in offers:
            if offer.moves and not able:
                offer = Offer(offer.text, why_not=_nobody(position, action, here))
            yield Act(VERBS[action], structure, offer, able if offer.moves else ())


def _nobody(position: Position, action: int, here: AreaView) -> str:
    if any(knows(hand.worker, action) for hand in hands(position)):
        return f"No junction beside {here.name} is free."
    if action <= HARVEST:
        return f"No worker is left for this. {position.referee.move(moves.move(moves.HIRE))}"
    return f"That takes {'a samurai' if action > BUILD else 'an artisan or a samurai'}, and you have none to place."


def _work(position: Position, action: int, area: int, here: AreaView) -> Offer:
    if why_not := position.referee.action(action, area):
        return Offer("", why_not=why_not)
    code = moves.move(action, area)
    offer = Offer(_work_text(position, action, area, here), position.spell([code]))
    return replace(offer, final=finality(position, code, position.after([code]))) if action == STUDY else offer


def _work_text(position: Position, action: int, area: int, here: AreaView) -> str:
    pack, daimyo = position.view.pack, position.daimyo
    species = pack.species[here.species or ""]
    if action == STUDY:
        return f"Study the {species}{to_gain(pack, pack.forestry[daimyo.studied].reward)}"
    return {
        PLANT: f"Plant {words.a(species)}",
        GROW: f"Grow the {species} to {here.height + 1}",
        CUT: f"Cut the {species} for a log {here.height} long",
        HARVEST: f"Harvest {daimyo.province.rice(bits.bit(area))} rice",
        PADDY: "Turn the flood into a paddy",
        MUSTER: f"Muster {words.amount('military', workers.MUSTERED)}",
    }[action]


def _builds(position: Position, area: int, here: AreaView) -> list[tuple[int | None, Offer]]:
    parts, daimyo = position.state.parts, position.daimyo
    found: list[tuple[int | None, Offer]] = [
        (number, _build(position, number - 1, area, here))
        for number in position.view.seats[position.seat].unlocked
        if bits.has(workers.plots_for(parts, daimyo, number - 1), area)
    ]
    kind = "farm" if here.holds else "fortress"
    return found or [(None, Offer("", why_not=f"No {kind} is unlocked on your structure board."))]


def _build(position: Position, structure: int, area: int, here: AreaView) -> Offer:
    cost, shown = position.state.parts.structures[structure].cost, position.view.pack.structures[structure]
    if why_not := shortfall(position, cost, here.row_cost):
        return Offer("", why_not=why_not)
    sawing, code = list(sawmill.preparation(position.daimyo, cost)), moves.move(BUILD, area, structure)
    before = position.after(sawing)
    return Offer(
        f"Build a {shown.kind} for {shown.hp} HP" + f", paying {here.row_cost} rice" * bool(here.row_cost),
        position.spell([*sawing, code]),
        sawing=sawing_text(position, sawing),
        final=finality(before, code, before.after([code])),
    )
