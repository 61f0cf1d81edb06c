"""A card: six square cells, with its number and task in a band between the two rows.

Three cells make the card's length exactly, so its symbols line up with those beneath it however it is turned. That
leaves 2 mm along each long edge, which covers only the blank rim of a neighbouring cell.
"""

from zashiki.games.ukiyo.pack.model import Card
from zashiki.games.ukiyo.pack.symbols import SYMBOLS
from zashiki.games.ukiyo.text.tasks import as_worded
from zashiki.printing.colours import INDIGO, INK, LINE, RAISED, WHITE, mix
from zashiki.printing.geometry import POKER, Box
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style, fit
from zashiki.printing.ukiyo.pictures import draw_picture

_CELL = POKER[0] / 3
_SYMBOL = 18.6
_BAND = 11.0
_MOST_PICTURES = 3
_TASK = Style(9, align="left")


def front(card: Card, pen: Pen, box: Box) -> None:
    pen.rect(box, background=RAISED)
    cells = Box.around(*box.centre, 3 * _CELL, 2 * _CELL).grid(3, 2)
    for letter, cell in zip("".join(card.face), cells, strict=True):
        symbol = SYMBOLS[letter]
        pen.rect(cell.inset(0.7), background=symbol.tint, line=mix(symbol.tint, INK, 0.25), weight=0.2, radius=2.5)
        pen.art(f"ukiyo-{symbol.name}", Box.around(*cell.centre, _SYMBOL))
    _band(card, pen, Box.around(*box.centre, box.width - 7, _BAND))


def _band(card: Card, pen: Pen, band: Box) -> None:
    pen.rect(band, fill=WHITE, background=RAISED, line=LINE, radius=2)
    middle = band.centre[1]
    pen.disc((band.x + 5.7, middle), 4.1, fill=None if pen.ink_saving else INDIGO, line=INDIGO, weight=0.35)
    pen.label(str(card.number), band.x + 5.7, middle, Style(12.5, True, INDIGO if pen.ink_saving else WHITE))

    task = as_worded(card)
    shown, sentence, right = task.diagrams, task.sentence, band.right - 1.6
    placed = []
    for rows in reversed(shown[:_MOST_PICTURES]):
        cell = min(4.6, (_BAND - 1) / len(rows), (22 if len(shown) == 1 else 12) / len(rows[0]))
        width, height = cell * len(rows[0]), cell * len(rows)
        placed.append((rows, Box(right - width, middle - height / 2, width, height)))
        right -= width + 1.5
    words = Box(band.x + 11.6, band.y + 0.6, right - band.x - 11.6, _BAND - 1.2)
    if len(shown) > _MOST_PICTURES or not fit(sentence, _TASK, words):
        pen.label(f"See task {card.number} in the list of tasks.", words.x, middle, _TASK)
        return
    pen.text(sentence, words, _TASK)
    for rows, place in placed:
        draw_picture(rows, pen, place)
