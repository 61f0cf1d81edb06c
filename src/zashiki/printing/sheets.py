"""Lays pieces out on sheets, in blocks that share their cuts."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from zashiki.printing.colours import INK, LINE, SOFT
from zashiki.printing.geometry import HEIGHT, WIDTH, Box, Size
from zashiki.printing.kit import Batch, Drawing
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

_GAP = 8.0
_MARK_FROM, _MARK_TO = 0.7, 3.2
_TAB = 6.0
"""The strip below each part of a large board, which says where the part goes."""


@dataclass(frozen=True)
class Piece:
    batch: str
    size: Size
    front: Drawing
    back: Drawing | None = None


@dataclass
class Block:
    top: float
    size: Size
    pieces: list[Piece] = field(default_factory=list)

    @property
    def columns(self) -> int:
        return int(WIDTH / self.size[0])

    def box(self, index: int) -> Box:
        """Blocks are centred, so that a sheet's back is its mirror image."""
        (width, height), (row, column) = self.size, divmod(index, self.columns)
        return Box((WIDTH - self.columns * width) / 2 + column * width, self.top + row * height, width, height)

    @property
    def bottom(self) -> float:
        return self.box(len(self.pieces) - 1).bottom


Sheet = list[Block]


def lay_out(batches: Iterable[Batch]) -> list[Sheet]:
    sheets: list[Sheet] = []
    for piece in (piece for batch in batches for piece in _pieces(batch)):
        last = sheets[-1][-1] if sheets else None
        if not (last and last.size == piece.size and last.box(len(last.pieces)).bottom <= HEIGHT):
            if last and last.bottom + _GAP + piece.size[1] <= HEIGHT:
                sheets[-1].append(Block(last.bottom + _GAP, piece.size))
            else:
                sheets.append([Block(0, piece.size)])
        sheets[-1][-1].pieces.append(piece)
    return sheets


def _pieces(batch: Batch) -> Iterator[Piece]:
    width, height = batch.size
    for index, front in enumerate(batch.fronts):
        if width <= WIDTH and height <= HEIGHT:
            yield Piece(batch.name, batch.size, front, batch.backs[index] if batch.backs else None)
            continue
        columns, rows = math.ceil(width / WIDTH), math.ceil(height / (HEIGHT - _TAB))
        for number, window in enumerate(Box(0, 0, width, height).grid(columns, rows)):
            row, column = divmod(number, columns)
            tab = f"Row {row + 1} of {rows}, column {column + 1} of {columns}. Cut off this strip, and tape the parts."
            yield Piece(
                batch.name, (window.width, window.height + _TAB), partial(_part, front, batch.size, window, tab)
            )


def _part(board: Drawing, size: Size, window: Box, tab: str, pen: Pen, box: Box) -> None:
    with pen.clipped(box.part(0, 0, window.width, window.height)):
        _place(pen, board, Box(-window.x, -window.y, *size))
    pen.path([(0, window.height), (box.width, window.height)], line=SOFT, weight=0.15, dashes=(1, 1))
    pen.text(tab, box.part(2, window.height, box.width - 4, _TAB), Style(7, colour=SOFT))


def _place(pen: Pen, drawing: Drawing, box: Box) -> None:
    bounds = Box(0, 0, box.width, box.height)
    with pen.moved(box.x, box.y):
        pen.stamp((drawing, bounds), bounds, lambda: drawing(pen, bounds))


def draw_front(pen: Pen, sheet: Sheet) -> None:
    for block in sheet:
        boxes = [block.box(index) for index in range(len(block.pieces))]
        for piece, box in zip(block.pieces, boxes, strict=True):
            _place(pen, piece.front, box)
        for box in boxes:
            pen.rect(box, line=LINE, weight=0.08)
        _cut_marks(pen, boxes)


def draw_back(pen: Pen, sheet: Sheet) -> None:
    """It has no lines to cut by, since printers never align the two sides exactly."""
    for block in sheet:
        for index, piece in enumerate(block.pieces):
            if piece.back:
                box = block.box(index)
                _place(pen, piece.back, box._replace(x=WIDTH - box.right))


def _cut_marks(pen: Pen, boxes: list[Box]) -> None:
    xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
    for end, outwards in ((0, -1), (-1, 1)):
        steps = (outwards * _MARK_FROM, outwards * _MARK_TO)
        for x in xs:
            pen.path([(x, ys[end] + step) for step in steps], line=INK, weight=0.15)
        for y in ys:
            pen.path([(xs[end] + step, y) for step in steps], line=INK, weight=0.15)
