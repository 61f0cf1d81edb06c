"""What several commands share."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from zashiki.core.history import Step
    from zashiki.core.view import View


@contextmanager
def exit_on_error(subject: object = "") -> Iterator[None]:
    """Prints a ValueError or OSError to stderr, each line prefixed with `subject`, and exits with status 1."""
    try:
        yield
    except BrokenPipeError:
        raise  # A reader such as `head` has closed the pipe. Typer exits quietly on this.
    except (ValueError, OSError) as failure:
        message = str(failure)
        if isinstance(failure, OSError) and failure.filename:
            message = f"{failure.filename}: {failure.strerror}"
        for line in message.split("\n"):
            print(f"{subject}: {line}" if subject else line, file=sys.stderr)
        raise typer.Exit(1) from None


def log_lines(steps: "Iterable[Step]", names: tuple[str, ...]) -> list[str]:
    """The log in plain words, an event a line."""
    events = (event for step in steps for event in step.events)
    return [("" if event.seat is None else names[event.seat]).join(event.sentence_parts) for event in events]


def columns(rows: Sequence[Sequence[str]]) -> str:
    """A text table, with labels aligned left and values aligned right."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        label, *values = ((text, " " * (width - cell_len(text))) for text, width in zip(row, widths, strict=True))
        lines.append("  ".join(["".join(label), *(gap + text for text, gap in values)]))
    return "\n".join(lines)


def ending(view: "View", names: tuple[str, ...]) -> str:
    """The score sheet of a finished game, and who won."""
    from zashiki.base.english import listing

    assert view.result is not None
    rows = [("", *names), *((row.label, *map(str, row.values)) for row in view.score_sheet)]
    if view.match:
        rows += [("Games won", *map(str, view.match.wins)), ("Match score", *map(str, view.match.scores))]
    winners = [names[seat] for seat in view.result.winners]
    lines = [columns(rows), "", f"{listing(winners)} won." if winners else f"{names[0]} lost."]
    if view.match and view.match.winners:
        lines.append(f"{listing(names[seat] for seat in view.match.winners)} won the match.")
    return "\n".join(lines)
