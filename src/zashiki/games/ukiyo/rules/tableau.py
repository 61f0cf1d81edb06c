"""The symbols on the table, in a 6×6 square that floats. Compiled.

A set of cells is a bitboard: bit `8 * row + column`, counted from the top left of the box around all symbols.
The two spare columns keep a shift by one cell from wrapping onto the next row.
"""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest

SIZE: Final = 6
STRIDE: Final = 8
ROW: Final = 0x3F
COLUMN: Final = 0x010101010101
SQUARE: Final = 0x3F3F3F3F3F3F

CRANE: Final = 0
SAKURA: Final = 1
ACORN: Final = 2
BUTTERFLY: Final = 3
HOLE: Final = -1

FILLED: Final = 15
HOLES: Final = 16
"""Both are sets of symbols: all four, and a fifth bit that stands for a cell with none."""


def beside(cells: i64) -> i64:
    """The cells that share an edge with any of these."""
    return ((cells << 1) | (cells >> 1) | (cells << STRIDE) | (cells >> STRIDE)) & SQUARE


def box(width: i64, height: i64) -> i64:
    """A rectangle of cells at the top left."""
    return (ROW >> (SIZE - width)) * (COLUMN >> (STRIDE * (SIZE - height)))


def bare_lines(cells: i64) -> tuple[i64, i64]:
    """How many rows, and how many columns, have none of these cells."""
    across = cells | (cells >> 1) | (cells >> 2)
    down = cells | (cells >> STRIDE) | (cells >> (2 * STRIDE))
    return SIZE - count((across | (across >> 3)) & COLUMN), SIZE - count((down | (down >> (3 * STRIDE))) & ROW)


def bare_sides(cells: i64) -> i64:
    """How many of the square's four sides have none of these cells."""
    top, bottom = cells & ROW, cells >> (STRIDE * (SIZE - 1))
    left, right = cells & COLUMN, (cells >> (SIZE - 1)) & COLUMN
    return i64(top == 0) + i64(bottom == 0) + i64(left == 0) + i64(right == 0)


class SymbolGrid:
    """A rectangle, with a set of cells for each symbol."""

    def __init__(self) -> None:
        self.crane: i64 = 0
        self.sakura: i64 = 0
        self.acorn: i64 = 0
        self.butterfly: i64 = 0
        self.width: i64 = 0
        self.height: i64 = 0

    def add(self, symbol: i64, cells: i64) -> None:
        self.crane |= cells if symbol == CRANE else 0
        self.sakura |= cells if symbol == SAKURA else 0
        self.acorn |= cells if symbol == ACORN else 0
        self.butterfly |= cells if symbol == BUTTERFLY else 0

    def showing(self, symbol: i64) -> i64:
        if symbol < ACORN:
            return self.crane if symbol == CRANE else self.sakura
        return self.acorn if symbol == ACORN else self.butterfly

    def covered(self) -> i64:
        return self.crane | self.sakura | self.acorn | self.butterfly

    def among(self, symbols: i64) -> i64:
        """The cells that show any of a set of symbols."""
        cells = (self.crane & -(symbols & 1)) | (self.sakura & -(symbols >> 1 & 1))
        cells |= (self.acorn & -(symbols >> 2 & 1)) | (self.butterfly & -(symbols >> 3 & 1))
        return cells | (SQUARE & ~self.covered()) if symbols & HOLES else cells

    def matching(self, other: "SymbolGrid", on: i64 = 0, back: i64 = 0) -> i64:
        """The cells where `other` shows the same symbol as this grid, once this is shifted `on` and then `back`."""
        first = (self.crane << on >> back & other.crane) | (self.sakura << on >> back & other.sakura)
        return first | (self.acorn << on >> back & other.acorn) | (self.butterfly << on >> back & other.butterfly)

    def symbol_at(self, column: i64, row: i64) -> i64:
        for symbol in range(4):
            if has(self.showing(symbol), STRIDE * row + column):
                return symbol
        return HOLE

    def rows(self) -> list[str]:
        """With "." for a hole."""
        return ["".join(["CSAB."[self.symbol_at(x, y)] for x in range(self.width)]) for y in range(self.height)]


@final
class Picture(SymbolGrid):
    """A card's face in one rotation, or a shape to be found."""

    def __init__(self, rows: list[str]) -> None:
        """Rows of C, S, A and B; any other character is a blank."""
        super().__init__()
        self.width = len(rows[0]) if rows else 0
        self.height = len(rows)
        self.cells: i64 = 0
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                self._put("CSAB".find(letter), x, y)

    def _put(self, symbol: i64, x: i64, y: i64) -> None:
        self.add(symbol, bit(STRIDE * y + x))
        self.cells = self.covered()

    def turned(self) -> "Picture":
        """A quarter turn clockwise."""
        other = Picture([])
        other.width, other.height = self.height, self.width
        for y in range(self.height):
            for x in range(self.width):
                other._put(self.symbol_at(x, y), self.height - 1 - y, x)
        return other

    def mirrored(self) -> "Picture":
        other = Picture([])
        other.width, other.height = self.width, self.height
        for y in range(self.height):
            for x in range(self.width):
                other._put(self.symbol_at(x, y), self.width - 1 - x, y)
        return other


@final
class Tableau(SymbolGrid):
    """`left` and `top` are in the notation's coordinates, where the first card lies at 0,0."""

    def __init__(self) -> None:
        super().__init__()
        self.left: i64 = 0
        self.top: i64 = 0

    def copy(self) -> "Tableau":
        other = Tableau()
        other.become(self)
        return other

    def become(self, other: "Tableau") -> None:
        """Copies `other` into this tableau, allocating nothing."""
        self.crane = other.crane
        self.sakura = other.sakura
        self.acorn = other.acorn
        self.butterfly = other.butterfly
        self.left = other.left
        self.top = other.top
        self.width = other.width
        self.height = other.height

    def coordinates(self, cells: i64) -> tuple[tuple[int, int], ...]:
        """The x and y of each of a set of cells."""
        found: list[tuple[int, int]] = []
        while cells:
            found.append((self.left + lowest(cells) % STRIDE, self.top + lowest(cells) // STRIDE))
            cells &= cells - 1
        return tuple(found)

    def first_x(self) -> i64:
        """The leftmost column that a card may still reach."""
        return self.left + self.width - SIZE

    def first_y(self) -> i64:
        return self.top + self.height - SIZE

    def columns_for(self, face: Picture) -> i64:
        """How many values of x, from `first_x` on, keep this card within the square."""
        return 2 * SIZE + 1 - self.width - face.width

    def rows_for(self, face: Picture) -> i64:
        return 2 * SIZE + 1 - self.height - face.height

    def room_for(self, face: Picture) -> i64:
        return self.columns_for(face) * self.rows_for(face)

    def touches(self, face: Picture, x: i64, y: i64) -> bool:
        """Whether a card there would overlap the symbols or meet them at an edge or a corner."""
        left = max(x - 1 - self.left, 0)
        top = max(y - 1 - self.top, 0)
        right = min(x + face.width + 1 - self.left, SIZE)
        bottom = min(y + face.height + 1 - self.top, SIZE)
        if left >= right or top >= bottom:
            return False
        return self.covered() & (box(right - left, bottom - top) << (STRIDE * top + left)) != 0

    def place(self, face: Picture, x: i64, y: i64) -> None:
        """Lays a card that fits."""
        left = min(self.left, x)
        top = min(self.top, y)
        drift = STRIDE * (self.top - top) + self.left - left
        corner = STRIDE * (y - top) + x - left
        kept = ~(face.cells << corner)
        self.crane = ((self.crane << drift) & kept) | (face.crane << corner)
        self.sakura = ((self.sakura << drift) & kept) | (face.sakura << corner)
        self.acorn = ((self.acorn << drift) & kept) | (face.acorn << corner)
        self.butterfly = ((self.butterfly << drift) & kept) | (face.butterfly << corner)
        self.width = max(self.left + self.width, x + face.width) - left
        self.height = max(self.top + self.height, y + face.height) - top
        self.left = left
        self.top = top
