"""What is kept of one game, and how it is laid out as a line of CSV."""

import csv
from dataclasses import Field, dataclass, field, fields
from itertools import islice
from typing import Any, Generic, TypeVar

from zashiki.core.ruleset import MAX_PLAYERS

ROWS_FORMAT = 2
ADDED_IN_2 = {"since": 2}
"""The metadata of a field that format 1 lacks. It needs a default."""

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
    played: str = field(default="", metadata=ADDED_IN_2)
    """Each move after its seat, as in "0 gift 3;1 gift 7"."""

    @property
    def played_moves(self) -> list[tuple[int, str]]:
        return [(int(move[0]), move[2:]) for move in self.played.split(";") if move]

    def share(self, seat: SeatRow) -> float:
        """The seat's share of the win."""
        return seat.won and 1 / sum(other.won for other in self.seats)

    def lead(self, seat: SeatRow) -> float:
        """How far the seat finished ahead of its rivals' average."""
        return seat.score - (sum(other.score for other in self.seats) - seat.score) / (self.players - 1)


AnyRow = GameRow[Any]


class CsvLayout:
    """The columns of one game's rows: the format, the row's own fields, then those of each seat.

    Each later format adds its columns at the end, so that none ever moves.
    """

    def __init__(self, row: type[AnyRow], seat: type[SeatRow]) -> None:
        self._row, self._seat = row, seat
        self._slots: list[tuple[int | None, Field[Any]]] = []
        """Each field in the order of the columns, with its seat, or None for the row's own."""
        self.columns = ["format"]
        self._widths: dict[str, int] = {}
        """How many columns each format has."""
        for version in range(1, ROWS_FORMAT + 1):
            for index in (None, *range(MAX_PLAYERS)):
                for item in fields(row if index is None else seat):
                    if item.name != "seats" and item.metadata.get("since", 1) == version:
                        self._slots.append((index, item))
                        names = [f"{item.name}_{key}" for key in item.metadata.get("keys", ())] or [item.name]
                        self.columns += [name if index is None else f"seat{index}_{name}" for name in names]
            self._widths[str(version)] = len(self.columns)

    def header(self) -> bytes:
        return ",".join(self.columns).encode("utf-8-sig") + b"\n"  # Excel needs the byte-order mark to read UTF-8.

    def write(self, row: AnyRow) -> bytes:
        cells = [str(ROWS_FORMAT)]
        for index, item in self._slots:
            if index is None or index < len(row.seats):
                cells += _cells(item, getattr(row if index is None else row.seats[index], item.name))
            else:
                cells += [""] * len(item.metadata.get("keys", [None]))
        return (",".join(cells) + "\n").encode()

    def read(self, line: bytes) -> AnyRow:
        """Reads any format. Raises ValueError for a line that `write` did not make."""
        try:
            version, *rest = next(csv.reader([line.decode()]))
        except csv.Error as failure:
            raise ValueError(failure) from None
        if self._widths.get(version) != len(rest) + 1:
            raise ValueError(f"it should have {len(self.columns)} columns and begin with the format, {ROWS_FORMAT}")
        cells = iter(rest)
        own: dict[str, Any] = {}
        seats: list[dict[str, Any]] = [{} for _ in range(MAX_PLAYERS)]
        for index, item in self._slots:
            texts = list(islice(cells, len(item.metadata.get("keys", [None]))))
            if texts and (index is None or index < own["players"]):
                (own if index is None else seats[index])[item.name] = _value(item, texts)
        if not 1 <= own["players"] <= MAX_PLAYERS:
            raise ValueError(f"no game has {own['players']} players")
        return self._row(**own, seats=tuple(self._seat(**seat) for seat in seats[: own["players"]]))


def _cells(item: Field[Any], value: Any) -> list[str]:
    """Text is quoted and numbers are not. An absent seat's cells are neither, which the `csv` module cannot write."""
    if keys := item.metadata.get("keys"):
        return [str(value.get(key, 0)) for key in keys]
    if item.type is int:
        return [str(int(value))]
    text = as_text(value) if item.type is str else " ".join(map(str, value))
    return ['"' + text.replace('"', '""') + '"']


def _value(item: Field[Any], texts: list[str]) -> Any:
    if keys := item.metadata.get("keys"):
        return dict(zip(keys, map(int, texts), strict=True))
    if item.type is str:
        return texts[0].removeprefix("'")
    return int(texts[0]) if item.type is int else tuple(map(int, texts[0].split()))


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    return name if not name or (name[0].isalpha() and name.lower() not in _NOT_TEXT) else f"'{name}"
