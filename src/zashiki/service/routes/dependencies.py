"""What routes ask for by annotating a parameter. All are async, since FastAPI would run the others in a thread."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from zashiki.service.jobs.cancelling import unless
from zashiki.service.jobs.fair_queue import FairQueue
from zashiki.service.jobs.offloader import Args, T
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import TableState
from zashiki.service.service import Service
from zashiki.service.tables.live_table import LiveTable


async def _service(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


async def _visitor(connection: HTTPConnection) -> str:
    visitor: str = connection.state.visitor
    return visitor


CurrentService = Annotated[Service, Depends(_service)]
Visitor = Annotated[str, Depends(_visitor)]


@dataclass(frozen=True)
class _SlowWork:
    """Does a request's slow work without holding up other visitors."""

    request: Request
    service: Service
    visitor: str

    async def in_worker(self, queue: FairQueue, job: Callable[..., T], *args: object) -> T:
        """Runs a job, and stops it if the client hangs up."""
        return await unless(self._hung_up(), queue.ask(self.visitor, job, *args))

    async def off_loop(self, work: Callable[[*Args], T], *args: *Args) -> T:
        return await self.service.offloader.run(self.visitor, work, *args)

    async def json(self, make: Callable[[], object]) -> Response:
        """Makes a large answer and encodes it, off the event loop."""
        return Response(await self.off_loop(lambda: self.service.host.encode(make())), media_type="application/json")

    async def _hung_up(self) -> Refusal:
        await self.request.receive()  # After the body, ASGI sends only the disconnection.
        return Refusal("stale", "The request was abandoned.")


async def _slow_work(request: Request, service: CurrentService, visitor: Visitor) -> _SlowWork:
    await request.body()
    return _SlowWork(request, service, visitor)


SlowWork = Annotated[_SlowWork, Depends(_slow_work)]


async def _table(table_id: str, service: CurrentService, visitor: Visitor) -> LiveTable:
    return await service.tables.open(table_id, visitor)


OpenTable = Annotated[LiveTable, Depends(_table)]


async def _shared(table: OpenTable) -> LiveTable:
    if table.state.sharing is None:
        raise Refusal("illegal", "This is not an online table.")
    return table


SharedTable = Annotated[LiveTable, Depends(_shared)]


async def _finished(table: OpenTable) -> TableState:
    if table.state.game.result is None:
        raise Refusal("forbidden", "That would show the deal, so it has to wait until the game is over.")
    return table.state


Finished = Annotated[TableState, Depends(_finished)]
"""The state of a table whose game is over."""


async def _finished_seat(state: Finished, seat: int) -> int:
    if not 0 <= seat < len(state.seats):
        raise Refusal("missing", "The game has no such seat.")
    return seat


FinishedSeat = Annotated[int, Depends(_finished_seat)]
