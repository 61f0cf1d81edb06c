"""The poker-size decks: gifts, favors, goals, forecasts and weather."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from zashiki.base.english import capitalised, sentence
from zashiki.games.ringyo.pack.model import Favor, Forecast, Gift, Goal, RingyoPack, WeatherCard
from zashiki.games.ringyo.rules.solo import GOAL_HP
from zashiki.games.ringyo.text import phrases
from zashiki.printing.backs import card_back
from zashiki.printing.colours import INDIGO, LINE, MOSS, PLUM, RAISED, SOFT, VERMILION, mix
from zashiki.printing.geometry import POKER, Box
from zashiki.printing.kit import Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.goods import can_picture, draw_goods
from zashiki.printing.ringyo.looks import honor, species
from zashiki.printing.text import Style

_Card = TypeVar("_Card")
_TEAL = "#1f7076"


def decks(pack: RingyoPack) -> list[Pieces]:
    def deck(
        name: str, symbol: str, colour: str, cards: Sequence[_Card], face: Callable[[RingyoPack, _Card, Pen, Box], None]
    ) -> Pieces:
        def front(card: _Card, pen: Pen, box: Box) -> None:
            _frame(name, colour, pen, box)
            face(pack, card, pen, box)

        back = partial(card_back, f"ringyo-{symbol}", colour, name)
        return Pieces(f"{name} cards", POKER, [partial(front, card) for card in cards], [back] * len(cards))

    return [
        deck("Gift", "gift", VERMILION, pack.gifts, _gift),
        deck("Favor", "favor", PLUM, pack.favors, _favor),
        deck("Goal", "goal", MOSS, pack.goals, _goal),
        deck("Forecast", "foresee", _TEAL, pack.forecasts, _forecast),
        deck("Weather", "rain", INDIGO, pack.weather, _weather),
    ]


_PICTURE = Box(5, 12, 22, 22)
_BELOW_PICTURE = Box(8, 37, 16, 16)
_NAME = Box(31, 5, 52.5, 13.5)
_BODY = Box(31.5, 21, 51.5, 37)
_TITLE = Style(14, bold=True)


def _frame(deck: str, colour: str, pen: Pen, box: Box) -> None:
    pen.rect(box, background=RAISED)
    inner = box.inset(3.5)
    panel = inner._replace(width=25)
    pen.rect(panel, background=mix(colour, RAISED, 0.84), line=colour, weight=0.2)
    pen.rect(inner, line=colour, weight=0.5)
    pen.label(deck.upper(), panel.centre[0], 8, Style(7.5, True, colour))
    pen.path([(_NAME.x + 3, 19.5), (_NAME.right - 3, 19.5)], line=LINE)


def _gift(pack: RingyoPack, gift: Gift, pen: Pen, box: Box) -> None:
    pen.text(gift.name, _NAME, _TITLE)
    pen.art("ringyo-gift", _PICTURE._replace(y=21))
    phrase = sentence(phrases.goods_phrase(pack, gift.reward))
    pictures = _BODY._replace(height=22)
    if can_picture(pack, gift.reward, pictures):
        draw_goods(pack, gift.reward, pen, pictures, tallest=13)
        pen.text(phrase, _BODY.part(0, 22.5, _BODY.width, 14.5), Style(9.5, colour=SOFT))
    else:
        pen.text(phrase, _BODY, Style(9.5))


def _favor_or_goal(pack: RingyoPack, card: Favor | Goal, hp: int, when: str, pen: Pen) -> None:
    pen.text(card.name, _NAME, _TITLE)
    honor(hp, pen, _BELOW_PICTURE.inset(-1.5))
    needs = sentence(phrases.needs_phrase(pack, card.needs)) if card.needs else "Always met."
    pen.text(needs, _BODY._replace(height=32), Style(12))
    pen.text(when, _BODY.part(0, 33, _BODY.width, 4), Style(7, colour=SOFT))


def _favor(pack: RingyoPack, favor: Favor, pen: Pen, box: Box) -> None:
    pen.art("ringyo-favor", _PICTURE)
    _favor_or_goal(pack, favor, favor.hp, "Your best three that hold score at the end.", pen)


def _goal(pack: RingyoPack, goal: Goal, pen: Pen, box: Box) -> None:
    pen.art("ringyo-goal", _PICTURE)
    _favor_or_goal(pack, goal, GOAL_HP, "Solo: score it from an outer place.", pen)


def _forecast(pack: RingyoPack, forecast: Forecast, pen: Pen, box: Box) -> None:
    kind, way = species(pack, forecast.species), -1 if forecast.slide == "left" else 1
    pen.text(capitalised(kind.name), _NAME, _TITLE)
    kind.tree(4, pen, _PICTURE.inset(-1))
    kind.crest(pen, _BELOW_PICTURE.inset(2))
    x = _BODY.centre[0]
    pen.art("ringyo-flood", Box.around(x - way * 8, 32, 23))
    tip = (x + way * 16, 46)
    pen.path([(x + way * 5, 35), tip], line=INDIGO, weight=1.6)
    head = [(tip[0] - way * 7, tip[1] + 0.4), (tip[0] + way * 0.4, tip[1] + 0.4), (tip[0] + way * 0.4, 39)]
    pen.path(head, line=INDIGO, weight=1.6)
    pen.label(f"Water slides {forecast.slide}.", x, 53.5, Style(11))


def _weather(pack: RingyoPack, card: WeatherCard, pen: Pen, box: Box) -> None:
    pen.text(capitalised(phrases.weather_phrase(pack, card)), _NAME, _TITLE)
    pen.art(f"ringyo-{card.event}", _PICTURE)
    if card.species:
        species(pack, card.species).crest(pen, _BELOW_PICTURE)
    else:
        pen.art("ringyo-foresee", _BELOW_PICTURE)
    fed = "Every paddy" if pack.rules.rain_feeds == "all" else "On its land, every paddy"
    effects = {
        "rain": f"Trees of this species grow by one. {fed} gives 1 rice, and every farm 2.",
        "flood": "Empty areas of this species flood. Those already flooded send water down the forecast's way.",
    }
    pen.text(effects[card.event], _BODY, Style(10.5))
