"""What one deal adds to each measure."""

from collections.abc import Sequence
from enum import Enum

SCALE = 12
"""Values are summed as whole twelfths, so that shared wins add up exactly and the order of the rows cannot matter."""


class Kind(Enum):
    RATE = "rate"
    MEAN = "mean"
    SLOPE = "slope"


class DealSample:
    """A measure is named `table.row.column`. All that one deal adds to it counts as one observation."""

    def __init__(self, pack: int = 0) -> None:
        self.pack = pack
        self.sums: dict[str, tuple[Kind, list[int]]] = {}

    def rate(self, measure: str, hits: float, chances: int = 1) -> None:
        if chances:
            self._add(measure, Kind.RATE, (chances, hits))

    def mean(self, measure: str, total: float, count: int = 1) -> None:
        if count:
            self._add(measure, Kind.MEAN, (count, total))

    def slope(self, measure: str, x: int, y: float) -> None:
        """How much higher y is, on average, where x is one higher."""
        self._add(measure, Kind.SLOPE, (1, x, y, x * x, x * y))

    def _add(self, measure: str, kind: Kind, values: Sequence[float]) -> None:
        _, sums = self.sums.setdefault(measure, (kind, [0] * len(values)))
        for index, value in enumerate(values):
            sums[index] += round(value * SCALE)
