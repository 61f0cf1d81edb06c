"""One SQLite connection on one thread, so that a commit never holds up the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from zashiki.server.refusal import Refusal
from zashiki.server.schema import MIGRATIONS

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)


class DataError(Exception):
    """The data folder cannot be used."""


class Database:
    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        try:
            self._connection = _connect(path, migrations)
        except sqlite3.Error as error:
            raise DataError(f"{path} cannot be used: {error}.") from error
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")

    async def run(self, work: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do `work` as one transaction, which is on the disk when this returns."""

        def transaction() -> T:
            with self._connection:
                return work(self._connection, *args, **kwargs)

        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
            raise Refusal("storage", f"The server could not use its saved games ({error}). Nothing changed.") from error

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()


def _connect(path: Path, migrations: Sequence[str]) -> sqlite3.Connection:
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(migrations):
            raise DataError(f"{path} was written by a newer Zashiki. Upgrade, or choose another folder with --data.")
        connection.row_factory = sqlite3.Row
        # Without FULL, a power cut can take back commits in WAL mode.
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        for number, script in enumerate(migrations[version:], version + 1):
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
    except BaseException:
        connection.close()
        raise
    return connection
