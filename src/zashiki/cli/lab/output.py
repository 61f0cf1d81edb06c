"""What the lab shows in a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from zashiki.cli.common import columns
from zashiki.lab.commands.results import Results

_MOST_LINES = 20


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    console = Console(stderr=True)
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, redirect_stdout=False)
    task = bar.add_task("")

    def advance(label: str, done: int, games: int) -> None:
        if bar.tasks[0].description != label:
            bar.reset(task, description=label, completed=done, total=games)
            bar.start()
        bar.update(task, completed=done)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[: _MOST_LINES - 1], f"The page has {len(lines) - _MOST_LINES + 1} more."]


def _printed_table(results: Results) -> list[tuple[str, ...]]:
    """The printed columns side by side, under their titles."""
    every = {f"{table.key}.{column.key}": (table, column) for table in results.tables for column in table.columns}
    shown = [every[key] for key in results.printed if key in every]
    if not shown:
        return []
    rows = [("", *(column.title for _, column in shown))]
    for item in shown[0][0].items:
        cells = []
        for table, column in shown:
            figure, unit = results.figures.get(table.measure(item, column)), column.unit
            # Many packs have too many columns for their intervals to fit.
            cells.append("–" if not figure else unit.show(figure.value) if results.reports else unit.describe(figure))
        rows.append((item.label, *cells))
    return rows


def summary(results: Results) -> str:
    headlines = []
    for measure, caption, unit, figure in results.key_figures:
        was = results.before.get(measure)
        headlines.append((caption, f"{unit.show(was.value)} →" if was else "", unit.describe(figure)))
    findings = _shortened([f"- {claim.text}" for claim in results.findings])
    files = {"Pack": results.extra.get("written"), "Page": results.page}
    files["Examples"] = next((example.record.parent for example in results.examples.values()), None)
    files |= {key.title(): path for key, path in results.kept.items()}
    paragraphs = [
        [f"{results.game_title}: {results.title}", results.setting],
        _shortened(results.edits),
        [text for _, text in results.verdicts],
        [columns(rows)] if (rows := _printed_table(results) or headlines) else [],
        findings or [results.nothing_found],
        [f"{name}: {path}" for name, path in files.items() if path],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
