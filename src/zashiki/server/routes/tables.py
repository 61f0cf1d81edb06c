"""Making, listing, opening and deleting tables."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from zashiki.server import dealing, frames, limits, passing, puzzles, store
from zashiki.server.link import Link
from zashiki.server.messages import Setup
from zashiki.server.model import Json
from zashiki.server.refusal import Refusal
from zashiki.server.services import OpenTable, Server, Visitor

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def create(setup: Setup, server: Server, visitor: Visitor) -> Json:
    if setup.shared and setup.daily:
        raise Refusal("invalid", "Anyone can work out the daily deal, so it is never used at an online table.")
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
    """A seat's token goes only to the visitor who holds it."""
    sitting = table.sitting
    view = sitting.game.view(None)
    return {
        "id": sitting.id,
        "game": view.game,
        "origin": sitting.origin,
        "daily": sitting.daily,
        "match_goes_on": sitting.match_goes_on,
        "solvable": view.players == 1 and puzzles.has_puzzles(view.game),
        "shared": sitting.sharing is not None,
        "started": sitting.started,
        "hints": sitting.allows_hints,
        "passing": passing.rule(view.game) if sitting.sharing else None,
        "seats": [
            {"name": seat.name, "bot": seat.bot, "token": seat.token if sitting.holds(visitor, number) else None}
            for number, seat in enumerate(sitting.seats)
        ],
        **frames.components(view.pack),
    }


@router.delete("/{table_id}", status_code=204)
async def delete(table_id: str, server: Server, visitor: Visitor) -> None:
    await server.tables.leave(table_id, visitor)


@router.post("/{table_id}/next")
async def next_game(table: OpenTable, server: Server, visitor: Visitor) -> Json:
    successor, sitting = await table.next_game(visitor), table.sitting
    if sitting.sharing:  # for a device that has come since the successor was dealt
        seat = sitting.guests.get(visitor)
        key = sitting.sharing.invitation if seat is None else sitting.seats[seat].token
        try:
            await server.tables.open(successor, visitor)
        except Refusal:
            await server.tables.join(successor, visitor, key)
    return {"id": successor}


@router.websocket("/{table_id}/socket")
async def link(socket: WebSocket, table_id: str, server: Server, visitor: Visitor) -> None:
    await socket.accept()
    server.sockets += 1
    try:
        server.rates.spend(socket)
        if server.sockets > limits.SOCKETS:
            raise Refusal("busy", "The server has as many players as it can take. Try again later.")
        table = await server.tables.open(table_id, visitor)
        if table.presence.sockets[visitor] >= limits.SOCKETS_A_VISITOR:
            raise Refusal("too_many", "This table is open in too many tabs. Close some, then try again.")
        await Link(socket, table, server).serve()
    except Refusal as refusal:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_json({"type": "closed", **refusal.to_data()})
            await socket.close()
    finally:
        server.sockets -= 1
