"""Deleting abandoned games: those that are unfinished, and have not changed for as long as the owner allows."""

import asyncio
import datetime
import logging

from zashiki.server import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import stored_time
from zashiki.service.service import Service
from zashiki.service.storage import table_queries
from zashiki.service.storage.interface import Sql

log = logging.getLogger(__name__)


async def keep_expiring(service: Service, days: int) -> None:
    while True:
        try:
            before = stored_time(datetime.datetime.now(datetime.UTC) - datetime.timedelta(days=days))
            for table_id in await service.storage.run(_abandoned, before):
                await service.tables.expire(table_id, before)
        except Refusal as refusal:
            log.error("Abandoned games could not be deleted: %s", refusal)
        await asyncio.sleep(limits.SECONDS_BETWEEN_EXPIRIES)


def _abandoned(db: Sql, before: str) -> list[str]:
    """A finished game of a match is open too, until the next is dealt. It stays, and so does a damaged one."""
    rows = db.execute("SELECT id, summary FROM tables WHERE open AND updated < ?", before)
    summaries = {row["id"]: table_queries.read_summary(row["summary"]) for row in rows}
    return [table_id for table_id, summary in summaries.items() if summary and not summary.get("result")]
