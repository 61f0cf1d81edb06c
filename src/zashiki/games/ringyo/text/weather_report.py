"""The Weather phase, told card by card by playing it again on a copy."""

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.base.frozen import FrozenDict
from zashiki.core.history import Account
from zashiki.games.ringyo.pack.notation import Notation
from zashiki.games.ringyo.rules.geometry import NOWHERE
from zashiki.games.ringyo.rules.phases import weather
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.view.build import area_view


def report_weather(account: Account, notation: Notation, before: RingyoState) -> None:
    state, forecast = before.copy(), before.forecast()
    for seat, daimyo in enumerate(state.seats):
        weather.garrison(daimyo)
        if gained := daimyo.military - before.seats[seat].military:
            account.tell(
                "garrison", seat, f"gained {phrases.amount('military', gained)} from fortresses", military=gained
            )
    for slot in range(state.parts.weather_per_round):
        card = state.parts.weather[state.weather_card(slot)]
        species = weather.species_hit(card, forecast)
        letter, slide = notation.letters[species], "left" if forecast.slides_left else "right"
        name = notation.pack.species[letter]
        account.tell(
            "weather",
            None,
            f"A flood struck {name} land, sliding {slide}." if card.is_flood else f"Rain fell on {name}.",
            slot=slot + 1,
            card=state.weather_card(slot) + 1,
            event="flood" if card.is_flood else "rain",
            species=letter,
            slide=slide,
        )
        for seat, daimyo in enumerate(state.seats):
            was = daimyo.province.copy()
            rice = weather.strike(state.parts, daimyo.province, card, forecast)
            if card.is_flood:
                _flood(account, notation, seat, was, daimyo.province, species, forecast.slides_left)
            else:
                _rain(account, notation, seat, was, daimyo.province, rice)


def _rain(account: Account, notation: Notation, seat: int, was: Province, now: Province, rice: int) -> None:
    grown = tuple(notation.areas[area] for area in bits.members(now.trees) if now.height(area) != was.height(area))
    news = [f"saw {listing(grown)} grow"] * bool(grown) + [f"gathered {rice} rice"] * bool(rice)
    if news:
        account.tell("rain", seat, ", and ".join(news), grown=grown, rice=rice)


def _flood(
    account: Account, notation: Notation, seat: int, was: Province, now: Province, species: int, left: bool
) -> None:
    """`flooded` lists the empty areas that filled; `slides` has each cascade, with "to" None if its token was lost."""
    filled = was.empty() & was.woods[species]
    reached = now.floods & ~was.floods & ~filled
    slides, losses = [], []
    for source in bits.members(was.floods & was.woods[species]):
        below = was.slope.below(source, left)
        hit = area_view(notation, was, below) if below != NOWHERE and bits.has(reached, below) else None
        slide = {"from": notation.areas[source], "to": hit and hit.name, "destroyed": hit and hit.holds}
        slides.append(FrozenDict({**slide, "height": hit.height if hit else 0}))
        if hit and hit.holds:
            losses.append(f"the {hit.holds} on {hit.name}")
    if now.floods != was.floods:
        text = f"saw {listing(notation.names(now.floods & ~was.floods))} flood"
        text += f", and lost {listing(losses)}" if losses else ""
        account.tell("flood", seat, text, flooded=notation.names(filled), slides=tuple(slides))
