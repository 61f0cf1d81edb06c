"""What could be done on each area."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from zashiki.core import bits
from zashiki.core.memo import Memo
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


_PLAIN_WORK = Memo[Offer](4096)
"""Offers that depend on their own area alone."""


def actions(position: Position, crews: dict[str, list[Crew]]) -> dict[str, list[Act]]:
    areas, builder = position.view.seats[position.seat].areas, Builder(position)
    nobody, numbers = cache(partial(_nobody, position)), {name: area for area, name in enumerate(position.names.areas)}
    return {
        here.name: list(
            _acts(builder, nobody, numbers[here.name], here, tuple([crew.worker for crew in crews[here.name]]))
        )
        for here in areas
        if here.name in crews
    }


def _acts(
    builder: Builder, nobody: Callable[[int], str], area: int, here: AreaView, crews: tuple[str, ...]
) -> Iterator[Act]:
    for action in _SHOWN[here.holds]:
        able = _able(crews, action)
        offers = (
            builder.offers(area, here) if action == BUILD else [(None, _work(builder.position, action, area, here))]
        )
        for structure, offer in offers:
            if offer.moves and not able:
                offer = Offer(offer.text, why_not=nobody(action) or f"No junction beside {here.name} is free.")
            yield Act(VERBS[action], structure, offer, able if offer.moves else ())


@cache
def _able(crews: tuple[str, ...], action: int) -> tuple[int, ...]:
    return tuple(index for index, worker in enumerate(crews) if knows(worker, action))


def _nobody(position: Position, action: int) -> str:
    """Why no worker could be placed for the action, or "" if one could."""
    if any(knows(hand.worker, action) for hand in hands(position)):
        return ""
    if action <= HARVEST:
        return f"No worker is left for this. {position.referee.move(moves.move(moves.HIRE))}"
    return f"That takes {'a samurai' if action > BUILD else 'an artisan or a samurai'}, and you have none to place."


def _work(position: Position, action: int, area: int, here: AreaView) -> Offer:
    if not bits.has(workers.areas_for(position.state.parts, position.daimyo, action), area):
        return Offer("", why_not=position.referee.action(action, area))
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
