"""The queries that read all that a visitor has, and that merge in what a file holds."""

import dataclasses
import hashlib
import json
from typing import Literal

from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.model.transfer_file import PackEntry, ResultEntry, copy_id, family
from zashiki.service.storage import pack_queries, table_queries
from zashiki.service.storage.interface import Row, Sql
from zashiki.service.storage.table_queries import OWN_TABLES

Status = Literal["added", "updated", "forked", "present"]
"""What became of an entry. With "forked", it was changed on both sides, and both versions are kept."""


def table_ids(db: Sql, visitor: str) -> list[str]:
    """The latest first, so that a match's next game comes before the game that links to it."""
    return [row["id"] for row in db.execute(f"SELECT id {OWN_TABLES} ORDER BY updated DESC", visitor)]


def results(db: Sql, visitor: str) -> list[Row]:
    query = "SELECT table_id AS id, game, pack, daily, finished, summary FROM outcomes WHERE visitor = ?"
    return db.execute(query, visitor)


def coached(db: Sql, visitor: str) -> list[Row]:
    return db.execute("SELECT deal FROM coached WHERE visitor = ?", visitor)


def pack(db: Sql, pack_id: str) -> Row | None:
    rows = db.execute("SELECT id, updated, versions, draft FROM packs WHERE id = ?", pack_id)
    return rows[0] | {"versions": _history(rows[0]["versions"].split(), rows[0]["draft"])} if rows else None


def set_versions(db: Sql, pack_id: str, versions: list[str]) -> None:
    db.execute("UPDATE packs SET versions = ? WHERE id = ?", " ".join(versions), pack_id)


def _history(versions: list[str], draft: str) -> list[str]:
    """The digests of a pack's versions, ending with this draft's."""
    latest = hashlib.sha256(draft.encode()).hexdigest()[:16]
    return versions if versions[-1:] == [latest] else [*versions, latest]


def _id_range(item_id: str) -> tuple[str, str]:
    """The bounds of the ids in its family."""
    return family(item_id), family(item_id) + "g"


def _copies(db: Sql, visitor: str, table_id: str) -> list[Row]:
    # With both values of `open` named, the index on visitors narrows the ids too.
    query = f"SELECT id, summary {OWN_TABLES} AND members.open IN (0, 1) AND table_id BETWEEN ? AND ?"
    return db.execute(query, visitor, *_id_range(table_id))


def _new_id(item_id: str, copies: list[Row]) -> str:
    if len(copies) >= limits.VERSIONS_OF_AN_ITEM:
        raise Refusal("too_many", f"You have {len(copies)} versions of it already, which is the limit.")
    return copy_id(item_id)


def add_game(db: Sql, state: TableState, deal: str, updated: str) -> tuple[Status, str] | table_queries.StoredTable:
    """Adds the game, unless the visitor has a copy that is on the same line of play. Then it returns that copy."""
    copies, moves = _copies(db, state.maker, state.id), list(state.game.moves)
    tables = filter(None, (table_queries.load(db, copy["id"]) for copy in copies))
    for stored in sorted(tables, key=lambda stored: -len(stored.moves)):
        # An online table's moves are never compared, or the answer could confirm a guess at a rival's sealed bid.
        if stored.table["sharing"]:
            return "present", stored.table["id"]
        shares_moves = all(tuple(ours.values()) == theirs for ours, theirs in zip(stored.moves, moves, strict=False))
        if shares_moves and not _parted_by_resigning(stored, state):
            return stored
    copy = dataclasses.replace(state, id=_new_id(state.id, copies))
    table_queries.insert(db, copy, deal)
    set_date(db, copy, updated)
    return "forked" if copies else "added", copy.id


def resigned(stored: table_queries.StoredTable) -> list[int]:
    return [seat["seat"] for seat in stored.seats if seat["resigned"]]


def _parted_by_resigning(ours: table_queries.StoredTable, theirs: TableState) -> bool:
    """Whether a seat resigned on one side, and on the other the game went further without that, or ended."""
    here, there, lead = {*resigned(ours)}, {*theirs.resigned}, len(ours.moves) - len(theirs.game.moves)
    ended_here = (table_queries.read_summary(ours.table["summary"]) or {}).get("result")
    return bool((there - here and (lead > 0 or ended_here)) or (here - there and (lead < 0 or theirs.result)))


def set_date(db: Sql, state: TableState, time: str) -> None:
    db.execute("UPDATE tables SET updated = ? WHERE id = ?", time, state.id)
    query = "UPDATE outcomes SET finished = ? WHERE visitor = ? AND game = ? AND table_id = ?"
    db.execute(query, time, state.maker, state.game.name, state.id)


def merge_result(db: Sql, visitor: str, entry: ResultEntry) -> Status:
    """A file lists results after games, so the result's game is here by now, unless it was deleted."""
    summary = entry.summary.to_data()
    query = "SELECT *, table_id AS id FROM outcomes WHERE visitor = ? AND game = ? AND table_id BETWEEN ? AND ?"
    ours = db.execute(query, visitor, entry.game, *_id_range(entry.id))
    games = {row["id"] for row in _copies(db, visitor, entry.id) if _ended_alike(row, summary)}
    uncounted = min(games - {row["id"] for row in ours}, default=None)
    # Both sides may have played the same moves to the end, at different times. That is one game, and one result.
    if any(_ended_alike(row, summary) and (row["finished"] == entry.finished or not uncounted) for row in ours):
        return "present"
    table = uncounted or _new_id(entry.id, ours)
    columns = table, entry.daily, json.dumps(summary), entry.finished, entry.pack
    db.execute("INSERT INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?)", visitor, entry.game, *columns)
    return "added"


def _ended_alike(row: Row, summary: Json) -> bool:
    """After a resignation a bot may play on, so the scores then depend on when they were noted."""
    ours = table_queries.read_summary(row["summary"]) or {}
    keys = ("resigned", "hinted") if "resigned" in summary else ("resigned", "hinted", "result")
    return all(ours.get(key) == summary.get(key) for key in keys)


def add_coached(db: Sql, visitor: str, deal: str) -> None:
    db.execute("INSERT OR IGNORE INTO coached VALUES (?, ?)", visitor, deal)


def merge_pack(db: Sql, visitor: str, entry: PackEntry, draft: pack_queries.StoredDraft) -> tuple[Status, str]:
    """Lists of versions are compared as a game's moves are: one that begins with the other has superseded it."""
    query = "SELECT id FROM packs WHERE visitor = ? AND size = ? AND draft = ?"
    if twins := db.execute(query, visitor, len(draft.text), draft.text):
        return "present", twins[0]["id"]
    game, theirs = entry.draft["game"], _history(entry.versions, draft.text)
    query = "SELECT * FROM packs WHERE visitor = ? AND game = ? AND id BETWEEN ? AND ?"
    copies = db.execute(query, visitor, game, *_id_range(entry.id))
    histories = [(copy, _history(copy["versions"].split(), copy["draft"])) for copy in copies]
    if ahead := next((copy for copy, ours in histories if ours[: len(theirs)] == theirs), None):
        return "present", ahead["id"]
    if behind := next((copy for copy, ours in histories if theirs[: len(ours)] == ours), None):
        pack_id = behind["id"]
        pack_queries.update(db, visitor, pack_id, behind["revision"], draft)
    else:
        if any(copy["name"] == draft.name for copy in copies):
            draft = dataclasses.replace(draft, name=f"{draft.name} (other version)")
        pack_id = pack_queries.insert(db, visitor, game, draft, _new_id(entry.id, copies))
    db.execute("UPDATE packs SET updated = ?, versions = ? WHERE id = ?", entry.updated, " ".join(theirs), pack_id)
    return "updated" if behind else "forked" if copies else "added", pack_id
