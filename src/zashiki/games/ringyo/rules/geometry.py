"""The geometry of a province. Compiled. Cells are numbered in reading order, and a set of them is a bitboard."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import from_members, lowest

NOWHERE: Final = -1
ABSENT: Final = 1 << 60
"""Marks a junction that only another seat's map has. It is never land, so the junction is never open."""


@final
class Slope:
    """The hillside of one province: its cells, their neighbours and its junctions."""

    def __init__(self, size: i64, at: dict[tuple[int, int], int], row_costs: list[int], junctions: list[int]) -> None:
        """`at` gives each cell's number by row and column. All maps share `size` numbers, so it may skip some."""
        self.size = size
        self.cells = from_members(list(at.values()))
        self.junctions = vec[i64](junctions)
        """Each is a set of three cells."""
        self.columns = vec[i64]([0] * size)
        self.row_costs = vec[i64]([0] * size)
        self.neighbours = vec[i64]([0] * size)
        self.below_left = vec[i64]([NOWHERE] * size)
        self.below_right = vec[i64]([NOWHERE] * size)
        for (row, column), cell in at.items():
            around = [(row + down, column + right) for down, right in _AROUND]
            self.columns[cell] = column
            self.row_costs[cell] = row_costs[row] if row < len(row_costs) else 0
            self.neighbours[cell] = from_members([at[other] for other in around if other in at])
            self.below_left[cell] = at.get((row + 1, column - 1), NOWHERE)
            self.below_right[cell] = at.get((row + 1, column + 1), NOWHERE)

    def below(self, cell: i64, slides_left: bool) -> i64:
        return self.below_left[cell] if slides_left else self.below_right[cell]

    def touching(self, cells: i64) -> i64:
        """The cells next to any of these."""
        found: i64 = 0
        while cells:
            found |= self.neighbours[lowest(cells)]
            cells &= cells - 1
        return found


_AROUND: Final = [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)]
