"""Writing SVG that stands alone: no style sheet, no script, and only the art that it uses."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from html import escape

from zashiki.formats import art

PAPER, RAISED, LINE = "#f1e7d0", "#faf4e4", "#c6b691"
INK, SOFT_INK, VERMILION, INDIGO = "#26211c", "#5c5244", "#ab3319", "#24456e"
HEADER = 48
"""The height of a picture's title bar."""

_FONTS = "Georgia, 'Noto Serif', 'Liberation Serif', 'DejaVu Serif', 'Times New Roman', serif"
_FORMATTING = "\u200c\u200d\u2068\u2069"
"""Joiners and direction isolates, which names need although they print nothing."""
_LETTER = 0.53
"""About how wide a letter is, in ems."""


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """Children are markup. An attribute's `_` is written as `-`."""
    values = {key: escape(value) if isinstance(value, str) else f"{value:g}" for key, value in attributes.items()}
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in values.items())
    return f"<{name}{written}>{''.join(children)}</{name}>"


def group(x: float, y: float, *children: str, scale: float = 1) -> str:
    return tag("g", *children, transform=f"translate({x:g} {y:g}) scale({scale:g})")


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: str | float) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def use(symbol: str, x: float, y: float, size: float, **attributes: str | float) -> str:
    """A square piece of art, centred on `x`, `y`."""
    return tag("use", href=f"#{symbol}", x=x - size / 2, y=y - size / 2, width=size, height=size, **attributes)


def text(words: object, x: float, y: float, size: float, fill: str = INK, **attributes: str | float) -> str:
    """One line, with its middle at `y`."""
    allowed = "".join(letter if letter.isprintable() or letter in _FORMATTING else " " for letter in str(words))
    return tag("text", escape(allowed, quote=False), x=x, y=y + size * 0.35, font_size=size, fill=fill, **attributes)


def label(words: object, x: float, y: float, size: float, fill: str = INK) -> str:
    """One line of bold text, centred on `x`, `y`."""
    return text(words, x, y, size, fill, text_anchor="middle", font_weight="bold")


def text_width(words: str, size: float) -> float:
    """An estimate, since the viewer chooses the font."""
    return size * sum(1 if unicodedata.east_asian_width(letter) in "WF" else _LETTER for letter in words)


def document(game: str, title: str, status: str, width: float, height: float, *children: str) -> str:
    body, room = "".join(children), width - text_width(title, 24) - 48
    return tag(
        "svg",
        tag("defs", art.definitions(game, re.findall(r'<use href="#([^"]*)', body))),
        rect(0, 0, width, height, PAPER),
        body,
        rect(0, 0, width, HEADER, RAISED),
        rect(0, HEADER - 1, width, 1, LINE),
        text(title, 16, HEADER / 2, 20, font_weight="bold"),
        text(status, width - 16, HEADER / 2, min(18, room / text_width(status, 1.1)), VERMILION, text_anchor="end"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        font_family=_FONTS,
        style="max-width:100%;height:auto",
    )


class Stack:
    """Items in a column. `at` scales them to fit the room given, so that pictures keep one size."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.height = 0.0
        self._parts: list[str] = []

    def add(self, height: float, *children: str) -> None:
        self._parts.append(group(0, self.height, *children))
        self.height += height

    def heading(self, words: str) -> None:
        self.add(32, text(words.upper(), 0, 20, 12, SOFT_INK, font_weight="bold", letter_spacing=1))

    def write(self, words: str, size: float = 14, fill: str = INK) -> None:
        for line in textwrap.wrap(words, int(self.width * len(words) / (text_width(words, size) or 1)) or 1):
            self.add(size * 1.35, text(line, 0, size * 0.68, size, fill))

    def row(self, items: Iterable[tuple[float, str]], height: float) -> None:
        """Pictures, each with its width, side by side on as many lines as they need."""
        x = 0.0
        line: list[str] = []
        for width, markup in items:
            if line and x + width > self.width:
                self.add(height, *line)
                x, line = 0, []
            line.append(group(x, 0, markup))
            x += width
        if line:
            self.add(height, *line)

    def at(self, x: float, y: float, room: float | None = None) -> str:
        return group(x, y, *self._parts, scale=room / self.height if room and self.height > room else 1)
