"""One SQLite connection, whose commits are durable and never hold up the event loop."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from zashiki.server.refusal import Refusal
from zashiki.server.schema import MIGRATIONS

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

SECONDS_TO_GATHER = 0.016
"""A commit costs more than a move does, so once work queues up, more of it is gathered for each."""


class DataError(Exception):
    """The data folder cannot be used."""


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Any]
    answer: asyncio.Future[Any]


class Database:
    """Statements run on the event loop, since a thread would wait for the GIL after each. Only commits leave it."""

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        try:
            self._connection = _connect(path, migrations)
        except sqlite3.Error as error:
            raise DataError(f"{path} cannot be used: {error}.") from error
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._waiting: list[_Job] = []
        self._working: asyncio.Task[None] | None = None

    async def run(self, work: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do all of `work` or none. It is on the disk when this returns."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(lambda: work(self._connection, *args, **kwargs), answer))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        try:
            return await asyncio.shield(answer)
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
            raise Refusal("storage", _explain(error)) from error

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def _work(self) -> None:
        """All that arrives during one commit shares the next."""
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            await self._transact(jobs)
            if self._waiting:
                await asyncio.sleep(SECONDS_TO_GATHER)

    async def _transact(self, jobs: list[_Job]) -> None:
        connection = self._connection
        try:
            results = [job.work() for job in jobs]
            if connection.in_transaction:
                await asyncio.wrap_future(self._thread.submit(connection.commit))
        except Exception as error:
            with contextlib.suppress(sqlite3.Error):
                connection.rollback()
            if len(jobs) == 1:
                jobs[0].answer.set_exception(error)
            else:  # so that one's failure is not the others'
                for job in jobs:
                    await self._transact([job])
        else:
            for job, result in zip(jobs, results, strict=True):
                job.answer.set_result(result)


def _explain(error: sqlite3.Error) -> str:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "That could not be saved: the server’s disk is full or failing. Nothing changed, so try again later."
    return f"The server could not use its saved games ({error}). Nothing changed."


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
