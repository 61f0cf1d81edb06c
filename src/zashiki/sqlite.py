"""The service's `Storage` on SQLite, for any host."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zashiki.service.model.refusal import Refusal
from zashiki.service.storage.interface import Args, Row, Sql, T
from zashiki.service.storage.migrations import MIGRATIONS

log = logging.getLogger(__name__)

SECONDS_TO_GATHER = 0.016
"""A commit costs more than a move does, so once work queues up, more of it is gathered for each."""


class DataError(Exception):
    """The saved games cannot be used. The message is for the host's owner."""


class NewerDataError(DataError):
    """A later release wrote them."""


@dataclass(frozen=True)
class SqliteSql:
    connection: sqlite3.Connection

    def execute(self, statement: str, *values: object) -> list[Row]:
        cursor = self.connection.execute(statement, values)
        columns = [column[0] for column in cursor.description or ()]
        return [dict(zip(columns, row, strict=True)) for row in cursor]


_Transaction = tuple[Callable[[Sql], Any], asyncio.Future[Any]]
"""The work, and where its result goes."""


class SqliteStorage:
    """Statements run on the event loop. Transactions that arrive during one commit share the next."""

    # Without FULL, and on macOS without fullfsync, a power cut can take back commits in WAL mode.
    PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        """Opens or creates the database and brings its schema up to date, or raises DataError."""
        try:
            with contextlib.ExitStack() as on_failure:
                self.connection = sqlite3.connect(path, check_same_thread=False)
                on_failure.callback(self.connection.close)
                # A damaged byte then spoils one value, where by default it would fail the whole query.
                self.connection.text_factory = lambda data: data.decode(errors="replace")
                self._migrate(path, migrations)
                on_failure.pop_all()
        except sqlite3.Error as error:
            raise DataError(f"{path} cannot be used: {error}.") from error
        self._waiting: list[_Transaction] = []
        self._writer: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[Sql, *Args], T], *args: *Args) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda sql: work(sql, *args), answer))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._run_waiting())
        try:
            return await asyncio.shield(answer)
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
            raise Refusal("storage", _explain(error)) from error

    async def commit(self) -> None:
        """Makes the open transaction durable. A host overrides this to use a thread, or to save the file elsewhere."""
        self.connection.commit()

    def close(self) -> None:
        self.connection.close()

    def _migrate(self, path: Path, migrations: Sequence[str]) -> None:
        version = self.connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(migrations):
            raise NewerDataError(
                f"{path} was written by a newer Zashiki. Upgrade, or choose another folder with --data."
            )
        self.connection.executescript(f"{self.PRAGMAS} PRAGMA foreign_keys = ON;")
        for number, script in enumerate(migrations[version:], version + 1):
            self.connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    async def _run_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._run_batch(batch)
            if self._waiting:
                await asyncio.sleep(SECONDS_TO_GATHER)

    async def _run_batch(self, batch: list[_Transaction]) -> None:
        try:
            results = [work(SqliteSql(self.connection)) for work, _ in batch]
            if self.connection.in_transaction:
                await self.commit()
        except Exception as error:
            with contextlib.suppress(sqlite3.Error):
                self.connection.rollback()
            if len(batch) == 1:
                batch[0][1].set_exception(error)
            else:  # Retry them one by one, so that only the faulty one fails.
                for each in batch:
                    await self._run_batch([each])
        else:
            for (_, answer), result in zip(batch, results, strict=True):
                answer.set_result(result)


def _explain(error: sqlite3.Error) -> str:
    """A sentence for the player. SQLite's own message can quote a row, and so a rival's hand."""
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "That could not be saved: the disk is full or failing. Nothing changed, so try again later."
    return "Zashiki could not read or write its saved games. Nothing changed."
