"""The long-lived parts of a server, and how a route asks for them."""

import asyncio
import os
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from zashiki.server import jobs, limits
from zashiki.server.address import Whereabouts
from zashiki.server.database import Database
from zashiki.server.lull import Lull
from zashiki.server.model import Sitting
from zashiki.server.rates import Rates
from zashiki.server.refusal import Refusal
from zashiki.server.studies import Studies
from zashiki.server.sweeper import Sweeper
from zashiki.server.table import Table
from zashiki.server.tables import Tables
from zashiki.server.thinking import Thinking
from zashiki.server.workers import Workers


class Services:
    def __init__(self, database: Database, whereabouts: Whereabouts) -> None:
        self.database = database
        self.whereabouts = whereabouts
        count = min(os.cpu_count() or 1, limits.WORKERS)
        self._workers, self._students, self._clerks = Workers(count), Workers(count), Workers(count)
        self.thinking = Thinking(self._workers)
        self.checking = Thinking(self._clerks)
        """Drafts are checked as they are typed, so they wait behind no bot."""
        self.studies = Studies(self._students)
        self.tables = Tables(database, self.thinking)
        self.rates = Rates()
        self.lull = Lull()
        self.sweeper = Sweeper()
        self.sockets = 0
        self._warming: asyncio.Task[None] | None = None

    def warm_up(self) -> None:
        """Start a worker once somebody has come, so that the first bot's turn need not wait for one."""
        self._warming = self._warming or asyncio.create_task(self._workers.run(jobs.warm_up))

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        self._workers.close()
        self._students.close()
        self._clerks.close()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _visitor(connection: HTTPConnection) -> str:
    visitor: str = connection.state.visitor
    return visitor


Server = Annotated[Services, Depends(_services)]
Visitor = Annotated[str, Depends(_visitor)]


async def _table(table_id: str, server: Server, visitor: Visitor) -> Table:
    return await server.tables.open(table_id, visitor)


OpenTable = Annotated[Table, Depends(_table)]


async def _shared(table: OpenTable) -> Table:
    if table.sitting.sharing is None:
        raise Refusal("illegal", "This is not an online table.")
    return table


SharedTable = Annotated[Table, Depends(_shared)]


async def _finished(table: OpenTable) -> Sitting:
    if table.sitting.game.result is None:
        raise Refusal("forbidden", "That would show the deal, so it has to wait until the game is over.")
    return table.sitting


Finished = Annotated[Sitting, Depends(_finished)]


async def _finished_seat(sitting: Finished, seat: int) -> int:
    if not 0 <= seat < len(sitting.seats):
        raise Refusal("missing", "The game has no such seat.")
    return seat


FinishedSeat = Annotated[int, Depends(_finished_seat)]
