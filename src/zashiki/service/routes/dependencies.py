"""What routes ask for by annotating a parameter. All are async, since FastAPI would run the others in a thread."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from zashiki.service.jobs.cancelling import unless
from zashiki.service.jobs.offloader import Args, T
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.service import Service
from zashiki.service.storage.interface import Sql
from zashiki.service.tables.live_table import LiveTable


class Call:
    """One request or socket, with the service that it came to and the visitor who sent it."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.service: Service = connection.app.state.service
        self.visitor: str = connection.state.visitor

    def charge(self, requests: int = 1) -> None:
        """Counts requests against the visitor's rate limit, if the host has one."""
        if self.service.host.network:
            self.service.host.network.charge(self.connection, requests)

    async def query(self, work: Callable[[Sql, str, *Args], T], *args: *Args) -> T:
        """Runs a query on what the visitor has."""
        return await self.service.storage.run(work, self.visitor, *args)

    async def add_table(self, deal: Callable[[*Args], TableState], *args: *Args) -> Json:
        return {"id": await self.service.tables.add(await self.off_loop(deal, *args))}

    async def in_worker(self, job: Callable[..., T], *args: object) -> T:
        """Runs a job in the bots' lane, and stops it if the client hangs up."""
        return await unless(self._hung_up(), self.service.bot_queue.ask(self.visitor, job, *args))

    async def off_loop(self, work: Callable[[*Args], T], *args: *Args) -> T:
        return await self.service.offloader.run(self.visitor, work, *args)

    async def json(self, make: Callable[[], object]) -> Response:
        """Makes a large answer and encodes it, off the event loop."""
        return Response(await self.off_loop(lambda: self.service.host.encode(make())), media_type="application/json")

    async def _hung_up(self) -> Refusal:
        assert isinstance(self.connection, Request)
        await self.connection.body()
        await self.connection.receive()  # After the body, ASGI sends only the disconnection.
        return Refusal("stale", "The request was abandoned.")


async def _call(connection: HTTPConnection) -> Call:
    return Call(connection)


ThisCall = Annotated[Call, Depends(_call)]


def download(content: str | bytes, kind: str, name: str) -> Response:
    return Response(content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


async def _table(table_id: str, call: ThisCall) -> LiveTable:
    return await call.service.tables.open(table_id, call.visitor)


OpenTable = Annotated[LiveTable, Depends(_table)]


async def _shared(table: OpenTable) -> LiveTable:
    if table.state.sharing is None:
        raise Refusal("illegal", "This is not an online table.")
    return table


SharedTable = Annotated[LiveTable, Depends(_shared)]


async def _finished(table: OpenTable) -> TableState:
    if table.state.result is None:
        raise Refusal("forbidden", "That would show the deal, so it has to wait until the game is over.")
    return table.state


Finished = Annotated[TableState, Depends(_finished)]
"""The state of a table whose game is over."""


async def _finished_seat(state: Finished, seat: int) -> int:
    if not 0 <= seat < len(state.seats):
        raise Refusal("missing", "The game has no such seat.")
    return seat


FinishedSeat = Annotated[int, Depends(_finished_seat)]
