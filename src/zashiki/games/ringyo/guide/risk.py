"""The chance that this round's weather sends a flood down onto each area, over every order of the unseen cards."""

from dataclasses import dataclass

from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.flood_outcomes import RAIN, FloodOutcomes
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.geometry import NOWHERE
from zashiki.games.ringyo.rules.phases import weather

_MOST_STEPS = 4000
"""The most cards played to find the exact chances. A pack with far more weather than usual has them sampled."""
_SAMPLES = 200
_MOST_SAMPLED_STEPS = 2000


@dataclass(frozen=True)
class Risk:
    percent: int
    """From 1 to 100, and 100 only if it is certain."""
    text: str
    chain: tuple[str, ...]
    """The areas that the water would run through, from the top, ending with the one at risk."""


_RISKS = Memo[dict[str, Risk]](2048)
"""Most moves change nothing that floods depend on."""


def risks(position: Position) -> dict[str, Risk]:
    """By area, whatever is on it now, so that a player can be told before planting there."""
    if position.view.seat is None or position.view.phase in ("demands", "over"):
        return {}
    view, province = position.view, position.daimyo.province
    ground = position.names, province.slope, *province.woods, province.floods, province.empty()
    return _RISKS.recall((ground, view.forecast, view.weather, view.weather_left), lambda: _risks(position))


def _risks(position: Position) -> dict[str, Risk]:
    floods = _floods(position)
    exact = floods.exact(_MOST_STEPS)
    outcomes, found = exact or floods.sampled(min(_SAMPLES, _MOST_SAMPLED_STEPS // len(floods.cards))), {}
    deals = sum(outcomes.values())
    drained = floods.province.copy()  # A flooded area is at risk too, once it is planted.
    drained.floods = 0
    for source, cards in sorted(floods.shortest.items()):
        if (target := drained.slide_target(source, floods.slides_left)) != NOWHERE:
            sent = sum([number for (_, slid_from, _), number in outcomes.items() if slid_from >> source & 1])
            percent = 100 if exact and sent == deals else min(max(round(100 * sent / deals), 1), 99)
            chain = tuple([position.names.areas[area] for area in (*floods.chain(source, cards), target)])
            found[chain[-1]] = Risk(percent, _text(position, cards, chain[-2]), chain)
    return found


def _floods(position: Position) -> FloodOutcomes:
    view, forecast = position.view, position.state.forecast()
    kinds = [weather.species_hit(card, forecast) if card.is_flood else RAIN for card in position.state.parts.weather]
    cards = [None if card is None else kinds[card - 1] for card in view.weather]
    return FloodOutcomes(
        position.daimyo.province, forecast.slides_left, cards, [kinds[card - 1] for card in view.weather_left]
    )


def _text(position: Position, cards: tuple[int, ...], source: str) -> str:
    pack = position.view.pack
    species = ", then ".join(pack.species[pack.letters[card]] for card in cards)
    return f"{'A flood' if len(cards) == 1 else 'Floods'} on {species} would send water down from {source}."
