"""What a command found, ready to be printed, drawn or given as JSON."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from zashiki.base.english import listing
from zashiki.games import registry
from zashiki.lab.commands.examples import Example
from zashiki.lab.recorders.details import MOVES_FILE, RECORDS_FOLDER
from zashiki.lab.run.folder import ROWS_FILE
from zashiki.lab.run.job import Job
from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.findings import Claim, Tone, established
from zashiki.lab.stats.tables import Figures, MeasureTable, Unit

RESULTS_FORMAT = 1
MANY_PACKS_FORMAT = 2
"""A comparison of many packs has `reports` in place of `rows`."""
TIMES = "times"
"""The table of thinking times. JSON lists it apart from the measures, which depend on the seed alone."""


@dataclass(frozen=True, kw_only=True)
class Results:
    nothing_found = "Nothing stands out from the noise. A small effect could still be there: more games would show it."

    job: Job
    folder: Path
    title: str
    claims: list[Claim]
    """All that were tested, however unlikely."""
    parts: Mapping[str, str]
    tables: list[MeasureTable]
    figures: Figures
    """In a comparison, the second pack's."""
    before: Figures = field(default_factory=dict)
    changes: Figures = field(default_factory=dict)
    headlines: Mapping[str, str] = field(default_factory=dict)
    printed: tuple[str, ...] = ()
    """The columns that a terminal shows in place of the headlines, as `table.column`. They have the same rows."""
    edits: list[str] = field(default_factory=list)
    """How the second pack differs from the first."""
    verdicts: list[tuple[Tone, str]] = field(default_factory=list)
    """For `tune`: whether each target was met."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    examples: Mapping[Claim, Example] = field(default_factory=dict)
    reports: tuple["Results", ...] = ()
    """In a comparison of many packs, each one's own. They hold all the games."""

    @property
    def games(self) -> int:
        return sum(report.games for report in self.reports) or self.job.games

    @cached_property
    def findings(self) -> list[Claim]:
        return established(self.claims)

    @property
    def game_title(self) -> str:
        return registry.ruleset(self.job.game).title

    @property
    def setting(self) -> str:
        job = self.job
        level = f", for a study of {self.extra['level']} play" if "level" in self.extra else ""
        played = f"{self.games:,} games with seed {job.seed}{level}."
        if job.options:
            played += f" Tables played with {listing(f'{key}={json.dumps(it)}' for key, it in job.options.items())}."
        if any("seconds" in bot.settings for bot in job.entrants):
            played += " A bot played by the clock, so the results depend on the machine and its load."
        if not any("expert" in seating.bots for batch in job.batches for seating in batch.seatings):
            return played
        if job.effort is None:
            return f"{played} The expert played at full strength."
        return f"{played} The expert played at a fixed effort of {job.effort:,} steps a plan, not at full strength."

    @property
    def key_figures(self) -> list[tuple[str, str, Unit, Estimate]]:
        """For each headline that was measured: the measure, its caption, its unit and its figure."""
        units = {
            table.measure(item, column): column.unit
            for table in self.tables
            for item, column, _ in table.cells(self.figures)
        }
        return [(key, text, units[key], self.figures[key]) for key, text in self.headlines.items() if key in units]

    @property
    def page(self) -> Path:
        return self.folder / "report.html"

    @property
    def rows(self) -> Path:
        return self.folder / ROWS_FILE

    @property
    def kept(self) -> dict[str, Path]:
        """The rows, and the records and the moves if they were asked for."""
        names = {"rows": ROWS_FILE, "records": RECORDS_FOLDER, "moves": MOVES_FILE}
        kept = () if self.reports else (ROWS_FILE, *self.job.keep)
        return {key: self.folder / name for key, name in names.items() if name in kept}

    def to_data(self) -> dict[str, Any]:
        job = self.job
        times = {measure: figure for measure, figure in self.figures.items() if measure.startswith(f"{TIMES}.")}
        measures = {measure: figure for measure, figure in self.figures.items() if measure not in times}
        groups = {"measures": measures, "before": self.before, "changes": self.changes, TIMES: times}
        return {
            "format": MANY_PACKS_FORMAT if self.reports else RESULTS_FORMAT,
            "command": job.command,
            "game": job.game,
            "packs": [pack.name for pack in job.packs],
            "seed": job.seed,
            "effort": job.effort,
            "games": self.games,
            **({"options": dict(job.options)} if job.options else {}),
            "page": str(self.page),
            **{key: str(path) for key, path in self.kept.items()},
            **self.extra,
            "findings": [self._finding(claim) for claim in self.findings],
            **({"edits": self.edits} if len(job.packs) == 2 else {}),
            **({"reports": [report.to_data() for report in self.reports]} if self.reports else {}),
            **{name: self._listed(figures) for name, figures in groups.items() if figures},
        }

    def _finding(self, claim: Claim) -> dict[str, object]:
        example = self.examples.get(claim)
        return claim.to_data() | ({"example": str(example.record)} if example else {})

    def _listed(self, figures: Figures) -> dict[str, Any]:
        is_change = figures is self.changes
        return {
            table.measure(item, column): (column.unit.of_change if is_change else column.unit).to_data(figure)
            for table in self.tables
            for item, column, figure in table.cells(figures)
        }


def filled(tables: Iterable[MeasureTable], parts: Mapping[str, str], *figures: Figures) -> list[MeasureTable]:
    """The tables that have figures, in the order of their parts."""
    measures = [measure for group in figures for measure in group]
    trimmed = (table.trimmed(measures) for table in tables)
    shown = (table.leading(*figures) for table in trimmed if table.items)
    return sorted(shown, key=lambda table: list(parts).index(table.part))
