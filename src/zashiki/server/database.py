"""The native host's storage."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from zashiki.sqlite import SqliteStorage


class Database(SqliteStorage):
    """Commits in a thread, so that waiting for the disk never holds up the event loop."""

    @cached_property
    def _thread(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1, thread_name_prefix="database")

    async def commit(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self.connection.commit))

    def close(self) -> None:
        self._thread.shutdown()
        super().close()
