"""What routes ask for by annotating a parameter. All are async, since FastAPI would run the others in a thread."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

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


async def _finished_seat(state: Finished, seat: int) -> int:
    if not 0 <= seat < len(state.seats):
        raise Refusal("missing", "The game has no such seat.")
    return seat


FinishedSeat = Annotated[int, Depends(_finished_seat)]
