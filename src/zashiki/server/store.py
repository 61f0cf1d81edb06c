"""Every query. Each function is one transaction for `Database.run`."""

import datetime
import json
from dataclasses import dataclass
from sqlite3 import Connection, Row

import zashiki
from zashiki.server import limits
from zashiki.server.model import Json, Seat, Sitting, shared_prefix


def insert(db: Connection, sitting: Sitting) -> None:
    record = sitting.game.after(0).record()
    db.execute(
        "INSERT INTO tables (id, game, host, origin, daily, open, summary, updated) VALUES (?, ?, ?, ?, ?, 1, '', '')",
        (sitting.id, sitting.game.name, sitting.host, sitting.origin, sitting.daily),
    )
    db.execute("INSERT INTO deals VALUES (?, ?)", (sitting.id, json.dumps(record)))
    _write(db, sitting, kept=0)


def insert_successor(db: Connection, finished: Sitting, successor: Sitting) -> None:
    insert(db, successor)
    _write(db, finished, kept=len(finished.game.moves))


def update(db: Connection, before: Sitting, after: Sitting) -> None:
    _write(db, after, kept=shared_prefix(before.game.moves, after.game.moves))
    if after.origin == "dealt" and before.game.result is None and after.game.result is not None:
        db.execute(
            "INSERT INTO outcomes SELECT DISTINCT visitor, game, id, daily, summary, updated"
            " FROM tables JOIN seats ON table_id = id WHERE id = ? AND visitor IS NOT NULL",
            (after.id,),
        )


def _write(db: Connection, sitting: Sitting, kept: int) -> None:
    game, table = sitting.game, sitting.id
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds")
    db.execute(
        "UPDATE tables SET successor = ?, open = ?, summary = ?, updated = ? WHERE id = ?",
        (sitting.successor, sitting.is_open, json.dumps(sitting.summary()), now, table),
    )
    db.executemany(
        "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table, number, seat.name, seat.bot, seat.visitor, seat.token, seat.revision, seat.request, hints)
            for number, (seat, hints) in enumerate(zip(sitting.seats, game.hints, strict=True))
        ],
    )
    db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table, kept))
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        [(table, number, seat, move) for number, (seat, move) in enumerate(game.moves[kept:], kept)],
    )


@dataclass(frozen=True)
class Saved:
    """A table's rows. Replaying them is slow enough to be kept off the database's thread."""

    table: Row
    seats: list[Row]
    moves: list[Row]

    def replay(self) -> Sitting:
        """Raises ValueError or TypeError if they are damaged."""
        table, seats = self.table, self.seats
        played = {"moves": [list(move) for move in self.moves], "hints": [seat["hints"] for seat in seats]}
        return Sitting(
            zashiki.load_game(json.loads(table["record"]) | played),
            tuple(Seat(s["name"], s["bot"], s["visitor"], s["token"], s["revision"], s["request"]) for s in seats),
            table["host"],
            table["origin"],
            table["daily"],
            table["successor"],
            table["id"],
        )


def load(db: Connection, table: str) -> Saved | None:
    row = db.execute("SELECT * FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?", (table,)).fetchone()
    seats = db.execute("SELECT * FROM seats WHERE table_id = ? ORDER BY seat", (table,)).fetchall()
    moves = db.execute("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", (table,)).fetchall()
    return Saved(row, seats, moves) if row else None


def delete(db: Connection, table: str, host: str) -> bool:
    return db.execute("DELETE FROM tables WHERE id = ? AND host = ?", (table, host)).rowcount > 0


def listing(db: Connection, visitor: str, is_open: bool, before: str | None) -> list[Json]:
    """A page of the visitor's tables, the latest first. A damaged summary is given as None."""
    rows = db.execute(
        "SELECT id, game, origin, daily, updated, CASE WHEN json_valid(summary) THEN summary END AS summary"
        " FROM tables WHERE host = ? AND open = ? AND updated < ? ORDER BY updated DESC LIMIT ?",
        (visitor, is_open, before or "9", limits.TABLES_IN_A_LIST),
    )
    return [{**row, "summary": json.loads(row["summary"] or "null")} for row in rows]


def open_daily(db: Connection, visitor: str, game: str, date: str) -> str | None:
    query = "SELECT id FROM tables WHERE host = ? AND open = 1 AND game = ? AND daily = ?"
    row = db.execute(query, (visitor, game, date)).fetchone()
    return row["id"] if row else None


def outcomes(db: Connection, visitor: str, game: str) -> list[Json]:
    rows = db.execute(
        "SELECT * FROM outcomes WHERE visitor = ? AND game = ? AND json_valid(summary) ORDER BY finished",
        (visitor, game),
    )
    return [
        {"table": row["table_id"], "daily": row["daily"], "finished": row["finished"], **json.loads(row["summary"])}
        for row in rows
    ]
