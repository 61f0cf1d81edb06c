"""What a command found, ready to be printed, drawn or given as JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from zashiki.games import registry
from zashiki.lab.recorders.details import MOVES_FILE, RECORDS_FOLDER
from zashiki.lab.run.folder import ROWS_FILE
from zashiki.lab.run.job import Job
from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.findings import Claim, Tone, established
from zashiki.lab.stats.tables import Figures, MeasureTable, Unit

RESULTS_FORMAT = 1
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
        played = f"{job.games:,} games with seed {job.seed}{level}."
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
        """The records and the moves, if they were asked for."""
        names = {"records": RECORDS_FOLDER, "moves": MOVES_FILE}
        return {key: self.folder / name for key, name in names.items() if name in self.job.keep}

    def to_data(self) -> dict[str, Any]:
        job = self.job
        times = {measure: figure for measure, figure in self.figures.items() if measure.startswith(f"{TIMES}.")}
        measures = {measure: figure for measure, figure in self.figures.items() if measure not in times}
        groups = {"measures": measures, "before": self.before, "changes": self.changes, TIMES: times}
        return {
            "format": RESULTS_FORMAT,
            "command": job.command,
            "game": job.game,
            "packs": [pack.name for pack in job.packs],
            "seed": job.seed,
            "effort": job.effort,
            "games": job.games,
            "rows": str(self.rows),
            "page": str(self.page),
            **{key: str(path) for key, path in self.kept.items()},
            **self.extra,
            "findings": [claim.to_data() for claim in self.findings],
            **({"edits": self.edits} if len(job.packs) > 1 else {}),
            **{name: self._listed(figures) for name, figures in groups.items() if figures},
        }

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
    return sorted((table for table in trimmed if table.items), key=lambda table: list(parts).index(table.part))
