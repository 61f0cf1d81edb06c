"""What could be done on each area."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from zashiki.core import bits
from zashiki.core.memo import Memo
from zashiki.games.ringyo import moves, words, workers
from zashiki.games.ringyo.guide import building
from zashiki.games.ringyo.guide.captions import to_gain
from zashiki.games.ringyo.guide.crews import Crew, knows
from zashiki.games.ringyo.guide.offers import Act, Offer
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


_ACTS = Memo[list[Act]](16384)
"""Most moves leave most areas as they were."""
_PLAIN_WORK = Memo[Offer](4096)
"""Offers that depend on their own area alone, or on that and the forestry track."""


def actions(position: Position, crews: dict[str, list[Crew]]) -> dict[str, list[Act]]:
    mine, found = position.view.seats[position.seat], {}
    # Workers' skills are nested, so these three stand for all the actions.
    nobody = tuple(_nobody(position, action) for action in (HARVEST, BUILD, STUDY)) if crews else ()
    track, means = (mine.studied, mine.favors_left > 0), building.means(position)
    for area, here in zip(bits.members(position.daimyo.province.slope.cells), mine.areas, strict=True):
        if here.name in crews:
            near, shown = tuple([crew.worker for crew in crews[here.name]]), _SHOWN[here.holds]
            ground = position.names, here.name, here.row_cost, here.species, here.holds, here.height
            key = ground, near, nobody, STUDY in shown and track, BUILD in shown and means
            found[here.name] = _ACTS.get(key) or _ACTS.put(key, list(_acts(position, area, here, near)))
    return found


def _acts(position: Position, area: int, here: AreaView, crews: tuple[str, ...]) -> Iterator[Act]:
    for action in _SHOWN[here.holds]:
        able = _able(crews, action)
        offers = (
            building.offers(position, area, here) if action == BUILD else [(None, _work(position, action, area, here))]
        )
        for structure, offer in offers:
            if offer.moves and not able:
                why_not = _nobody(position, action) or f"No junction beside {here.name} is free."
                offer = Offer(offer.text, why_not=why_not)
            yield Act(VERBS[action], structure, offer, able if offer.moves else ())


@cache
def _able(crews: tuple[str, ...], action: int) -> tuple[int, ...]:
    return tuple(index for index, worker in enumerate(crews) if knows(worker, action))


def _nobody(position: Position, action: int) -> str:
    """Why no worker could be placed for the action, or "" if one could."""
    if _able(tuple([hand.worker for hand in position.hands]), action):
        return ""
    if action <= HARVEST:
        return f"No worker is left for this. {position.referee.move(moves.move(moves.HIRE))}"
    return f"That takes {'a samurai' if action > BUILD else 'an artisan or a samurai'}, and you have none to place."


def _work(position: Position, action: int, area: int, here: AreaView) -> Offer:
    if not bits.has(workers.areas_for(position.state.parts, position.daimyo, action), area):
        key = position.names, action, here.name, here.species, here.holds, here.height, position.daimyo.studied
        return _PLAIN_WORK.recall(key, lambda: Offer("", why_not=position.referee.action(action, area)))
    code = moves.move(action, area)

    def offer() -> Offer:
        return Offer(_work_text(position, action, area, here), position.spell([code]))

    if action == STUDY:
        return replace(offer(), final=finality(position, code, position.after([code])))
    return (
        offer() if action == HARVEST else _PLAIN_WORK.recall((position.names, code, here.species, here.height), offer)
    )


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
