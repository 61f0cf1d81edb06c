"""The native host's storage."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from zashiki.sqlite import SqliteStorage


class Database(SqliteStorage):
    """Commits in a thread, so that waiting for the disk never holds up the event loop."""

    _thread = ThreadPoolExecutor(1, thread_name_prefix="database")

    async def commit(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self.connection.commit))

    def close(self) -> None:
        self._thread.submit(super().close).result()  # after any commit that is under way
