"""The player aid, the list of tasks and the challenges."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from zashiki.base.english import listing
from zashiki.games.ukiyo.pack.model import Challenge, UkiyoPack
from zashiki.games.ukiyo.pack.symbols import SYMBOLS
from zashiki.games.ukiyo.text.tasks import as_worded
from zashiki.printing.colours import SOFT
from zashiki.printing.geometry import Box
from zashiki.printing.kit import Chapter, Figure, Heading, NewColumn, Paragraph, Passage
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style
from zashiki.printing.ukiyo.pictures import Rows, draw_picture

_CELL = 7.0
_PICTURES_IN_A_ROW = 2


def chapters(pack: UkiyoPack) -> list[Chapter]:
    aid = "Player aid and challenges" if pack.challenges else "Player aid"
    return [
        Chapter(aid, [*_rules(pack), NewColumn(), *_challenges(pack)]),
        Chapter("List of tasks", list(_tasks(pack))),
    ]


def _rules(pack: UkiyoPack) -> Iterator[Passage]:
    yield Heading("Placing a card")
    yield Figure(19, _symbols)
    yield Paragraph(
        "A card on the table counts only for its six symbols, and a card that you keep only for its task. Everyone "
        "builds one picture, the tableau. Lay a card on top, turned any way, with its squares in line with those "
        "already there. It may cover any of them. The tableau may have holes, but may never be more than six symbols "
        "wide or six tall."
    )
    yield Paragraph(
        "Every card after the first must overlap the tableau, or touch it at an edge or a corner."
        if pack.rules.must_touch
        else "A card need not touch another."
    )
    yield Heading("Reading a task")
    yield Paragraph("Only symbols that can be seen count, whoever laid them. One symbol can serve several tasks.")
    yield Paragraph("Unbroken, along a row, a column or a diagonal. A longer one counts too.", "Line.")
    yield Paragraph(
        "Anywhere, turned any way, and mirrored unless it says not. Its blank squares may hold anything, or nothing.",
        "Shape.",
    )
    yield Paragraph("At least that many, joined edge to edge. “Side by side” also means sharing an edge.", "Group.")
    yield Paragraph("Sharing no symbol. One large group is never two.", "Separate.")
    if any(card.task.least_format() > 1 for card in pack.cards):
        yield Paragraph("Marked “?”. Any of the four will do, if it is the same throughout.", "Any one symbol.")
        yield Paragraph(
            "These belong to the 6×6 square, so their tasks cannot hold until the tableau is six wide and six tall. "
            "The centre is the middle 2×2, and a quarter is the 3×3 at any corner.",
            "Places and holes.",
        )
    yield Heading("Two to four players")
    yield Paragraph(
        "Deal 7 cards each to two players, 5 to three or 4 to four, and put any others aside unseen. Keep your hand "
        "secret. Take turns to place a card until everyone has one left, then show those cards."
    )
    yield Paragraph("If any of their tasks hold, the highest of those cards wins.", "1.")
    early = " A player whose task holds at the end of their own turn wins at once."
    yield Paragraph(
        "If none does, each player in reverse order may place their last card, or pass."
        f"{early if pack.rules.tiebreak == 'first_to_complete' else ''} After everyone's turn, the highest card whose "
        "task holds wins, placed or not.",
        "2.",
    )
    yield Paragraph("If there is still none, the highest last card wins.", "3.")
    yield Paragraph(
        "Play a game for each player, so that everyone starts once. Most wins takes the match, then the highest "
        "total of last cards whose tasks held.",
        "A match.",
    )
    yield Heading("Solo")
    chosen = "the cards of a challenge" if pack.challenges else "three or four cards"
    yield Paragraph(
        f"Set {chosen} aside as your tasks. Shuffle the rest, turn them up one at a time and place every one. You win "
        "if all your tasks hold at the end."
    )


def _symbols(pen: Pen, box: Box) -> None:
    for (letter, symbol), cell in zip(SYMBOLS.items(), box.grid(len(SYMBOLS), 1), strict=True):
        draw_picture([letter], pen, Box.around(cell.centre[0], cell.y + 7.5, 13))
        pen.label(symbol.name, cell.centre[0], cell.bottom - 2.5, Style(8, colour=SOFT))


def _challenges(pack: UkiyoPack) -> Iterator[Passage]:
    for tier, numbered in groupby(enumerate(pack.challenges, 1), key=lambda pair: pair[1].tier):
        yield Heading(f"Challenges: {tier}")
        yield from (Figure(5, partial(_challenge, number, challenge)) for number, challenge in numbered)


def _challenge(number: int, challenge: Challenge, pen: Pen, box: Box) -> None:
    pen.rect(box.part(0.2, 0.7, 3.6, 3.6), line=SOFT, radius=0.6)
    pen.label(str(number), box.x + 12, box.centre[1], Style(9, bold=True, align="right"))
    cards = f"card{'s' * (len(challenge.tasks) > 1)} {listing(challenge.tasks)}"
    pen.text(cards, box.part(15, 0, box.width - 15, box.height), Style(9, align="left"))


def _tasks(pack: UkiyoPack) -> Iterator[Passage]:
    for card in pack.cards:
        task = as_worded(card)
        yield Paragraph(task.sentence, f"Task {card.number}.")
        if task.generated:
            yield Paragraph(f"That is: {task.generated}")
        shown = task.diagrams
        for start in range(0, len(shown), _PICTURES_IN_A_ROW):
            row = shown[start : start + _PICTURES_IN_A_ROW]
            yield Figure(_CELL * max(map(len, row)) + 3, partial(_picture_row, row))


def _picture_row(row: Sequence[Rows], pen: Pen, box: Box) -> None:
    for rows, place in zip(row, box.grid(_PICTURES_IN_A_ROW, 1), strict=False):
        draw_picture(rows, pen, place.part(0.5, 0, _CELL * len(rows[0]), _CELL * len(rows)))
