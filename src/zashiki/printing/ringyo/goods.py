"""A reward or a cost as a row of pictures."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zashiki.base.english import sentence
from zashiki.games.ringyo.pack.model import ANY_WOOD, Cost, Gain, Reward, RingyoPack
from zashiki.games.ringyo.text.phrases import goods_phrase
from zashiki.printing import art
from zashiki.printing.colours import INK, SOFT, WHITE
from zashiki.printing.geometry import Box
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.looks import species
from zashiki.printing.text import Style

_SYMBOLS = {
    "samurai": "yellow",
    "upgrade": "upgrade",
    "artisan": "artisan",
    "villager": "villager",
    "rice": "rice",
    "military": "military",
    "research": "research",
    "favor": "favor",
    "hp": "honor",
}
# A chip is drawn 10 tall, and scaled.
_TALL, _GAP, _LOG, _SMALLEST = 10.0, 2.2, 6.0, 3.6
_NUMBER = Style(18, bold=True, align="left")
_WORD = Style(15, colour=SOFT, align="left")


class _Chip(NamedTuple):
    width: float
    draw: Callable[[Pen], None]


def draw_goods(pack: RingyoPack, goods: Gain | Cost, pen: Pen, box: Box, tallest: float = 10) -> None:
    """As large as fits, up to `tallest`. Too many for the box are told in words."""
    arranged = _arrange(list(_chips(pack, goods)), box, tallest)
    if not arranged:
        pen.text(sentence(goods_phrase(pack, goods)), box, Style(8))
        return
    rows, height = arranged
    scale = height / _TALL
    for index, row in enumerate(rows):
        x, y = box.centre[0] - _width(row) * scale / 2, box.centre[1] + (index - len(rows) / 2) * height
        for chip in row:
            with pen.moved(x, y, scale):
                chip.draw(pen)
            x += (chip.width + _GAP) * scale


def can_picture(pack: RingyoPack, goods: Gain | Cost, box: Box) -> bool:
    return _arrange(list(_chips(pack, goods)), box, _SMALLEST) is not None


def _arrange(chips: Sequence[_Chip], box: Box, tallest: float) -> tuple[list[list[_Chip]], float] | None:
    """Rows of chips, and the height of each."""
    height = min(tallest, box.height)
    while chips and height >= _SMALLEST:
        room = box.width * _TALL / height
        rows = _rows(chips, room)
        if len(rows) * height <= box.height and max(map(_width, rows)) <= room:
            return rows, height
        height *= 0.93
    return None


def _width(row: Sequence[_Chip]) -> float:
    return sum(chip.width + _GAP for chip in row) - _GAP


def _rows(chips: Sequence[_Chip], width: float) -> list[list[_Chip]]:
    rows = [[chips[0]]]
    for chip in chips[1:]:
        if _width([*rows[-1], chip]) > width:
            rows.append([])
        rows[-1].append(chip)
    return rows


def _chips(pack: RingyoPack, goods: Gain | Cost) -> Iterator[_Chip]:
    for wood, number in Counter(goods.logs).items():
        yield _joined(*([_word(f"{number}×", _NUMBER)] if number > 1 else []), *_log(pack, wood))
    for kind, symbol in _SYMBOLS.items():
        if number := getattr(goods, kind, 0):
            yield _joined(_word(str(number), _NUMBER), _picture(f"ringyo-{symbol}", Box(0, 0.3, 9.4, 9.4)))
    options = goods.one_of if isinstance(goods, Reward) else ()
    for index, option in enumerate(options):
        opening = "or" if index else "either" if goods == Reward(one_of=options) else "and either"
        yield _joined(_word(opening), *(list(_chips(pack, option)) or [_word("nothing")]), space=_GAP)


def _log(pack: RingyoPack, wood: str) -> Iterator[_Chip]:
    name, colour = f"ringyo-log-{wood[1]}", "#8c8579"
    if wood[0] == ANY_WOOD:
        yield _word("any")
    else:
        kind = species(pack, wood[0])
        colour = kind.colour
        yield _Chip(7.5, lambda pen: kind.crest(pen, Box(0, 1.2, 7.5, 7.5)))
    view = art.view_box(name)
    log = Box(3.6, (_TALL - _LOG) / 2, _LOG * view.width / view.height, _LOG)

    def draw(pen: Pen) -> None:
        """The length is on the log itself, lest it be read as a number of what comes next."""
        pen.art(name, log, colour)
        pen.disc((3, _TALL / 2), 2.9, fill=WHITE, line=INK, weight=0.35)
        pen.label(wood[1], 3, _TALL / 2, Style(13, bold=True))

    yield _Chip(log.right, draw)


def _picture(name: str, box: Box) -> _Chip:
    return _Chip(box.width, partial(Pen.art, name=name, box=box))


def _word(text: str, style: Style = _WORD) -> _Chip:
    return _Chip(style.width(text), lambda pen: pen.label(text, 0, _TALL / 2, style))


def _joined(*chips: _Chip, space: float = 0.8) -> _Chip:
    def draw(pen: Pen) -> None:
        x = 0.0
        for chip in chips:
            with pen.moved(x, 0):
                chip.draw(pen)
            x += chip.width + space

    return _Chip(sum(chip.width + space for chip in chips) - space, draw)
