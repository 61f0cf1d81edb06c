"""What lies on the table: weather, gifts, demands and goals, and the viewer's own favors."""

from zashiki.formats import svg
from zashiki.games.ringyo.picture.pieces import Piece, crest, goods, word
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.games.ringyo.view.parts import SeatView, SoloView

_ROW = 23


def panel(view: RingyoView, names: tuple[str, ...], width: float) -> svg.Stack:
    column, pack = svg.Stack(width), view.pack
    forecast = pack.forecasts[view.forecast - 1]
    column.heading("Weather")
    column.write(f"Forecast: {pack.species[forecast.species]}. Floods slide {forecast.slide}.")
    column.row([_weather_card(view, card, forecast.species) for card in view.weather], 54)
    if view.phase in ("diplomat", "gift"):
        column.heading("Gifts")
        for offer in view.gifts:
            gift = pack.gifts[offer.gift - 1]
            taker = [] if offer.taken_by is None else [word(names[offer.taken_by], svg.VERMILION)]
            column.row([_number(offer.gift), *goods(pack, gift.reward), *taker], _ROW)
    _demands(column, view, names)
    if view.solo:
        _goals(column, view, view.solo)
    if view.seat is not None:
        _viewers_cards(column, view, view.seats[view.seat], names[view.seat])
    return column


def _number(number: int) -> Piece:
    """A badge with the number that a move gives for the item."""
    return 32, svg.rect(0, 2, 26, 18, svg.INDIGO, rx=9) + svg.label(number, 13, 11, 12, "#fff")


def _weather_card(view: RingyoView, number: int | None, forecast: str) -> Piece:
    if number is None:
        return 40, svg.tag("use", href="#ringyo-card-back", y=4, width=35, height=49)
    card = view.pack.weather[number - 1]
    paper = svg.rect(0, 4, 35, 49, svg.RAISED, rx=4, stroke=svg.LINE)
    species = crest(view.pack, card.species or forecast, 17, 42, 16)
    return 40, paper + svg.use(f"ringyo-{card.event}", 17, 19, 28) + species


def _demands(column: svg.Stack, view: RingyoView, names: tuple[str, ...]) -> None:
    column.heading("The Shogun's demands")
    for place, tile in enumerate(view.demands, 1):
        row = [word("face down", svg.SOFT_INK)]
        if tile.demand:
            row = [_number(tile.demand), *goods(view.pack, view.pack.demands[tile.demand - 1].cost), word("for")]
            for at, hp in enumerate(tile.spots):
                taker = "" if at >= len(tile.claims) else f" ({'taken' if view.solo else names[tile.claims[at]]})"
                row.append(word(f"{hp}{taker}{',' * (at + 1 < len(tile.spots))}", svg.VERMILION if taker else svg.INK))
        if view.solo and place in view.solo.open:
            row.append(word("(open)", svg.SOFT_INK))
        if view.solo and place == view.solo.samurai:
            row.append((24, svg.use("ringyo-yellow", 11, 11, 22)))
        column.row(row, _ROW)


def _goals(column: svg.Stack, view: RingyoView, solo: SoloView) -> None:
    column.heading(f"Goals: {solo.goals_scored} scored. Target: {solo.target}")
    for when, goal in (("Now", solo.goal), ("Next", solo.next_goal)):
        if goal:
            column.write(f"{when}: {phrases.needs_phrase(view.pack, view.pack.goals[goal - 1].needs)}.")


def _viewers_cards(column: svg.Stack, view: RingyoView, seat: SeatView, name: str) -> None:
    if seat.favors:
        column.heading(f"Favors of {name}")
    for number in seat.favors or ():
        favor = view.pack.favors[number - 1]
        column.write(f"{number}: {favor.hp} HP for {phrases.needs_phrase(view.pack, favor.needs)}.")
    if seat.choice:
        column.heading("Choose a reward")
    for number, option in enumerate(seat.choice, 1):
        column.row([_number(number), *goods(view.pack, option)], _ROW)
