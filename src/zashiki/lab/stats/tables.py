"""How measures are laid out and put in words."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum

from zashiki.lab.stats.estimates import Estimate

Figures = Mapping[str, Estimate]


class Unit(Enum):
    PERCENT = "percent"
    POINTS = "points"
    NUMBER = "number"
    COUNT = "count"
    SIGNED = "signed"
    CORRELATION = "correlation"
    RATING = "rating"
    SECONDS = "seconds"

    @property
    def of_change(self) -> "Unit":
        return Unit.POINTS if self in (Unit.PERCENT, Unit.POINTS) else Unit.SIGNED

    def show(self, value: float) -> str:
        value = round(value, 9)
        sign = "+" if self in (Unit.SIGNED, Unit.POINTS, Unit.RATING) and value else ""
        if self in (Unit.PERCENT, Unit.POINTS):
            digits = int(0.0005 <= abs(value) < 0.01 or 0.99 < abs(value) < 0.9995)  # Keeps 0.4% from reading as 0%.
            text = f"{100 * value:{sign}z.{digits}f}{self._suffix}"
        elif self in (Unit.RATING, Unit.COUNT):
            text = f"{value:{sign}z.0f}"
        elif self is Unit.SECONDS:
            text = f"{1000 * value:,.{2 if value < 0.001 else 1 if value < 0.1 else 0}f}{self._suffix}"
        else:
            text = f"{value:{sign}z.{2 if self is Unit.CORRELATION or 0 < abs(value) < 0.1 else 1}f}"
        return text.replace("-", "−")

    def interval(self, estimate: Estimate) -> tuple[float, float]:
        """The estimate's interval, cut to the values that this unit can take."""
        least, most = _RANGES.get(self, (-math.inf, math.inf))
        low, high = estimate.interval
        return max(low, least), min(high, most)

    def to_data(self, estimate: Estimate) -> dict[str, float | None]:
        low, high = (round(end, 6) for end in self.interval(estimate))
        is_known = math.isfinite(estimate.interval[0])
        ends = {"low": low, "high": high} if is_known else {"low": None, "high": None}
        return {"value": round(estimate.value, 6), **ends, "deals": estimate.deals}

    def span(self, estimate: Estimate) -> str:
        if estimate.deals < 2:
            return "one deal"
        low, high = (self.show(end).removesuffix(self._suffix) for end in self.interval(estimate))
        return f"{low} to {high}"

    def describe(self, estimate: Estimate) -> str:
        """As in "94% (91 to 96)"."""
        return f"{self.show(estimate.value)} ({self.span(estimate)})"

    @property
    def _suffix(self) -> str:
        return {Unit.PERCENT: "%", Unit.POINTS: " points", Unit.SECONDS: " ms"}.get(self, "")


_RANGES = {Unit.PERCENT: (0, 1), Unit.POINTS: (-1, 1), Unit.NUMBER: (0, math.inf), Unit.SECONDS: (0, math.inf)}


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    unit: Unit = Unit.PERCENT
    fair: float | None = None
    """The value expected of a fair game, where the chart draws a line."""


@dataclass(frozen=True)
class Item:
    key: str
    label: str
    detail: str = ""
    pictures: tuple[str, ...] = ()
    """As SVG elements, which use the game's art without defining it."""
    link: str = ""


@dataclass(frozen=True)
class MeasureTable:
    key: str
    part: str
    title: str
    note: str
    items: tuple[Item, ...]
    columns: tuple[Column, ...]
    minor: bool = False
    """Whether the page collapses the table when it has no finding."""
    most: int | None = None
    """For a table of very many items, how many to show: those that are highest in the first column."""

    def measure(self, item: Item, column: Column) -> str:
        return f"{self.key}.{item.key}.{column.key}"

    def cells(self, figures: Figures, column_key: str | None = None) -> Iterator[tuple[Item, Column, Estimate]]:
        for item in self.items:
            for column in self.columns:
                if column_key in (None, column.key) and self.measure(item, column) in figures:
                    yield item, column, figures[self.measure(item, column)]

    def leading(self, *groups: Figures) -> "MeasureTable":
        """The table with only its `most` highest items, from the highest."""
        if not self.most:
            return self
        cells = [cell for group in groups for cell in self.cells(group, self.columns[0].key)]
        ranked = dict.fromkeys(item for item, _, _ in sorted(cells, key=lambda cell: -cell[2].value))
        return replace(self, items=tuple(ranked)[: self.most])

    def trimmed(self, measures: Iterable[str]) -> "MeasureTable":
        """The table without the items and columns that have none of the measures."""
        keys = [measure.split(".")[1:] for measure in measures if measure.startswith(f"{self.key}.")]
        items, columns = {item for item, _ in keys}, {column for _, column in keys}
        return replace(
            self,
            items=tuple(item for item in self.items if item.key in items),
            columns=tuple(column for column in self.columns if column.key in columns),
        )


def items(labels: Mapping[str, str]) -> tuple[Item, ...]:
    return tuple(Item(key, label) for key, label in labels.items())
