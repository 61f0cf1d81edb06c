"""A limit on the database's size. Past it nothing new is begun, but games under way play on."""

import logging
from collections.abc import Callable
from typing import cast

from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import TableState
from zashiki.service.storage import pack_queries, puzzle_queries, table_queries, transfer_queries
from zashiki.service.storage.interface import Args, Sql, Storage, T

log = logging.getLogger(__name__)

FULL = (
    "This server has used all the space that its owner allows, so nothing new can be saved. "
    "Games under way go on, and deleting old games or packs makes room."
)

ADDING = {
    table_queries.insert,
    table_queries.insert_successor,
    pack_queries.insert,
    pack_queries.update,
    puzzle_queries.add_own,
    puzzle_queries.merge,
    transfer_queries.add_game,
    transfer_queries.add_coached,
    transfer_queries.merge_pack,
    transfer_queries.merge_result,
}
"""The queries that store something new. The rest read, delete, or add a bounded amount to a game that exists."""

ADDING_LITTLE = {puzzle_queries.note_miss, puzzle_queries.note_solved}
"""These may go a tenth over the quota, so that a full server's puzzles can still be played."""


def bytes_used(db: Sql) -> int:
    """The file never shrinks, but its free pages are used again."""
    [row] = db.execute("SELECT * FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
    return int((row["page_count"] - row["freelist_count"]) * row["page_size"])


class QuotaStorage:
    """A `Storage` that refuses to add to another once that holds `quota` bytes."""

    def __init__(self, storage: Storage, quota: int) -> None:
        self._storage = storage
        self._quota = quota
        self._is_full = False

    async def run(self, work: Callable[[Sql, *Args], T], *args: *Args) -> T:
        if work in ADDING_LITTLE:
            most = self._quota + self._quota // 10
        elif work in ADDING and not _continues_match(work, *args):
            most = self._quota
        else:
            return await self._storage.run(work, *args)

        # Raising inside the transaction would have the others in its batch run again, a commit each.
        results = await self._storage.run(lambda db: [work(db, *args)] if self._measure(db) < most else [])
        if not results:
            raise Refusal("storage", FULL)
        return results[0]

    def _measure(self, db: Sql) -> int:
        """Also tells the owner when the quota is reached."""
        used = bytes_used(db)
        was_full, self._is_full = self._is_full, used >= self._quota
        if self._is_full and not was_full:
            log.warning("The games have reached --quota, so new ones are refused.")
        return used


def _continues_match(work: object, *args: object) -> bool:
    return work is table_queries.insert_successor and cast(TableState, args[0]).match_goes_on
