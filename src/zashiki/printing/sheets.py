"""Lays pieces out on sheets, in blocks of equal pieces that share their cuts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from zashiki.printing.colours import INK, LINE
from zashiki.printing.geometry import HEIGHT, WIDTH, Box, Point, Size
from zashiki.printing.kit import Drawing, Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.splitting import split

_GAP = 8.0
_MARK_FROM, _MARK_TO = 0.7, 3.2


@dataclass(frozen=True)
class Piece:
    batch: str
    size: Size
    front: Drawing
    back: Drawing | None = None


@dataclass
class Block:
    """Pieces of one size in a grid, with no gaps between them."""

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


def lay_out(batches: Iterable[Pieces]) -> list[Sheet]:
    """Puts each piece on the first sheet that has room, so that small pieces fill the gaps below large ones."""
    sheets: list[Sheet] = []
    first_with_room: dict[Size, int] = {}
    for piece in (piece for batch in batches for piece in _pieces(batch)):
        index = first_with_room.get(piece.size, 0)
        while index < len(sheets) and not _add(piece, sheets[index]):
            index += 1
        if index == len(sheets):
            sheets.append([Block(0, piece.size, [piece])])
        first_with_room[piece.size] = index
    return sheets


def _add(piece: Piece, sheet: Sheet) -> bool:
    """Adds the piece to the sheet's last block or to a new one. Returns whether there was room."""
    last = sheet[-1]
    if last.size != piece.size or last.box(len(last.pieces)).bottom > HEIGHT:
        if last.bottom + _GAP + piece.size[1] > HEIGHT:
            return False
        sheet.append(Block(last.bottom + _GAP, piece.size))
    sheet[-1].pieces.append(piece)
    return True


def _pieces(batch: Pieces) -> Iterator[Piece]:
    for front, back in zip_longest(batch.fronts, batch.backs):
        if batch.size[0] <= WIDTH and batch.size[1] <= HEIGHT:
            yield Piece(batch.name, batch.size, front, back)
        else:
            yield from (Piece(batch.name, size, part) for size, part in split(batch, front))


def has_backs(sheet: Sheet) -> bool:
    return any(piece.back for block in sheet for piece in block.pieces)


def draw_front(pen: Pen, sheet: Sheet) -> None:
    for block in sheet:
        boxes = [block.box(index) for index in range(len(block.pieces))]
        for piece, box in zip(block.pieces, boxes, strict=True):
            pen.place(piece.front, box)
        for box in boxes:
            pen.rect(box, line=LINE, weight=0.08)
        _cut_marks(pen, boxes)
    if has_backs(sheet):
        _alignment_ring(pen, (0, 0))


def draw_back(pen: Pen, sheet: Sheet, offset: Point) -> None:
    """A back has no lines to cut by, since printers never align the two sides exactly."""
    for block in sheet:
        for index, piece in enumerate(block.pieces):
            if piece.back:
                box = block.box(index)
                pen.place(piece.back, box._replace(x=WIDTH - box.right + offset[0], y=box.y + offset[1]))
    _alignment_ring(pen, offset)


def _alignment_ring(pen: Pen, offset: Point) -> None:
    """Held up to the light, the rings on the two sides show how far the printer shifts the back."""
    pen.disc((WIDTH / 2 + offset[0], -4.7 + offset[1]), 1.1, line=INK, weight=0.4)


def _cut_marks(pen: Pen, boxes: list[Box]) -> None:
    xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
    for end, outwards in ((0, -1), (-1, 1)):
        steps = (outwards * _MARK_FROM, outwards * _MARK_TO)
        for x in xs:
            pen.path([(x, ys[end] + step) for step in steps], line=INK, weight=0.15)
        for y in ys:
            pen.path([(xs[end] + step, y) for step in steps], line=INK, weight=0.15)
