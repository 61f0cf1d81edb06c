"""Reads a printed pack back from its PDF. Lengths are millimetres."""

from ctypes import c_float
from functools import cache
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from zashiki import load_pack
from zashiki.games import registry
from zashiki.printing import make_pdf

MM = 72 / 25.4
POKER = (88.9, 63.5)


class Piece(NamedTuple):
    page: int
    x: float
    y: float
    """With `x`: its top left corner, measured from the page's."""
    size: tuple[float, float] | None
    """Measured between its cut lines, so None for a back."""
    form: object
    text: str


def squeezed(text):
    """The text without spaces, since lines may break anywhere in a long or Japanese name."""
    return "".join(text.split())


def standard(game):
    return registry.ruleset(game).standard_pack().to_data()


@cache
def printed_standard(game, paper="a4", **options):
    return Printed(standard(game), paper=paper, **options)


class Printed:
    def __init__(self, data, **options):
        self.pack = load_pack(data)
        self.bytes = make_pdf(self.pack, **options)
        self.pages = list(pdfium.PdfDocument(self.bytes))
        self._text_pages = [page.get_textpage() for page in self.pages]
        self.texts = [page.get_text_range() for page in self._text_pages]
        self.text = squeezed("".join(self.texts))
        self.pieces = cache(self._pieces)

    def says(self, text):
        return squeezed(text) in self.text

    def pages_of(self, batch, side=""):
        footers = (text.rpartition("unofficial edition ·")[2] for text in self.texts)
        return [number for number, footer in enumerate(footers) if batch in footer and side in footer]

    def within(self, number, form, kind, depth=1):
        level = 1 if form else 0
        found = self.pages[number].get_objects([kind], level + depth, form, level, self._text_pages[number])
        return list(found)

    def text_boxes(self, number, form, outer=None):
        """The left, top, right and bottom of each line of text in a form, at any depth, where the form is placed."""
        matrix = form.get_matrix().multiply(outer or pdfium.PdfMatrix())
        for line in self.within(number, form, raw.FPDF_PAGEOBJ_TEXT):
            yield matrix.on_rect(*line.get_bounds())
        for inner in self.within(number, form, raw.FPDF_PAGEOBJ_FORM):
            yield from self.text_boxes(number, inner, matrix)

    def lines(self, number):
        """The left, top, width and height of each path drawn straight on the page, less the width of its pen."""
        height = self.pages[number].get_height()
        for path in self.within(number, None, raw.FPDF_PAGEOBJ_PATH):
            points = [path.get_matrix().on_point(*point) for point in _points(path)]
            xs, ys = [x / MM for x, _ in points], [(height - y) / MM for _, y in points]
            yield min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def _pieces(self, number):
        sizes = {(round(x, 1), round(y, 1)): (round(w, 1), round(h, 1)) for x, y, w, h in self.lines(number) if w and h}
        pieces = []
        for form in self.within(number, None, raw.FPDF_PAGEOBJ_FORM):
            x, y = form.get_matrix().on_point(0, 0)
            x, y = x / MM, (self.pages[number].get_height() - y) / MM
            size = next((size for at, size in sizes.items() if abs(at[0] - x) + abs(at[1] - y) < 0.2), None)
            text = " ".join(line.extract() for line in self.within(number, form, raw.FPDF_PAGEOBJ_TEXT, depth=2))
            pieces.append(Piece(number, x, y, size, form, text.strip()))
        return pieces

    def fronts(self, batch):
        numbers = [number for number in self.pages_of(batch) if number not in self.pages_of(batch, "(back)")]
        return [piece for number in numbers for piece in self.pieces(number)]

    def back_of(self, front):
        """What lies behind a piece once its sheet is flipped on the long edge, if anything."""
        x = self.pages[front.page].get_width() / MM - front.x - front.size[0]
        backs = self.pieces(front.page + 1)
        return next((piece for piece in backs if abs(piece.x - x) + abs(piece.y - front.y) < 0.1), None)

    def picture(self, number, dots_per_mm):
        return self.pages[number].render(scale=dots_per_mm / MM).to_pil().convert("RGB")


def _points(path):
    x, y = c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        yield x.value, y.value
