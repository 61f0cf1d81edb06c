"""The Weather phase, for one province. Compiled."""

from mypy_extensions import i64

from zashiki.base.bits import count
from zashiki.games.ringyo.rules.components import Components, Forecast, Weather
from zashiki.games.ringyo.rules.conditions import ANY_SPECIES
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.province import Province, Slide


def garrison(daimyo: Daimyo) -> None:
    daimyo.military += count(daimyo.province.fortresses)


def species_hit(card: Weather, forecast: Forecast) -> i64:
    return forecast.species if card.species == ANY_SPECIES else card.species


def strike(
    parts: Components, province: Province, card: Weather, forecast: Forecast, slides: list[Slide] | None = None
) -> i64:
    """Plays one card on a province, and returns the rice that it yields. A flood reports to `slides`."""
    species = species_hit(card, forecast)
    if card.is_flood:
        province.flood(species, forecast.slides_left, slides)
        return 0
    province.grow(province.woods[species])
    return province.rice(province.land if parts.rain_feeds_all else province.woods[species])
