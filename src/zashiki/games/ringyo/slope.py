"""The geometry of a province. Compiled. Cells are numbered in reading order, and a set of them is a bitboard."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.core.bits import bit, from_members, lowest

NOWHERE: Final = -1


@final
class Slope:
    def __init__(self, cells: list[tuple[int, int]], row_costs: list[int]) -> None:
        """`cells` are the row and column of each area and expansion site."""
        at = {cell: index for index, cell in enumerate(cells)}
        self.size: i64 = len(cells)
        self.cells = bit(len(cells)) - 1
        self.row_costs = vec[i64]([row_costs[row] if row < len(row_costs) else 0 for row, _ in cells])
        self.below_left = vec[i64]([at.get((row + 1, column - 1), NOWHERE) for row, column in cells])
        self.below_right = vec[i64]([at.get((row + 1, column + 1), NOWHERE) for row, column in cells])
        self.neighbours = vec[i64]()
        self.junctions = vec[i64]()
        """Each is a set of three cells; there are fewer than two for each cell."""
        for row, column in cells:
            around = [(row + down, column + right) for down, right in _AROUND]
            self.neighbours = append(self.neighbours, from_members([at[cell] for cell in around if cell in at]))
            for second, third in ((around[0], around[1]), (around[1], around[2])):
                if second in at and third in at:
                    self.junctions = append(self.junctions, from_members([at[row, column], at[second], at[third]]))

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
