"""Making, listing, opening and deleting tables."""

import asyncio

from fastapi import APIRouter, WebSocket

from zashiki.server import dealing, frames, limits, puzzles, store
from zashiki.server.link import Link
from zashiki.server.messages import Setup
from zashiki.server.model import Json
from zashiki.server.refusal import Refusal
from zashiki.server.services import OpenTable, Server, Visitor

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def create(setup: Setup, server: Server, visitor: Visitor) -> Json:
    daily = await puzzles.daily(server.studies, setup.game, setup.daily) if setup.daily else None
    sitting = await asyncio.to_thread(dealing.from_setup, setup, visitor, daily)
    begun = sitting.daily and await server.database.run(store.open_daily, visitor, setup.game, sitting.daily)
    return {"id": begun or await server.tables.add(sitting)}


@router.get("")
async def listing(server: Server, visitor: Visitor, finished: bool = False, before: str | None = None) -> Json:
    tables = await server.database.run(store.listing, visitor, not finished, before)
    return {"tables": tables, "more": len(tables) == limits.TABLES_IN_A_LIST}


@router.get("/{table_id}")
async def describe(table: OpenTable, visitor: Visitor) -> Json:
    """What does not change during a game. A seat's token goes only to the visitor who holds it."""
    sitting = table.sitting
    view = sitting.game.view(None)
    return {
        "id": sitting.id,
        "game": view.game,
        "origin": sitting.origin,
        "daily": sitting.daily,
        "match_goes_on": sitting.match_goes_on,
        "solvable": view.players == 1 and puzzles.has_puzzles(view.game),
        "seats": [
            {"name": seat.name, "bot": seat.bot, "token": seat.token if seat.visitor == visitor else None}
            for seat in sitting.seats
        ],
        **frames.components(view.pack),
    }


@router.delete("/{table_id}", status_code=204)
async def delete(table_id: str, server: Server, visitor: Visitor) -> None:
    await server.tables.delete(table_id, visitor)


@router.post("/{table_id}/next")
async def next_game(table: OpenTable) -> Json:
    return {"id": await table.next_game()}


@router.websocket("/{table_id}/socket")
async def link(socket: WebSocket, table_id: str, server: Server, visitor: Visitor) -> None:
    await socket.accept()
    try:
        table = await server.tables.open(table_id, visitor)
    except Refusal as refusal:
        await socket.send_json({"type": "closed", **refusal.to_data()})
        await socket.close()
    else:
        await Link(socket, table).serve()
