"""The long-lived parts of a server, and how a route asks for them."""

import os
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from zashiki.server.database import Database
from zashiki.server.model import Sitting
from zashiki.server.refusal import Refusal
from zashiki.server.studies import Studies
from zashiki.server.table import Table
from zashiki.server.tables import Tables
from zashiki.server.workers import Workers

MOST_WORKERS = 4


class Services:
    def __init__(self, database: Database) -> None:
        self.database = database
        count = min(os.cpu_count() or 1, MOST_WORKERS)
        self.workers, self._students = Workers(count), Workers(count)
        self.studies = Studies(self._students)
        self.tables = Tables(database, self.workers)

    def close(self) -> None:
        self.workers.close()
        self._students.close()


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
