"""A reward or a cost as a row of pictures."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zashiki.base.english import sentence
from zashiki.games.ringyo.pack.model import ANY_WOOD, Cost, Gain, Reward, RingyoPack
from zashiki.games.ringyo.picture.legend import GOODS
from zashiki.games.ringyo.text.phrases import goods_phrase
from zashiki.printing import art
from zashiki.printing.colours import INK, SOFT, WHITE
from zashiki.printing.geometry import Box
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.looks import species
from zashiki.printing.text import Style

# Items are drawn 10 mm tall, and then scaled to fit.
_TALL, _GAP, _LOG, _SMALLEST = 10.0, 2.2, 6.0, 3.6
_NUMBER = Style(18, bold=True, align="left")
_WORD = Style(15, colour=SOFT, align="left")


class _Item(NamedTuple):
    """Pictures and words that stay on one row, such as a number and its symbol."""

    width: float
    draw: Callable[[Pen], None]


def draw_goods(pack: RingyoPack, goods: Gain | Cost, pen: Pen, box: Box, tallest: float = 10) -> None:
    """As large as fits, up to `tallest`. Goods that do not fit as pictures are written in words."""
    arranged = _arrange(list(_items(pack, goods)), box, tallest)
    if not arranged:
        pen.text(sentence(goods_phrase(pack, goods)), box, Style(8))
        return
    rows, height = arranged
    scale = height / _TALL
    for index, row in enumerate(rows):
        x, y = box.centre[0] - _width(row) * scale / 2, box.centre[1] + (index - len(rows) / 2) * height
        for item in row:
            with pen.moved(x, y, scale):
                item.draw(pen)
            x += (item.width + _GAP) * scale


def can_picture(pack: RingyoPack, goods: Gain | Cost, box: Box) -> bool:
    return _arrange(list(_items(pack, goods)), box, _SMALLEST) is not None


def _arrange(items: Sequence[_Item], box: Box, tallest: float) -> tuple[list[list[_Item]], float] | None:
    """Rows of items, and the height of a row. None if they do not fit at the smallest height."""
    height = min(tallest, box.height)
    while items and height >= _SMALLEST:
        room = box.width * _TALL / height
        rows = _rows(items, room)
        if len(rows) * height <= box.height and max(map(_width, rows)) <= room:
            return rows, height
        height *= 0.93
    return None


def _width(row: Sequence[_Item]) -> float:
    return sum(item.width + _GAP for item in row) - _GAP


def _rows(items: Sequence[_Item], width: float) -> list[list[_Item]]:
    rows = [[items[0]]]
    for item in items[1:]:
        if _width([*rows[-1], item]) > width:
            rows.append([])
        rows[-1].append(item)
    return rows


def _items(pack: RingyoPack, goods: Gain | Cost) -> Iterator[_Item]:
    for wood, number in Counter(goods.logs).items():
        yield _joined(*([_word(f"{number}×", _NUMBER)] if number > 1 else []), *_log(pack, wood))
    for kind, look in GOODS.items():
        if number := getattr(goods, kind, 0):
            yield _joined(_word(str(number), _NUMBER), _picture(f"ringyo-{look.art}", Box(0, 0.3, 9.4, 9.4)))
    options = goods.one_of if isinstance(goods, Reward) else ()
    for index, option in enumerate(options):
        opening = "or" if index else "either" if goods == Reward(one_of=options) else "and either"
        yield _joined(_word(opening), *(list(_items(pack, option)) or [_word("nothing")]), space=_GAP)


def _log(pack: RingyoPack, wood: str) -> Iterator[_Item]:
    name, kind = f"ringyo-log-{wood[1]}", species(pack, wood[0])
    yield _word("any") if wood[0] == ANY_WOOD else _Item(7.5, lambda pen: kind.crest(pen, Box(0, 1.2, 7.5, 7.5)))
    view = art.view_box(name)
    log = Box(3.6, (_TALL - _LOG) / 2, _LOG * view.width / view.height, _LOG)

    def draw(pen: Pen) -> None:
        """The length goes on the log, so that it is not mistaken for a count of the next item."""
        pen.art(name, log, kind.colour)
        pen.disc((3, _TALL / 2), 2.9, fill=WHITE, line=INK, weight=0.35)
        pen.label(wood[1], 3, _TALL / 2, Style(13, bold=True))

    yield _Item(log.right, draw)


def _picture(name: str, box: Box) -> _Item:
    return _Item(box.width, partial(Pen.art, name=name, box=box))


def _word(text: str, style: Style = _WORD) -> _Item:
    return _Item(style.width(text), lambda pen: pen.label(text, 0, _TALL / 2, style))


def _joined(*items: _Item, space: float = 0.8) -> _Item:
    def draw(pen: Pen) -> None:
        x = 0.0
        for item in items:
            with pen.moved(x, 0):
                item.draw(pen)
            x += item.width + space

    return _Item(sum(item.width + space for item in items) - space, draw)
