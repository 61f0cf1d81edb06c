"""The shared board: the round, the turn order and a score sheet."""

from zashiki.printing.colours import INDIGO, LINE, RAISED, SOFT, WHITE
from zashiki.printing.geometry import WIDTH, Box
from zashiki.printing.kit import Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.looks import SEATS, TITLE, TOKEN, board_background
from zashiki.printing.text import Style

_SCORES = ("Structures", "Trees", "Demands", "Favors", "HP tokens", "Goals (solo)", "Total")


def board() -> Pieces:
    return Pieces("Edo board, with score sheet", (WIDTH, 88), [_board])


def _board(pen: Pen, box: Box) -> None:
    board_background(pen, box, "Edo")
    _track("Round", ["1", "2", "3", "4", "5"], pen, TITLE + 4)
    _track("Turn order", ["1st", "2nd", "3rd", "4th"], pen, TITLE + 38)
    pen.label("Edo · Province · Weather · Demands", 5, TITLE + 28, Style(8.5, colour=SOFT, align="left"))
    sheet = Box(119, TITLE + 1, 66, 68)
    for index, cell in enumerate(sheet.grid(len(SEATS), len(_SCORES) + 1)):
        row, column = divmod(index, len(SEATS))
        if row == 0:
            pen.art(SEATS[column].emblem, cell.inset(0.5), SEATS[column].colour)
            continue
        pen.rect(cell, background=WHITE, line=LINE)
        if column == 0:
            pen.label(_SCORES[row - 1], cell.x - 2, cell.centre[1], Style(8.5, row == len(_SCORES), align="right"))


def _track(name: str, steps: list[str], pen: Pen, y: float) -> None:
    pen.label(name, 5, y, Style(11, True, INDIGO, "left"))
    for index, step in enumerate(steps):
        slot = Box(5 + index * (TOKEN + 2.5), y + 4, TOKEN + 1, TOKEN + 1)
        pen.rect(slot, background=RAISED, line=LINE, radius=2)
        pen.label(step, *slot.centre, Style(13, True, SOFT))
