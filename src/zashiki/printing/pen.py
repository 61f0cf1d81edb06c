"""What pieces are drawn with: shapes, art and text, in millimetres."""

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
    """A `wash` is a background, which saving ink leaves out; a `fill` is always painted."""

    def __init__(self, canvas: Canvas, ink_saving: bool) -> None:
        self.canvas = canvas
        self.ink_saving = ink_saving
        self.notes: dict[str, int] = {}
        """Each text too long for its place, and its number."""
        self._forms: dict[Hashable, str] = {}
        self._used: list[set[str]] = [set()]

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

    def _inks(self, fill: str | None, wash: str | None, line: str | None, weight: float) -> dict[str, int]:
        fill = fill if self.ink_saving else wash or fill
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
        wash: str | None = None,
        line: str | None = None,
        weight: float = 0.25,
        radius: float = 0,
    ) -> None:
        inks = self._inks(fill, wash, line, weight)
        if radius:
            self.canvas.roundRect(*box, radius, **inks)
        else:
            self.canvas.rect(*box, **inks)

    def disc(
        self, at: Point, radius: float, *, fill: str | None = None, line: str | None = None, weight: float = 0.25
    ) -> None:
        self.canvas.circle(*at, radius, **self._inks(fill, None, line, weight))

    def path(
        self,
        points: Sequence[Point],
        *,
        line: str = INK,
        weight: float = 0.25,
        wash: str | None = None,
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
            self.canvas.drawPath(path, **self._inks(None, wash, line, weight))

    def stamp(self, key: Hashable, bounds: Box, draw: Callable[[], object], opacities: Sequence[str] = ()) -> None:
        """Draws something that the file holds only once, however often it shows."""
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
            self.stamp((drawing, bounds), bounds, lambda: drawing(self, bounds))

    def art(self, name: str, box: Box, colour: str = INK, spill: Box | None = None) -> None:
        """A symbol from art/, with `colour` as its current colour. It may `spill` out of its box, as far as another."""
        operators, view = art.operators(name, colour, self.ink_saving), art.view_box(name)
        with self.clipped(spill or box):
            self.canvas.transform(*art.placement(name, box))
            draw = partial(self.canvas.addLiteral, operators)
            self.stamp((name, colour), view.inset(-view.width), draw, art.opacities(operators))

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
        pointer = f"… see note {self.notes.setdefault(text, len(self.notes) + 1)}"
        *lines, last = wrap(text, style, box.width)[: max(1, int(box.height / style.leading))]
        while last and style.width(last + pointer) > box.width:
            last = last[:-1]
        return [*lines, last.rstrip() + pointer], style


def _resources(forms: set[str], opacities: Sequence[str]) -> Any:
    """ReportLab leaves opacities out of a form's resources, so they are listed here."""
    resources: Any = pdfdoc.PDFResourceDictionary()
    resources.basicFonts()
    resources.XObject = {name: pdfdoc.PDFObjectReference(name) for name in map(pdfdoc.xObjectName, sorted(forms))}
    resources.ExtGState = {
        f"A{percent}": pdfdoc.PDFDictionary(dict.fromkeys(("ca", "CA"), int(percent) / 100)) for percent in opacities
    }
    return resources
