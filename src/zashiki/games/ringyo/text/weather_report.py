"""The events of the Weather phase, card by card, found by playing it again on a copy of the state."""

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.base.frozen import FrozenDict
from zashiki.core.history import Account
from zashiki.games.ringyo.pack.notation import Notation
from zashiki.games.ringyo.rules.geometry import NOWHERE
from zashiki.games.ringyo.rules.phases import weather
from zashiki.games.ringyo.rules.province import Province, Slide
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.view.build import area_view


def report_weather(account: Account, notation: Notation, before: RingyoState) -> None:
    """For a replay, the first card has what stood in all `provinces`, and each effect the `areas` that it changed."""
    state, forecast = before.copy(), before.forecast()
    for seat, daimyo in enumerate(state.seats):
        weather.garrison(daimyo)
        if gained := daimyo.military - before.seats[seat].military:
            text = f"gained {phrases.amount('military', gained)} from fortresses"
            account.tell("garrison", seat, text, military=gained)
    provinces = [daimyo.province for daimyo in state.seats]
    start = {
        "round": state.round + 1,
        "forecast": state.decks.forecasts[state.round] + 1,
        "provinces": tuple(_contents(notation, each, each.land & ~each.empty()) for each in provinces),
    }
    for slot in range(1, state.parts.weather_per_round + 1):
        index = state.weather_card(slot - 1)
        card = state.parts.weather[index]
        species = weather.species_hit(card, forecast)
        letter, slide = notation.letters[species], "left" if forecast.slides_left else "right"
        name, event = notation.pack.species[letter], "flood" if card.is_flood else "rain"
        text = f"A flood struck {name} land, sliding {slide}." if card.is_flood else f"Rain fell on {name}."
        data = {"slot": slot, "card": index + 1, "event": event, "species": letter, "slide": slide}
        account.tell("weather", None, text, **data, **(start if slot == 1 else {}))
        for seat, province in enumerate(provinces):
            was, slides = province.copy(), list[Slide]()
            rice = weather.strike(state.parts, province, card, forecast, slides)
            if card.is_flood:
                text, changed, data = _flood(notation, was, province, was.empty() & was.woods[species], slides)
            else:
                text, changed, data = _rain(notation, was, province, rice)
            if text:
                account.tell(event, seat, text, **data, slot=slot, areas=_contents(notation, province, changed))


_Effect = tuple[str, int, dict[str, object]]
"""What a card did to a province: in words ("" if nothing), the set of areas changed, and the event's data."""


def _rain(notation: Notation, was: Province, now: Province, rice: int) -> _Effect:
    changed = bits.from_members([area for area in bits.members(now.trees) if now.height(area) != was.height(area)])
    grown = notation.names(changed)
    news = [f"saw {listing(grown)} grow"] * bool(grown) + [f"gathered {rice} rice"] * bool(rice)
    return ", and ".join(news), changed, {"grown": grown, "rice": rice}


def _flood(notation: Notation, was: Province, now: Province, filled: int, slides: list[Slide]) -> _Effect:
    """`filled` are the species' empty areas. A slide's "to" is None if its token was lost, or fell on one of those."""
    told, losses = [], []
    for source, target in slides:
        hit = None if target == NOWHERE or bits.has(filled, target) else area_view(notation, was, target)
        slide = {"from": notation.areas[source], "to": hit and hit.name, "destroyed": hit and hit.holds}
        told.append(FrozenDict({**slide, "height": hit.height if hit else 0}))
        if hit and hit.holds:
            losses.append(f"the {hit.holds} on {hit.name}")
    changed = now.floods & ~was.floods
    text = f"saw {listing(notation.names(changed))} flood" if changed else ""
    text += f", and lost {listing(losses)}" if losses else ""
    return text, changed, {"flooded": notation.names(filled), "slides": tuple(told)}


def _contents(notation: Notation, province: Province, areas: int) -> FrozenDict[str, object]:
    views = (area_view(notation, province, area) for area in bits.members(areas))
    return FrozenDict({view.name: FrozenDict({"holds": view.holds, "height": view.height}) for view in views})
