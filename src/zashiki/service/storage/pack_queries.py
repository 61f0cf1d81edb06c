"""The queries for visitors' own packs. Each is stored as a draft, which need not be playable."""

import json
import secrets
from dataclasses import dataclass

from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, stored_time
from zashiki.service.storage.interface import Row, Sql


@dataclass(frozen=True)
class StoredDraft:
    """A draft as it is stored, with what lists show of it."""

    text: str
    name: str
    problems: int


def insert(db: Sql, visitor: str, game: str, draft: StoredDraft, pack_id: str | None = None) -> str:
    count = db.execute("SELECT count(*) AS n FROM packs WHERE visitor = ?", visitor)[0]["n"]
    if count >= limits.PACKS_A_VISITOR:
        raise Refusal("too_many", f"You have {count} packs, which is the limit. Export one and delete it.")
    _require_room(db, len(draft.text))
    pack_id = pack_id or secrets.token_hex(8)
    db.execute("INSERT INTO packs VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, '')", pack_id, visitor, game, *_columns(draft))
    return pack_id


def update(db: Sql, visitor: str, pack_id: str, revision: int, draft: StoredDraft) -> int:
    """Returns the new revision. Saving an unchanged draft is never a conflict, so a save may be sent twice."""
    row = _own_row(db, visitor, pack_id)
    if row["draft"] == draft.text:
        return int(row["revision"])
    if row["revision"] != revision:
        raise Refusal("stale", "This pack has been changed in another tab.")
    _require_room(db, len(draft.text) - row["size"])
    query = "UPDATE packs SET revision = ?, name = ?, problems = ?, updated = ?, size = ?, draft = ? WHERE id = ?"
    db.execute(query, revision + 1, *_columns(draft), pack_id)
    return revision + 1


def load(db: Sql, visitor: str, pack_id: str) -> Json:
    row = _own_row(db, visitor, pack_id)
    try:
        draft = json.loads(row["draft"])
    except ValueError as error:
        raise Refusal("damaged", "This pack's save is damaged and cannot be opened. Others are safe.") from error
    return {"id": pack_id, "game": row["game"], "revision": row["revision"], "draft": draft}


def delete(db: Sql, visitor: str, pack_id: str) -> None:
    db.execute("DELETE FROM packs WHERE id = ?", _own_row(db, visitor, pack_id)["id"])


def listing(db: Sql, visitor: str) -> list[Json]:
    return db.execute(
        "SELECT id, game, name, problems, updated FROM packs WHERE visitor = ? ORDER BY updated DESC", visitor
    )


def _own_row(db: Sql, visitor: str, pack_id: str) -> Row:
    rows = db.execute("SELECT * FROM packs WHERE id = ? AND visitor = ?", pack_id, visitor)
    if not rows:
        raise Refusal("missing", "There is no such pack. It was deleted, or made in another browser.")
    return rows[0]


def _columns(draft: StoredDraft) -> tuple[str | int, ...]:
    return draft.name, draft.problems, stored_time(), len(draft.text), draft.text


def _require_room(db: Sql, more: int) -> None:
    if more > 0 and db.execute("SELECT total(size) AS n FROM packs")[0]["n"] + more > limits.PACK_BYTES_IN_ALL:
        raise Refusal("storage", "Zashiki has no room for more packs. Deleting one makes room.")
