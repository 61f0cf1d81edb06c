"""Every query. Each function is done wholly or not at all by `Database.run`."""

import dataclasses
import datetime
import hashlib
import json
from dataclasses import dataclass
from sqlite3 import Connection, Row

import zashiki
from zashiki.core.pack import Pack
from zashiki.formats import json_codec
from zashiki.server import limits
from zashiki.server.model import Json, Seat, Sharing, Sitting, shared_prefix
from zashiki.server.refusal import Refusal

SEAT_COLUMNS = [field.name for field in dataclasses.fields(Seat)]
WRITE_SEAT = (
    f"REPLACE INTO seats (table_id, seat, hints, {', '.join(SEAT_COLUMNS)}) VALUES (?, ?, ?{', ?' * len(SEAT_COLUMNS)})"
)


def insert(db: Connection, sitting: Sitting) -> None:
    _require_room(db, sitting.maker)
    record: Json = sitting.game.record() | {"moves": []}
    db.execute(
        "INSERT INTO tables (id, game, maker, origin, daily, open, summary, updated) VALUES (?, ?, ?, ?, ?, 1, '', '')",
        (sitting.id, sitting.game.name, sitting.maker, sitting.origin, sitting.daily),
    )
    db.execute("INSERT INTO deals VALUES (?, ?)", (sitting.id, json.dumps(record)))
    _write(db, None, sitting)


def insert_successor(db: Connection, before: Sitting, after: Sitting, successor: Sitting) -> None:
    _write(db, before, after)
    insert(db, successor)


def update(db: Connection, before: Sitting, after: Sitting) -> None:
    _write(db, before, after)
    if after.origin in ("dealt", "custom") and after.game.result is not None and before.game.result is None:
        pack = _fingerprint(after.game.view(None).pack) if after.origin == "custom" else None
        db.execute(
            "INSERT INTO outcomes SELECT visitor, game, id, daily, summary, updated, ? FROM tables"
            " JOIN members ON table_id = id WHERE id = ? AND (seat IS NOT NULL OR sharing IS NULL AND ?)",
            (pack, after.id, any(seat.is_person for seat in after.seats)),
        )


def _fingerprint(pack: Pack) -> str:
    """What a visitor's pack's results are kept under: its components, whatever its name."""
    components = pack.model_dump(mode="json", exclude={"name"}, exclude_defaults=True)
    return hashlib.sha256(json.dumps(components, sort_keys=True).encode()).hexdigest()[:32]


def _require_room(db: Connection, visitor: str) -> None:
    count = db.execute("SELECT count(*) FROM members WHERE visitor = ? AND open = 1", (visitor,)).fetchone()[0]
    if count >= limits.OPEN_TABLES_A_VISITOR:
        raise Refusal("too_many", f"You have {count} games in progress, which is the limit. Finish or delete one.")


def _write(db: Connection, before: Sitting | None, after: Sitting) -> None:
    """Writes only the rows that differ."""
    table, is_open = after.id, after.is_open
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds")
    db.execute(
        "UPDATE tables SET successor = ?, open = ?, summary = ?, updated = ? WHERE id = ?",
        (after.successor, is_open, json_codec.encode(after.summary()).decode(), now, table),
    )
    if after.sharing and not (before and before.sharing is after.sharing):
        db.execute("UPDATE tables SET sharing = ? WHERE id = ?", (json.dumps(vars(after.sharing)), table))
    if not before or (before.members, before.is_open) != (after.members, is_open):
        db.execute("DELETE FROM members WHERE table_id = ?", (table,))
        members = [(table, visitor, seat, is_open) for visitor, seat in after.members.items()]
        db.executemany("INSERT INTO members VALUES (?, ?, ?, ?)", members)
    for number, (seat, hints) in enumerate(zip(after.seats, after.game.hints, strict=True)):
        if not before or before.seats[number] is not seat or before.game.hints[number] != hints:
            db.execute(WRITE_SEAT, (table, number, hints, *(getattr(seat, column) for column in SEAT_COLUMNS)))
    old, new = before.game.moves if before else (), after.game.moves
    kept = shared_prefix(old, new)
    if kept < len(old):
        db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table, kept))
    moves = [(table, number, seat, move) for number, (seat, move) in enumerate(new[kept:], kept)]
    db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", moves)


@dataclass(frozen=True)
class Saved:
    """A table's rows. Replaying them is slow enough to be kept off the event loop."""

    table: Row
    members: dict[str, int | None]
    seats: list[Row]
    moves: list[Row]

    def replay(self) -> Sitting:
        """Raises ValueError or TypeError if they are damaged."""
        table, seats = self.table, self.seats
        played = {"moves": [list(move) for move in self.moves], "hints": [seat["hints"] for seat in seats]}
        if [seat["seat"] for seat in seats] != list(range(len(seats) or 1)):
            raise ValueError("a seat is missing")
        sharing = None if table["sharing"] is None else Sharing(**json.loads(table["sharing"]))
        return Sitting(
            zashiki.load_game(json.loads(table["record"]) | played),
            tuple(Seat(*(seat[column] for column in SEAT_COLUMNS)) for seat in seats),
            table["maker"],
            table["origin"],
            table["daily"],
            table["successor"],
            table["id"],
            sharing,
            self.members if sharing else {},
        )


def load(db: Connection, table: str) -> Saved | None:
    row = db.execute("SELECT * FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?", (table,)).fetchone()
    members = dict(db.execute("SELECT visitor, seat FROM members WHERE table_id = ?", (table,)).fetchall())
    seats = db.execute("SELECT * FROM seats WHERE table_id = ? ORDER BY seat", (table,)).fetchall()
    moves = db.execute("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", (table,)).fetchall()
    return Saved(row, members, seats, moves) if row else None


def delete(db: Connection, table: str) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table,))


def forget(db: Connection, table: str, visitor: str) -> None:
    """Take a table that cannot be opened off a visitor's lists, and delete it once it is on nobody's."""
    db.execute("DELETE FROM members WHERE table_id = ? AND visitor = ?", (table, visitor))
    if not db.execute("SELECT 1 FROM members WHERE table_id = ?", (table,)).fetchone():
        delete(db, table)


def listing(db: Connection, visitor: str, is_open: bool, before: str | None) -> list[Json]:
    """A page of the visitor's tables, the latest first. A damaged summary is given as None."""
    rows = db.execute(
        "SELECT id, game, origin, daily, updated, seat, sharing IS NOT NULL AS shared, summary"
        " FROM members JOIN tables ON id = table_id WHERE visitor = ? AND members.open = ? AND updated < ?"
        " ORDER BY updated DESC LIMIT ?",
        (visitor, is_open, before or "9", limits.TABLES_IN_A_LIST),
    )
    return [{**row, "shared": bool(row["shared"]), "summary": _summary(row["summary"])} for row in rows]


def _summary(text: str) -> Json | None:
    try:
        summary = json.loads(text)
    except ValueError:
        return None
    return summary if isinstance(summary, dict) and "seats" in summary else None


def open_daily(db: Connection, visitor: str, game: str, date: str) -> str | None:
    row = db.execute(
        "SELECT id FROM members JOIN tables ON id = table_id"
        " WHERE visitor = ? AND members.open = 1 AND game = ? AND daily = ?",
        (visitor, game, date),
    ).fetchone()
    return row["id"] if row else None


def outcomes(db: Connection, visitor: str, game: str, own: Pack | None) -> str:
    """As JSON, which SQLite makes much faster than Python would for a visitor with thousands."""
    rows = db.execute(
        "SELECT json_set(summary, '$.table', table_id, '$.daily', daily, '$.finished', finished) FROM outcomes"
        " WHERE visitor = ? AND game = ? AND pack IS ? AND json_valid(summary) ORDER BY finished",
        (visitor, game, _fingerprint(own) if own else None),
    )
    return f"[{','.join(row[0] for row in rows)}]"
