"""Draws shapes, art and text on a PDF canvas, in millimetres."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from zashiki.printing import art, fonts
from zashiki.printing.colours import INK, channels
from zashiki.printing.geometry import PT, Box, Point
from zashiki.printing.text import SMALLEST, Style, fit, wrap

_CAP_HEIGHT = 0.71


class Pen:
    """A shape's `background` is left out when saving ink. Its `fill` is painted when it has no background."""

    def __init__(self, canvas: Canvas, ink_saving: bool) -> None:
        self.canvas = canvas
        self.ink_saving = ink_saving
        self.notes: dict[str, int] = {}
        """The number of the note for each text that did not fit its box."""
        self._forms: dict[Hashable, str] = {}
        self._used: list[set[str]] = [set()]
        """For each form being defined, innermost last: the forms that it draws."""

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, x, y)
        yield
        self.canvas.restoreState()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        with self.moved(0, 0):
            self.canvas.addLiteral(art.clip(box))
            yield

    def _set_colours(self, fill: str | None, background: str | None, line: str | None, weight: float) -> dict[str, int]:
        fill = fill if self.ink_saving else background or fill
        if fill:
            self.canvas.setFillColor(channels(fill))
        if line:
            self.canvas.setStrokeColor(channels(line))
            self.canvas.setLineWidth(weight)
        return {"fill": int(bool(fill)), "stroke": int(bool(line))}

    def rect(
        self,
        box: Box,
        *,
        fill: str | None = None,
        background: str | None = None,
        line: str | None = None,
        weight: float = 0.25,
        radius: float = 0,
    ) -> None:
        paint = self._set_colours(fill, background, line, weight)
        if radius:
            self.canvas.roundRect(*box, radius, **paint)
        else:
            self.canvas.rect(*box, **paint)

    def disc(
        self, at: Point, radius: float, *, fill: str | None = None, line: str | None = None, weight: float = 0.25
    ) -> None:
        self.canvas.circle(*at, radius, **self._set_colours(fill, None, line, weight))

    def path(
        self,
        points: Sequence[Point],
        *,
        line: str = INK,
        weight: float = 0.25,
        background: str | None = None,
        closed: bool = False,
        dashes: Sequence[float] = (),
    ) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        if closed:
            path.close()
        with self.moved(0, 0):
            self.canvas.setDash(list(dashes))
            self.canvas.setLineJoin(1)
            self.canvas.drawPath(path, **self._set_colours(None, background, line, weight))

    def reuse(self, key: Hashable, bounds: Box, draw: Callable[[], object], opacities: Sequence[str] = ()) -> None:
        """Draws a PDF form, which `draw` defines the first time that `key` is seen. The file stores it once."""
        if key not in self._forms:
            name = self._forms[key] = f"F{len(self._forms)}"
            self._used.append(set())
            self.canvas.beginForm(name, math.floor(bounds.x), math.floor(bounds.y), bounds.right, bounds.bottom)
            draw()
            self.canvas.endForm(Resources=_resources(self._used.pop(), opacities))
        self._used[-1].add(self._forms[key])
        self.canvas.doForm(self._forms[key])

    def place(self, drawing: Callable[["Pen", Box], None], box: Box) -> None:
        """Draws a piece with its origin at the corner of `box`. Copies of it are stored once."""
        bounds = Box(0, 0, box.width, box.height)
        with self.moved(box.x, box.y):
            self.reuse((drawing, bounds), bounds, lambda: drawing(self, bounds))

    def art(self, name: str, box: Box, colour: str = INK, overflow: Box | None = None) -> None:
        """A symbol from art/, with `colour` as its current colour. It is clipped to `overflow`, or else to `box`."""
        operators, view = art.operators(name, colour, self.ink_saving), art.view_box(name)
        with self.clipped(overflow or box):
            self.canvas.transform(*art.placement(name, box))
            draw = partial(self.canvas.addLiteral, operators)
            self.reuse((name, colour), view.inset(-view.width), draw, art.opacities(operators))

    def label(self, text: str, x: float, y: float, style: Style) -> None:
        """One line, with the middle of its capitals at `y`."""
        x -= style.width(text) * {"left": 0, "centre": 0.5, "right": 1}[style.align]
        line = self.canvas.beginText()
        line.setFont(style.font, style.size * PT)
        line.setFillColor(channels(style.colour))
        line.setTextTransform(1, 0, 0, -1, x, y + style.size * PT * _CAP_HEIGHT / 2)
        line.textOut(fonts.printable(text))
        self.canvas.drawText(line)

    def text(self, text: str, box: Box, style: Style) -> None:
        """Wrapped and shrunk to fit the box. What cannot fit is cut short, and given whole in a note."""
        lines, style = fit(text, style, box) or self._cut_short(text, replace(style, size=SMALLEST), box)
        x = {"left": box.x, "centre": box.centre[0], "right": box.right}[style.align]
        for index, line in enumerate(lines):
            self.label(line, x, box.centre[1] + (index - (len(lines) - 1) / 2) * style.leading, style)

    def _cut_short(self, text: str, style: Style, box: Box) -> tuple[list[str], Style]:
        reference = f"… see note {self.notes.setdefault(text, len(self.notes) + 1)}"
        *lines, last = wrap(text, style, box.width)[: max(1, int(box.height / style.leading))]
        while last and style.width(last + reference) > box.width:
            last = last[:-1]
        return [*lines, last.rstrip() + reference], style


def _resources(forms: set[str], opacities: Sequence[str]) -> Any:
    """ReportLab leaves opacities out of a form's resources, so they are listed here."""
    resources: Any = pdfdoc.PDFResourceDictionary()
    resources.basicFonts()
    resources.XObject = {name: pdfdoc.PDFObjectReference(name) for name in map(pdfdoc.xObjectName, sorted(forms))}
    resources.ExtGState = {
        f"A{percent}": pdfdoc.PDFDictionary(dict.fromkeys(("ca", "CA"), int(percent) / 100)) for percent in opacities
    }
    return resources
