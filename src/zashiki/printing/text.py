"""Measures text and breaks it into lines."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from reportlab.pdfbase.pdfmetrics import stringWidth

from zashiki.printing import fonts
from zashiki.printing.colours import INK
from zashiki.printing.geometry import PT, Box

SMALLEST = 5.0
"""In points. Text that does not fit at this size goes to a note."""
_LARGEST_BROKEN = 7.0
"""The largest size for a word that has to be broken."""

# A line may break after a space or a Japanese character, but not before a closing mark or a small kana.
_WIDE = "\u2e80-\U0003ffff"
_NEVER_FIRST = "、。，．・：；！？）」』】ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.;:)"
_WORD = re.compile(f"[（「『【(]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_NEVER_FIRST}]* *")


@dataclass(frozen=True)
class Style:
    size: float
    """In points."""
    bold: bool = False
    colour: str = INK
    align: Literal["left", "centre", "right"] = "centre"

    @property
    def font(self) -> str:
        return fonts.BOLD if self.bold else fonts.REGULAR

    @property
    def leading(self) -> float:
        return 1.24 * self.size * PT

    def width(self, text: str) -> float:
        return float(stringWidth(fonts.printable(text), self.font, self.size * PT))


def wrap(text: str, style: Style, width: float, first_indent: float = 0) -> list[str]:
    """A word too long for a line of its own is broken where it must be."""
    lines, room = [""], width - first_indent
    for word in _WORD.findall(fonts.printable(text)):
        too_long = style.width(word.rstrip()) > width
        room = 0 if too_long and lines[-1] else room
        for part in word if too_long else [word]:
            if room < width and style.width(part.rstrip()) > room:
                lines.append("")
                room = width
            lines[-1] += part
            room -= style.width(part)
    return [line.strip() for line in lines]


def fit(text: str, style: Style, box: Box) -> tuple[list[str], Style] | None:
    """The text at the largest size, up to its style's, at which it fits. Words stay whole if any size allows."""
    widest = max(map(style.width, map(str.rstrip, _WORD.findall(text))), default=0)
    whole = style.size * box.width / widest - 0.01 if widest > box.width else style.size
    size = whole if whole >= SMALLEST else min(style.size, _LARGEST_BROKEN)
    while True:
        smaller = replace(style, size=size)
        # Area alone rules out most sizes of a long text, far more cheaply than wrapping it.
        if smaller.width(text) * smaller.leading <= 1.2 * box.width * box.height:
            lines = wrap(text, smaller, box.width)
            if len(lines) * smaller.leading <= box.height:
                return lines, smaller
        if size <= SMALLEST:
            return None
        size = max(SMALLEST, size * 0.92)
