"""The queries for a visitor's progress with puzzles, and for the puzzles made from their own games."""

import datetime

from zashiki.service.model.table_state import stored_time
from zashiki.service.storage.interface import Row, Sql

COLUMNS = "id, game, misses, shown, due, solved, puzzle"
MOST_OWN = 60
"""The most puzzles of their own that a visitor keeps."""
OWN_BYTES = 60_000
"""The largest of them. It holds its pack, unless that is built in."""
DAYS_PUT_OFF = (1, 3, 7)
"""After a puzzle's first miss, its second, and any more."""
_EARLY = datetime.timedelta(hours=6)
"""So that a puzzle is there the next day for a player who comes a little earlier."""


def listing(db: Sql, visitor: str) -> list[Row]:
    """Oldest first, and without the positions."""
    return db.execute(
        "SELECT id, game, shown, due, solved, puzzle IS NOT NULL AS own,"
        " CASE WHEN json_valid(puzzle) THEN json_extract(puzzle, '$.theme') END AS theme"
        " FROM puzzles WHERE visitor = ? ORDER BY rowid",
        visitor,
    )


def every(db: Sql, visitor: str) -> list[Row]:
    return db.execute(f"SELECT {COLUMNS} FROM puzzles WHERE visitor = ? ORDER BY rowid", visitor)


def find(db: Sql, visitor: str, puzzle_id: str) -> Row | None:
    rows = db.execute(f"SELECT {COLUMNS} FROM puzzles WHERE visitor = ? AND id = ?", visitor, puzzle_id)
    return rows[0] if rows else None


def delete(db: Sql, visitor: str, puzzle_id: str) -> None:
    db.execute("DELETE FROM puzzles WHERE visitor = ? AND id = ?", visitor, puzzle_id)


def add_own(db: Sql, visitor: str, game: str, puzzle_id: str, puzzle: str, now: datetime.datetime) -> bool:
    """Returns whether the visitor has it now. The review has just shown its answer, so it first counts tomorrow."""
    row = _new(game, puzzle_id, now) | {"puzzle": puzzle, "shown": True, "due": _put_off(now, 0)}
    return bool(find(db, visitor, puzzle_id)) or _insert(db, visitor, row)


def note_miss(db: Sql, visitor: str, game: str, puzzle_id: str, now: datetime.datetime, is_shown: bool) -> None:
    """Puts the puzzle off. More misses before it is due put it off no further, unless its answer is then shown."""
    row = find(db, visitor, puzzle_id) or _new(game, puzzle_id, now)
    if row["solved"]:
        return
    if row["due"] <= stored_time(now):
        row |= {"misses": row["misses"] + 1, "shown": is_shown, "due": _put_off(now, row["misses"])}
    elif is_shown:
        row |= {"shown": True, "due": max(row["due"], _put_off(now, 0))}
    _save(db, visitor, row)


def note_solved(db: Sql, visitor: str, game: str, puzzle_id: str, now: datetime.datetime) -> None:
    """An answer that has been shown counts only once the puzzle is due again."""
    row, time = find(db, visitor, puzzle_id) or _new(game, puzzle_id, now), stored_time(now)
    if not row["solved"] and not (row["shown"] and time < row["due"]):
        _save(db, visitor, row | {"solved": time})


def merge(db: Sql, visitor: str, theirs: Row) -> bool:
    """Keeps whichever is further on: solved, or else put off later. Returns False if there is no room for it."""
    ours = find(db, visitor, theirs["id"])
    if ours is None:
        return _insert(db, visitor, theirs)
    _save(db, visitor, max(ours, theirs, key=lambda row: (bool(row["solved"]), row["due"], row["shown"])))
    return True


def _new(game: str, puzzle_id: str, now: datetime.datetime) -> Row:
    due = stored_time(now)
    return {"id": puzzle_id, "game": game, "misses": 0, "shown": False, "due": due, "solved": None, "puzzle": None}


def _put_off(now: datetime.datetime, misses: int) -> str:
    return stored_time(now + datetime.timedelta(days=DAYS_PUT_OFF[min(misses, len(DAYS_PUT_OFF) - 1)]) - _EARLY)


def _insert(db: Sql, visitor: str, row: Row) -> bool:
    """At the limit, an own puzzle takes the place of the one that was solved longest ago. None unsolved is dropped."""
    own = db.execute("SELECT id, solved FROM puzzles WHERE visitor = ? AND puzzle IS NOT NULL", visitor)
    if row["puzzle"] and len(own) >= MOST_OWN:
        solved = sorted((each["solved"], each["id"]) for each in own if each["solved"])
        if not solved:
            return False
        delete(db, visitor, solved[0][1])
    _save(db, visitor, row)
    return True


def _save(db: Sql, visitor: str, row: Row) -> None:
    db.execute(
        f"INSERT INTO puzzles (visitor, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (visitor, id)"
        " DO UPDATE SET misses = excluded.misses, shown = excluded.shown, due = excluded.due, solved = excluded.solved",
        visitor,
        *(row[column] for column in COLUMNS.split(", ")),
    )
