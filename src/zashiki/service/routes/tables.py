"""Making, listing, opening and deleting tables."""

import contextlib
import dataclasses

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect

from zashiki.games import registry
from zashiki.service import daily_deals
from zashiki.service.model import auto_pass, dealing, frames, limits
from zashiki.service.model.messages import Setup
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.routes.dependencies import OpenTable, ThisCall
from zashiki.service.routes.socket_session import SocketSession
from zashiki.service.storage import table_queries

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def create(setup: Setup, call: ThisCall) -> Json:
    if setup.shared:
        call.service.require_network()
    if setup.shared and setup.daily:
        raise Refusal("invalid", "Anyone can work out the daily deal, so it is never used at an online table.")
    daily = await daily_deals.find(call.service, call.visitor, setup.game, setup.daily) if setup.daily else None
    state = await call.off_loop(dealing.from_setup, setup, call.visitor, daily)
    if state.daily:
        return {"id": await daily_deals.begin(call.service, state)}
    return {"id": await call.service.tables.add(state)}


@router.get("")
async def listing(call: ThisCall, finished: bool = False, before: str | None = None) -> Json:
    tables = await call.query(table_queries.listing, not finished, before)
    return {"tables": tables, "more": len(tables) == limits.TABLES_IN_A_LIST}


@router.get("/{table_id}")
async def describe(table: OpenTable, call: ThisCall) -> Response:
    state = table.state
    return await call.json(lambda: _description(state, call.visitor))


def _description(state: TableState, visitor: str) -> Json:
    """A seat's token goes only to the visitor who holds it."""
    view = state.game.view(None)
    return {
        "id": state.id,
        "game": view.game,
        "origin": state.origin,
        "built_in": state.built_in_pack and state.built_in_pack.name,
        "daily": state.daily,
        **{key: state.summary()[key] for key in ("options", "match")},
        "result": state.result and dataclasses.asdict(state.result),
        "resigned": state.resigned,
        "rating": state.rating,
        "match_goes_on": state.match_goes_on,
        "solvable": view.players == 1 and registry.get(view.game).hindsight() is not None,
        "shared": state.sharing is not None,
        "started": state.started,
        "hints": state.allows_hints,
        "take_backs": state.allows_take_backs,
        "pace": state.pace,
        "passing": auto_pass.rule(view.game) if state.sharing else None,
        "seats": [
            {"name": seat.name, "bot": seat.bot, "token": seat.token if state.holds(visitor, number) else None}
            for number, seat in enumerate(state.seats)
        ],
        **frames.components(view.pack),
    }


@router.delete("/{table_id}", status_code=204)
async def delete(table_id: str, call: ThisCall) -> None:
    await call.service.tables.leave(table_id, call.visitor)


@router.post("/{table_id}/next")
async def next_game(table: OpenTable, call: ThisCall) -> Json:
    return {"id": await call.service.tables.next_game(table, call.visitor)}


@router.websocket("/{table_id}/socket")
async def link(socket: WebSocket, table_id: str, call: ThisCall) -> None:
    await socket.accept()
    call.service.sockets += 1
    try:
        call.charge()
        if call.service.sockets > limits.SOCKETS:
            raise Refusal("busy", "The server has as many players as it can take. Try again later.")
        table = await call.service.tables.open(table_id, call.visitor)
        if table.presence.sockets[call.visitor] >= limits.SOCKETS_A_VISITOR:
            raise Refusal("too_many", "This table is open in too many tabs. Close some, then try again.")
        await SocketSession(socket, table, call).serve()
    except Refusal as refusal:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_json({"type": "closed", **refusal.to_data()})
            await socket.close()
    finally:
        call.service.sockets -= 1
