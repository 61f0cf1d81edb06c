"""The chance that this round's weather sends a flood down onto each area, over every order of the unseen cards."""

from dataclasses import dataclass

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.storm import RAIN, Storm
from zashiki.games.ringyo.rules.geometry import NOWHERE
from zashiki.games.ringyo.rules.phases import weather

_MOST_FUTURES = 600
"""Beyond this many, which takes a pack with far more weather than usual, the chances are estimated from a sample."""
_SAMPLES = 200


@dataclass(frozen=True)
class Risk:
    percent: int
    """From 1 to 100, and 100 only if it is certain."""
    text: str
    chain: tuple[str, ...]
    """The areas that the water would run through, from the top, ending with the one at risk."""


_KNOWN = Memo[dict[str, Risk]](2048)
"""Most moves change nothing that water heeds."""


def risks(position: Position) -> dict[str, Risk]:
    """By area, whatever is on it now, so that a player can be told before planting there."""
    if position.view.seat is None or position.view.phase in ("demands", "over"):
        return {}
    view, it = position.view, position.daimyo.province
    ground = position.names, it.slope, *it.woods, it.floods, it.empty()
    return _KNOWN.recall((ground, view.forecast, view.weather, view.weather_left), lambda: _risks(position))


def _risks(position: Position) -> dict[str, Risk]:
    storm = _storm(position)
    exact = storm.every_future(_MOST_FUTURES)
    futures, found = exact or storm.sampled_futures(_SAMPLES), {}
    deals = sum(futures.values())
    for source, cards in sorted(storm.shortest.items()):
        target = storm.province.slope.below(source, storm.slides_left)
        if target != NOWHERE and bits.has(storm.province.land, target):
            sent = sum([number for (_, overflowed, _), number in futures.items() if overflowed >> source & 1])
            percent = 100 if exact and sent == deals else min(max(round(100 * sent / deals), 1), 99)
            chain = tuple([position.names.areas[area] for area in (*storm.chain(source, cards), target)])
            found[chain[-1]] = Risk(percent, _text(position, cards, chain[-2]), chain)
    return found


def _storm(position: Position) -> Storm:
    view, forecast = position.view, position.state.forecast()
    kinds = [weather.species_hit(card, forecast) if card.is_flood else RAIN for card in position.state.parts.weather]
    cards = [None if card is None else kinds[card - 1] for card in view.weather]
    return Storm(position.daimyo.province, forecast.slides_left, cards, [kinds[card - 1] for card in view.weather_left])


def _text(position: Position, cards: tuple[int, ...], source: str) -> str:
    pack = position.view.pack
    species = ", then ".join(pack.species[pack.letters[card]] for card in cards)
    return f"{'A flood' if len(cards) == 1 else 'Floods'} on {species} would send water down from {source}."
