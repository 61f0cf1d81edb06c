"""What the lab can keep of a game besides its row: a line for each seat's thinking time, and one for each move."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zashiki.lab.recorders.rows import AnyRow, as_text

DETAILS_FORMAT = 1
TIMES_FILE = "times.csv"
MOVES_FILE = "moves.csv"
RECORDS_FOLDER = "records"
RECORD_NAME = re.compile(r"\d+-\d+-\d+\.json")

_KEY = re.compile(rb'\d+,"(?:[^"]|"")*",\d+,\d+')
_GAME = ("format", "batch", "deal", "seating")
COLUMNS = {
    TIMES_FILE: (*_GAME, "seat", "bot", "moves", "seconds"),
    MOVES_FILE: (*_GAME, "record", "ply", "seat", "bot", "move", "legal", "seconds", "score", "share"),
}


class Ply(NamedTuple):
    """One move, as it was chosen."""

    seat: int
    legal: int
    """How many moves the seat had, or 0 if they were not counted."""
    seconds: float
    """A plan's time goes to its first move."""


def header(name: str) -> bytes:
    return ",".join(COLUMNS[name]).encode("utf-8-sig") + b"\n"


def game_key(row: AnyRow) -> bytes:
    """How each line about the row's game begins."""
    return _lines(row, [()]).rstrip()


def key_of(line: bytes) -> bytes | None:
    key = _KEY.match(line)
    return key[0] if key else None


def record_path(row: AnyRow) -> str:
    """Within the run's folder. The seed stands for the batch, whose name may not suit a file."""
    return f"{RECORDS_FOLDER}/{row.seed}-{row.deal}-{row.seating}.json"


def time_lines(row: AnyRow, plies: Sequence[Ply]) -> bytes:
    by_seat = [[ply.seconds for ply in plies if ply.seat == seat] for seat in range(row.players)]
    return _lines(row, ((seat, row.seats[seat].bot, len(own), round(sum(own), 6)) for seat, own in enumerate(by_seat)))


def move_lines(row: AnyRow, plies: Sequence[Ply], moves: Sequence[tuple[int, str]]) -> bytes:
    path, lines = record_path(row), []
    for number, (ply, (_, move)) in enumerate(zip(plies, moves, strict=True)):
        seat = row.seats[ply.seat]
        outcome = seat.score, round(row.share(seat), 6)
        lines.append((path, number, ply.seat, seat.bot, move, ply.legal, round(ply.seconds, 6), *outcome))
    return _lines(row, lines)


def _lines(row: AnyRow, lines: Iterable[Sequence[str | float]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for line in lines:
        cells = (DETAILS_FORMAT, row.batch, row.deal, row.seating, *line)
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue().encode()
