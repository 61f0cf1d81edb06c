"""What could be done on each area."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide import building
from zashiki.games.ringyo.guide.captions import to_gain
from zashiki.games.ringyo.guide.offers import WORKER, Act, Offer
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.warnings import finality
from zashiki.games.ringyo.pack.notation import VERBS
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.rules.moves import BUILD, CUT, GROW, HARVEST, MUSTER, PADDY, PLANT, STUDY
from zashiki.games.ringyo.rules.phases import workers
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.view.parts import AreaView

# The actions worth showing for what an area holds, the likeliest first. The rules say which are allowed.
_SHOWN = {
    None: (PLANT, BUILD),
    "tree": (GROW, CUT, STUDY),
    "flood": (PADDY, PLANT),
    "paddy": (HARVEST, BUILD),
    "farm": (HARVEST,),
    "fortress": (MUSTER,),
}


_ACTS = Memo[dict[Hashable, list[Act]]](2048)
"""By what the seat can build with or has studied, then by area. Most moves leave most areas as they were."""
_OFFERS = Memo[Offer](4096)
"""Offers that depend on their own area alone, or on that and the forestry track."""


def actions(position: Position) -> dict[str, list[Act]]:
    """By area, supposing a worker who knows the action and can reach it."""
    if not position.at_work:
        return {}
    mine, found = position.view.seats[position.seat], {}
    builds = _ACTS.recall(building.building_key(position), dict)
    studies = _ACTS.recall((position.names, mine.studied, mine.favors_left > 0), dict)
    for area, here in zip(bits.members(position.daimyo.province.slope.cells), mine.areas, strict=True):
        if here.species:
            cache = builds if BUILD in _SHOWN[here.holds] else studies
            key = area, here.holds, here.species, here.height, here.row_cost
            found[here.name] = cache.get(key) or cache.setdefault(key, list(_acts(position, area, here)))
    return found


def _acts(position: Position, area: int, here: AreaView) -> Iterator[Act]:
    for action in _SHOWN[here.holds]:
        if action == BUILD:
            yield from building.builds_on(position, area, here)
        else:
            yield Act(VERBS[action], None, _offer(position, action, area, here))


def _offer(position: Position, action: int, area: int, here: AreaView) -> Offer:
    if not bits.has(workers.areas_for(position.state.parts, position.daimyo, action), area):
        key = position.names, action, here.name, here.species, here.holds, here.height, position.daimyo.studied
        return _OFFERS.recall(key, lambda: Offer("", why_not=position.referee.action(action, area)))
    code = moves.move(action, area)

    def offer() -> Offer:
        return Offer(f"{_deed(position, action, area, here)}, with {WORKER}.", position.spell([code]))

    if action == STUDY:
        return replace(offer(), final=finality(position, code, position.after([code])))
    return _OFFERS.recall((position.names, code, here.species, here.holds, here.height), offer)


def _deed(position: Position, action: int, area: int, here: AreaView) -> str:
    pack, daimyo = position.view.pack, position.daimyo
    species = pack.species[here.species or ""]
    if action == STUDY:
        return f"Study the {species}{to_gain(pack, pack.forestry[daimyo.studied].reward)}"
    return {
        PLANT: f"Plant {phrases.a(species)}",
        GROW: f"Grow the {species} to {here.height + 1}",
        CUT: f"Cut the {species} for a log {here.height} long",
        HARVEST: f"Harvest {daimyo.province.rice(bits.bit(area))} rice",
        PADDY: "Turn the flood into a paddy",
        MUSTER: f"Muster {phrases.amount('military', workers.MUSTERED)}",
    }[action]
