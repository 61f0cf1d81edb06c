"""Where a bar and its interval lie in a table's cell. The page draws them in CSS, so charts reflow like text."""

from dataclasses import dataclass

from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.tables import Column, Figures, MeasureTable, Unit

_ROUND_SHARES = (0.1, 0.25, 0.5, 1.0)


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    @classmethod
    def fitting(cls, table: MeasureTable, column: Column, *groups: Figures) -> "Axis":
        """A column's axis, which always includes zero. All of a table's percentages share one scale."""
        keys = [other.key for other in table.columns if other.unit is column.unit is Unit.PERCENT] or [column.key]
        figures = [figure for group in groups for key in keys for _, _, figure in table.cells(group, key)]
        values = [0.0, *(figure.value for figure in figures)]
        if column.unit is Unit.PERCENT:
            top = min(max(figure.interval[1] for figure in figures), 1)
            return cls(0, next(share for share in _ROUND_SHARES if share >= top))
        if column.unit is Unit.CORRELATION:
            return cls(-1 if min(values) < 0 else 0, 1)
        # A very wide interval is clipped, so that it does not shrink the other bars.
        reach = 2 * max(map(abs, values)) or 1
        ends = [min(max(end, -reach), reach) for figure in figures for end in figure.interval]
        low, high = min(values + ends), max(values + ends)
        return cls(0 if column.unit in (Unit.NUMBER, Unit.COUNT, Unit.SECONDS) else low, high if high > low else 1)

    def at(self, value: float) -> float:
        return round(100 * min(max((value - self.low) / (self.high - self.low), 0), 1), 1)

    def bar(self, figure: Estimate) -> str:
        return self._stretch(*sorted((0, figure.value)))

    def whisker(self, figure: Estimate) -> str:
        return self._stretch(*figure.interval)

    def _stretch(self, start: float, end: float) -> str:
        return f"left:{self.at(start)}%;width:{self.at(end) - self.at(start):.1f}%"
