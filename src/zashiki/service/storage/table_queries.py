"""The queries for tables and their results. Each function is done wholly or not at all by `Storage.run`."""

import dataclasses
import hashlib
import json
import re
from dataclasses import dataclass

import zashiki
from zashiki.core.pack import Pack
from zashiki.formats import json_codec
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import (
    Json,
    Origin,
    Pace,
    Remark,
    Sharing,
    TableSeat,
    TableState,
    shared_prefix,
    stored_time,
)
from zashiki.service.storage.interface import Row, Sql

SEAT_COLUMNS = [field.name for field in dataclasses.fields(TableSeat)]
WRITE_SEAT = (
    f"REPLACE INTO seats (table_id, seat, hints, {', '.join(SEAT_COLUMNS)}) VALUES (?, ?, ?{', ?' * len(SEAT_COLUMNS)})"
)
OWN_TABLES = "FROM members JOIN tables ON id = table_id WHERE visitor = ?"
DAMAGED_KEY = re.compile(r'\ufffd[^"\\]*":')


def deal_json(state: TableState) -> str:
    """The game's record without its moves. A large pack makes this too slow to do in a transaction."""
    return json.dumps(state.game.record() | {"moves": []})


def insert(db: Sql, state: TableState, deal: str) -> None:
    if state.is_open:
        _require_room(db, state.maker)
    columns = "id, game, maker, origin, daily, open, summary, updated"
    values = state.id, state.game.name, state.maker, state.origin, state.daily
    db.execute(f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, 1, '', '')", *values)
    db.execute("INSERT INTO deals VALUES (?, ?)", state.id, deal)
    _write(db, None, state)


def insert_successor(db: Sql, before: TableState, after: TableState, successor: TableState, deal: str) -> None:
    _write(db, before, after)
    insert(db, successor, deal)


def update(db: Sql, before: TableState, after: TableState) -> None:
    _write(db, before, after)
    if (after.result or after.resigned) and after.origin in ("dealt", "custom") and not before.result:
        for visitor in after.members:
            if _has_finished(after, visitor) and not _has_finished(before, visitor):
                _add_outcome(db, after, visitor)


def _has_finished(state: TableState, visitor: str) -> bool:
    """Whether the visitor played, and the game is over for them. A bot may be playing on."""
    own = [seat for number, seat in enumerate(state.seats) if state.holds(visitor, number)]
    return bool(own) and (state.result is not None or all(seat.resigned for seat in own))


def _add_outcome(db: Sql, state: TableState, visitor: str) -> None:
    summary = state.summary() | {"to_move": [], "result": dataclasses.asdict(state.result or state.concession)}
    db.execute(
        "INSERT OR IGNORE INTO outcomes SELECT ?, game, id, daily, ?, updated, ? FROM tables WHERE id = ?",
        visitor,
        json_codec.encode(summary).decode(),
        fingerprint(state.game.pack) if state.origin == "custom" else None,
        state.id,
    )


def fingerprint(pack: Pack) -> str:
    """The key for results with any pack but the standard one. It covers the components, so renaming keeps them."""
    components = pack.model_dump(mode="json", exclude={"name"}, exclude_defaults=True)
    return hashlib.sha256(json.dumps(components, sort_keys=True).encode()).hexdigest()[:32]


def _require_room(db: Sql, visitor: str) -> None:
    count = db.execute("SELECT count(*) AS n FROM members WHERE visitor = ? AND open = 1", visitor)[0]["n"]
    if count >= limits.OPEN_TABLES_A_VISITOR:
        raise Refusal("too_many", f"You have {count} games in progress, which is the limit. Finish or delete one.")


def _write(db: Sql, before: TableState | None, after: TableState) -> None:
    """Writes only the rows that differ."""
    table, is_open = after.id, after.is_open
    db.execute(
        "UPDATE tables SET successor = ?, open = ?, summary = ?, updated = coalesce(?, updated) WHERE id = ?",
        after.successor,
        is_open,
        json_codec.encode(after.summary()).decode(),
        # A finished game keeps its date, whatever is done to its seats later.
        None if before and before.result else stored_time(),
        table,
    )
    if after.sharing and not (before and before.sharing is after.sharing):
        db.execute("UPDATE tables SET sharing = ? WHERE id = ?", json.dumps(dataclasses.asdict(after.sharing)), table)
    if after.rating != (before.rating if before else None):
        db.execute("UPDATE tables SET rating = ? WHERE id = ?", after.rating, table)
    if after.talk and not (before and before.talk is after.talk):
        _write_talk(db, table, before.talk if before else (), after.talk)
    if not before or (before.members, before.is_open) != (after.members, is_open):
        db.execute("DELETE FROM members WHERE table_id = ?", table)
        for visitor, member_seat in after.members.items():
            db.execute("INSERT INTO members VALUES (?, ?, ?, ?)", table, visitor, member_seat, is_open)
    for number, (seat, hints) in enumerate(zip(after.seats, after.game.hints, strict=True)):
        if not before or before.seats[number] is not seat or before.game.hints[number] != hints:
            db.execute(WRITE_SEAT, table, number, hints, *(getattr(seat, column) for column in SEAT_COLUMNS))
    old, new = before.game.moves if before else (), after.game.moves
    kept = shared_prefix(old, new)
    if kept < len(old):
        db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", table, kept)
    for number, move in enumerate(new[kept:], kept):
        db.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", table, number, *move)


def _write_talk(db: Sql, table: str, old: tuple[Remark, ...], new: tuple[Remark, ...]) -> None:
    db.execute("DELETE FROM remarks WHERE table_id = ? AND number < ?", table, new[0].number)
    for remark in new:
        if not old or remark.number > old[-1].number:
            db.execute("INSERT INTO remarks VALUES (?, ?, ?, ?, ?)", table, *dataclasses.astuple(remark))


@dataclass(frozen=True)
class StoredTable:
    """A table's rows. Replaying them is slow enough to be kept off the event loop."""

    table: Row
    members: dict[str, int | None]
    seats: list[Row]
    moves: list[Row]
    talk: list[Row]

    def record(self) -> Json:
        moves, hints = [list(move.values()) for move in self.moves], [seat["hints"] for seat in self.seats]
        return {**json.loads(self.table["record"]), "moves": moves, "hints": hints}

    def replay(self) -> TableState:
        """Raises ValueError or TypeError if they are damaged."""
        table, seats = self.table, self.seats
        if [seat["seat"] for seat in seats] != list(range(len(seats) or 1)):
            raise ValueError("a seat is missing")
        sharing = None if table["sharing"] is None else _sharing(json.loads(table["sharing"]))
        return TableState(
            zashiki.load_game(self.record()),
            tuple(TableSeat(*(seat[column] for column in SEAT_COLUMNS)) for seat in seats),
            table["maker"],
            table["origin"],
            table["daily"],
            table["successor"],
            table["id"],
            sharing,
            self.members if sharing else {},
            table["rating"],
            tuple(Remark(**row) for row in self.talk),
        )


def _sharing(fields: Json) -> Sharing:
    pace = fields.pop("pace", None)
    return Sharing(**fields, pace=pace and Pace(**pace))


def load(db: Sql, table: str) -> StoredTable | None:
    rows = db.execute("SELECT * FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?", table)
    members = {row["visitor"]: row["seat"] for row in db.execute("SELECT * FROM members WHERE table_id = ?", table)}
    seats = db.execute("SELECT * FROM seats WHERE table_id = ? ORDER BY seat", table)
    moves = db.execute("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", table)
    talk = db.execute("SELECT number, seat, text, time FROM remarks WHERE table_id = ? ORDER BY number", table)
    return StoredTable(rows[0], members, seats, moves, talk) if rows else None


def delete(db: Sql, table: str) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", table)


def delete_if_unchanged(db: Sql, table: str, since: str) -> bool:
    db.execute("DELETE FROM tables WHERE id = ? AND updated < ?", table, since)
    return not exists(db, table)


def forget(db: Sql, table: str, visitor: str) -> None:
    """Take a table that cannot be opened off a visitor's lists, and delete it once it is on nobody's."""
    db.execute("DELETE FROM members WHERE table_id = ? AND visitor = ?", table, visitor)
    if not db.execute("SELECT 1 FROM members WHERE table_id = ?", table):
        delete(db, table)


def listing(db: Sql, visitor: str, is_open: bool, before: str | None) -> list[Json]:
    """A page of the visitor's tables, the latest first. A damaged summary is given as None."""
    rows = db.execute(
        f"SELECT id, game, origin, daily, updated, seat, sharing IS NOT NULL AS shared, summary {OWN_TABLES}"
        f" AND members.open = ? AND updated < ? ORDER BY updated DESC LIMIT {limits.TABLES_IN_A_LIST}",
        visitor,
        is_open,
        before or "9",
    )
    return [{**row, "shared": bool(row["shared"]), "summary": read_summary(row["summary"])} for row in rows]


def read_summary(text: str) -> Json | None:
    try:
        summary = json.loads(text)
    except ValueError:
        return None
    # Storage reads a damaged byte as U+FFFD. The page can show one in a text, but needs every key.
    is_whole = isinstance(summary, dict) and "seats" in summary and not DAMAGED_KEY.search(text)
    return summary if is_whole else None


def exists(db: Sql, table: str) -> bool:
    return bool(db.execute("SELECT 1 FROM tables WHERE id = ?", table))


def mark_coached(db: Sql, visitor: str, table: str) -> None:
    query = "INSERT OR IGNORE INTO coached SELECT ?, json_extract(record, '$.deal') FROM deals WHERE table_id = ?"
    db.execute(query, visitor, table)


def unmarked_tries(db: Sql, visitor: str) -> list[str]:
    """The ids of the visitor's unfinished tries at daily deals that they were coached in, and that show no hint."""
    rows = db.execute(
        "SELECT id FROM members JOIN tables ON id = members.table_id JOIN deals USING (table_id)"
        " JOIN seats USING (table_id) WHERE visitor = ? AND members.open = 1 AND origin = 'dealt'"
        " AND daily IS NOT NULL AND NOT hints AND CASE WHEN json_valid(record)"
        " THEN json_extract(record, '$.deal') IN (SELECT deal FROM coached WHERE visitor = ?) END",
        visitor,
        visitor,
    )
    return [row["id"] for row in rows]


def unfinished_solo(db: Sql, visitor: str, game: str, origin: Origin) -> list[Json]:
    """The visitor's solo games under way, the latest first."""
    query = f"SELECT id, daily, summary {OWN_TABLES} AND members.open = 1 AND game = ? AND origin = ?"
    rows = db.execute(f"{query} ORDER BY updated DESC", visitor, game, origin)
    return [
        {"table": row["id"], "daily": row["daily"], "options": summary["options"]}
        for row in rows
        if (summary := read_summary(row["summary"])) and [seat["bot"] for seat in summary["seats"]] == [None]
    ]


def has_pack(db: Sql, table: str, pack_json: str) -> bool:
    """Whether the table was dealt from this pack. The pack's name makes no difference."""
    query = (
        "SELECT 1 FROM deals WHERE table_id = ? AND CASE WHEN json_valid(record)"
        " THEN json_remove(json_extract(record, '$.pack'), '$.name') = json_remove(?, '$.name') END"
    )
    return bool(db.execute(query, table, pack_json))


def outcomes(db: Sql, visitor: str, game: str, pack_fingerprint: str | None) -> str:
    """As JSON, which SQLite makes much faster than Python would for a visitor with thousands."""
    rows = db.execute(
        "SELECT json_set(summary, '$.table', table_id, '$.daily', daily, '$.finished', finished) AS json"
        " FROM outcomes WHERE visitor = ? AND game = ? AND pack IS ? AND json_valid(summary) ORDER BY finished",
        visitor,
        game,
        pack_fingerprint,
    )
    return f"[{','.join(row['json'] for row in rows if not DAMAGED_KEY.search(row['json']))}]"
