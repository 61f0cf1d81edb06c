"""What could be done on each area."""

from collections.abc import Iterator
from dataclasses import replace

from zashiki.core import bits
from zashiki.games.ringyo import moves, words, workers
from zashiki.games.ringyo.guide.building import Builder
from zashiki.games.ringyo.guide.captions import to_gain
from zashiki.games.ringyo.guide.crews import Crew, hands, knows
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


def actions(position: Position, crews: dict[str, list[Crew]]) -> dict[str, list[Act]]:
    areas, builder = position.view.seats[position.seat].areas, Builder(position)
    return {
        here.name: list(_acts(position, builder, area, here, crews[here.name]))
        for area, here in enumerate(areas)
        if here.name in crews
    }


def _acts(position: Position, builder: Builder, area: int, here: AreaView, crews: list[Crew]) -> Iterator[Act]:
    for action in _SHOWN[here.holds]:
        able = tuple(index for index, crew in enumerate(crews) if knows(crew.worker, action))
        offers = builder.offers(area, here) if action == BUILD else [(None, _work(position, action, area, here))]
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
