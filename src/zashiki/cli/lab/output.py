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


def summary(results: Results) -> str:
    headlines = []
    for measure, caption, unit, figure in results.key_figures:
        was = results.before.get(measure)
        headlines.append((caption, f"{unit.show(was.value)} →" if was else "", unit.describe(figure)))
    findings = _shortened([f"- {claim.text}" for claim in results.findings])
    files = {"Pack": results.extra.get("written"), "Page": results.page, "Rows": results.rows}
    paragraphs = [
        [f"{results.game_title}: {results.title}", results.setting],
        _shortened(results.edits),
        [text for _, text in results.verdicts],
        [columns(headlines)] if headlines else [],
        findings or [results.nothing_found],
        [f"{name}: {path}" for name, path in files.items() if path],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
