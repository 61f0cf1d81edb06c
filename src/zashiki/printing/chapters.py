"""Typesets a chapter in two columns, over as many pages as it needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from zashiki.printing.colours import INDIGO, LINE, VERMILION
from zashiki.printing.geometry import HEIGHT, WIDTH, Box
from zashiki.printing.kit import Chapter, Drawing, Figure, Heading, NewColumn, Paragraph, Passage
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style, wrap

_TOP, _GUTTER, _SPACE, _ICON = 15.0, 8.0, 1.3, 7.0
_COLUMN = (WIDTH - _GUTTER) / 2
_BODY = Style(9.2, align="left")
_HEADING = Style(11.5, bold=True, colour=INDIGO, align="left")
_KEPT_TOGETHER = 8
"""The first lines of a paragraph, which stay in one column. Any more may run on into the next."""


@dataclass(frozen=True)
class ChapterPage:
    title: str
    parts: list[tuple[Drawing, Box]]

    def draw(self, pen: Pen) -> None:
        pen.label(self.title, 0, 4.5, Style(19, bold=True, align="left"))
        pen.path([(0, 11), (WIDTH, 11)], line=VERMILION, weight=0.6)
        for drawing, box in self.parts:
            drawing(pen, box)


def typeset(chapter: Chapter) -> list[ChapterPage]:
    pages = [ChapterPage(chapter.name, [])]
    x, y = 0.0, _TOP
    for passage, following in zip_longest(chapter.passages, chapter.passages[1:]):
        if isinstance(passage, NewColumn):
            y = y if x else HEIGHT
            continue
        for figure in _figures(passage):
            if y + figure.height + _kept_with(passage, following) > HEIGHT:
                if x:
                    pages.append(ChapterPage(chapter.name, []))
                x, y = 0 if x else _COLUMN + _GUTTER, _TOP
            pages[-1].parts.append((figure.draw, Box(x, y, _COLUMN, figure.height)))
            y += figure.height
        y += _SPACE
    return pages


def _kept_with(passage: Passage, following: Passage | None) -> float:
    """The room to leave below, so that no heading or caption ends a column."""
    if isinstance(passage, Heading):
        return _KEPT_TOGETHER * _BODY.leading + _SPACE
    return following.height + _SPACE if isinstance(passage, Paragraph) and isinstance(following, Figure) else 0


def _figures(passage: Heading | Paragraph | Figure) -> Iterator[Figure]:
    if isinstance(passage, Figure):
        yield passage
    elif isinstance(passage, Heading):
        lines = wrap(passage.text, _HEADING, _COLUMN)
        yield Figure(len(lines) * _HEADING.leading + 3, partial(_heading, lines))
    else:
        yield from _paragraph(passage)


def _heading(lines: list[str], pen: Pen, box: Box) -> None:
    for index, line in enumerate(lines):
        pen.label(line, box.x, box.y + 2 + (index + 0.5) * _HEADING.leading, _HEADING)
    pen.path([(box.x, box.bottom - 0.4), (box.right, box.bottom - 0.4)], line=LINE)


def _paragraph(paragraph: Paragraph) -> Iterator[Figure]:
    indent = _ICON + 2 if paragraph.icon else 0
    lead = replace(_BODY, bold=True).width(f"{paragraph.lead} ") if paragraph.lead else 0
    lines = wrap(paragraph.text, _BODY, _COLUMN - indent, first_indent=lead)
    first, rest = lines[:_KEPT_TOGETHER], lines[_KEPT_TOGETHER:]

    def opening(pen: Pen, box: Box) -> None:
        if paragraph.icon:
            pen.art(paragraph.icon, box.part(0, 0, _ICON, _ICON))
        y = box.centre[1] - (len(first) - 1) / 2 * _BODY.leading
        pen.label(paragraph.lead, box.x + indent, y, replace(_BODY, bold=True))
        for index, line in enumerate(first):
            pen.label(line, box.x + indent + (0 if index else lead), y + index * _BODY.leading, _BODY)

    def following(line: str, pen: Pen, box: Box) -> None:
        pen.label(line, box.x + indent, box.centre[1], _BODY)

    yield Figure(max(len(first) * _BODY.leading, _ICON if paragraph.icon else 0), opening)
    yield from (Figure(_BODY.leading, partial(following, line)) for line in rest)
