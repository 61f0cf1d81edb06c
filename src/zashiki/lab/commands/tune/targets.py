"""Targets, matched with the measures of a report."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from zashiki.formats.validation import quote
from zashiki.lab.commands.tune.config import Target
from zashiki.lab.stats.findings import Tone
from zashiki.lab.stats.tables import Figures, Unit
from zashiki.lab.studies.study import GameStudy

_UNMEASURED = 4.0  # The loss for a measure that a trial has no figure for, as when a card is never reached.


@dataclass(frozen=True)
class MeasureTarget:
    """A target, applied to one of the measures that it matches."""

    target: Target
    measure: str
    part: str
    unit: Unit

    def loss(self, figures: Figures) -> float:
        figure = figures.get(self.measure)
        return self.target.loss(figure.value) if figure else self.target.weight * _UNMEASURED

    def is_met(self, figures: Figures) -> bool:
        return self.measure in figures and self.target.low <= figures[self.measure].value <= self.target.high

    def verdict(self, figures: Figures) -> tuple[Tone, str]:
        target, figure = self.target, figures.get(self.measure)
        if figure is None:
            return Tone.PROBLEM, f"Not measured: {self.measure} never came up."
        bounds = (("at least", target.at_least), ("at most", target.at_most))
        aim = " and ".join(f"{words} {self.unit.show(bound)}" for words, bound in bounds if bound is not None)
        text = f"{self.measure} is {self.unit.describe(figure)} on fresh deals, and should be {aim}."
        low, high = self.unit.interval(figure)
        if target.low <= low and high <= target.high:
            return Tone.GOOD, f"Met: {text}"
        if high < target.low or target.high < low:
            return Tone.PROBLEM, f"Missed: {text}"
        return Tone.NOTE, f"{'Met' if self.is_met(figures) else 'Missed'}, but within the noise: {text}"

    def to_data(self, figures: Figures) -> dict[str, Any]:
        bounds = {"at_least": self.target.at_least, "at_most": self.target.at_most}
        return {"measure": self.measure, **bounds, "met": self.is_met(figures)}


def match_targets(targets: Sequence[Target], study: GameStudy[Any]) -> Iterator[MeasureTarget]:
    known = {
        table.measure(item, column): (table.part, column.unit)
        for table in study.tables()
        for item in table.items
        for column in table.columns
    }
    for target in targets:
        matches = [measure for measure in known if fnmatchcase(measure, target.measure)]
        if not matches:
            near = difflib.get_close_matches(target.measure, known, n=1)
            hint = f"Did you mean {near[0]}?" if near else "`lab report --json` lists them."
            raise ValueError(f"targets: there is no measure {quote(target.measure)}. {hint}")
        for measure in matches:
            part, unit = known[measure]
            if unit is Unit.PERCENT and max(target.at_least or 0, target.at_most or 0) > 1:
                raise ValueError(f"targets: {measure} is a share, so its bounds run from 0 to 1")
            yield MeasureTarget(target, measure, part, unit)


def measured(aims: Sequence[MeasureTarget], figures: Figures) -> list[MeasureTarget]:
    """The aims that have a figure. Raises ValueError if that leaves a target with none."""
    kept = [aim for aim in aims if aim.measure in figures]
    for aim in aims:
        if not any(other.target is aim.target for other in kept):
            raise ValueError(f"targets: no game measured {aim.target.measure}. Check 'players', 'level' and 'games'")
    return kept
