"""What is kept of one game, and how it is laid out as a line of CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar

from zashiki.core.ruleset import MAX_PLAYERS

ROWS_FORMAT = 1

Numbers = tuple[int, ...]

# Words that a spreadsheet or pandas would read as something other than text.
_NOT_TEXT = {"true", "false", "na", "n/a", "nan", "null", "none", "inf", "infinity"}


@dataclass(frozen=True, kw_only=True)
class SeatRow:
    bot: str
    start: int
    """The seat's place in the first turn order, from 1."""
    score: int
    won: int


S = TypeVar("S", bound=SeatRow, covariant=True)


@dataclass(frozen=True, kw_only=True)
class GameRow(Generic[S]):
    """Each game subclasses this and `SeatRow`.

    A field is an int, a str, `Numbers`, or a dict whose keys are listed under "keys" in the field's metadata.
    """

    batch: str
    deal: int
    seating: int
    seed: int
    pack: str
    players: int
    moves: int
    seats: tuple[S, ...]

    def share(self, seat: SeatRow) -> float:
        """The seat's share of the win."""
        return seat.won and 1 / sum(other.won for other in self.seats)

    def lead(self, seat: SeatRow) -> float:
        """How far the seat finished ahead of its rivals' average."""
        return seat.score - (sum(other.score for other in self.seats) - seat.score) / (self.players - 1)


AnyRow = GameRow[Any]


class CsvLayout:
    """The columns of one game's rows: the format, the row's own fields, then those of each seat."""

    def __init__(self, row: type[AnyRow], seat: type[SeatRow]) -> None:
        self._row, self._seat = row, seat
        self._fields = {kind: [item for item in fields(kind) if item.name != "seats"] for kind in (row, seat)}
        by_seat = (f"seat{index}_{name}" for index in range(MAX_PLAYERS) for name in self._names(seat))
        self.columns = ["format", *self._names(row), *by_seat]

    def header(self) -> bytes:
        return ",".join(self.columns).encode("utf-8-sig") + b"\n"  # Excel needs the byte-order mark to read UTF-8.

    def write(self, row: AnyRow) -> bytes:
        cells = [ROWS_FORMAT, *(cell for part in (row, *row.seats) for cell in self._cells(part))]
        line = io.StringIO()
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC, lineterminator="").writerow(cells)
        return (line.getvalue() + "," * (len(self.columns) - len(cells)) + "\n").encode()

    def read(self, line: bytes) -> AnyRow:
        """Raises ValueError for a line that `write` did not make."""
        try:
            version, *rest = next(csv.reader([line.decode()]))
        except csv.Error as failure:
            raise ValueError(failure) from None
        if version != str(ROWS_FORMAT) or len(rest) != len(self.columns) - 1:
            raise ValueError(f"it should have {len(self.columns)} columns and begin with the format, {ROWS_FORMAT}")
        cells = iter(rest)
        values = self._values(self._row, cells)
        if not 1 <= values["players"] <= MAX_PLAYERS:
            raise ValueError(f"no game has {values['players']} players")
        seats = tuple(self._seat(**self._values(self._seat, cells)) for _ in range(values["players"]))
        return self._row(**values, seats=seats)

    def _names(self, kind: type) -> Iterator[str]:
        for item in self._fields[kind]:
            yield from [f"{item.name}_{key}" for key in item.metadata.get("keys", ())] or [item.name]

    def _cells(self, part: AnyRow | SeatRow) -> Iterable[int | str]:
        for item in self._fields[type(part)]:
            value = getattr(part, item.name)
            if item.metadata:
                yield from (value.get(key, 0) for key in item.metadata["keys"])
            elif item.type is str:
                yield as_text(value)
            else:
                yield int(value) if item.type is int else " ".join(map(str, value))

    def _values(self, kind: type, cells: Iterator[str]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for item in self._fields[kind]:
            keys: Sequence[str] = item.metadata.get("keys", ())
            if keys:
                values[item.name] = {key: int(next(cells)) for key in keys}
            elif item.type is str:
                values[item.name] = next(cells).removeprefix("'")
            else:
                values[item.name] = int(next(cells)) if item.type is int else tuple(map(int, next(cells).split()))
        return values


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    return name if not name or (name[0].isalpha() and name.lower() not in _NOT_TEXT) else f"'{name}"
