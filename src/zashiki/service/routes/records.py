"""Whole games: upload, download, stepping through the positions, and retrying from one."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response

from zashiki.core.record import to_text
from zashiki.service.model import dealing, frames
from zashiki.service.model.messages import Player, Retry
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import Finished, FinishedSeat, ThisCall, download

router = APIRouter(prefix="/api")

Record = Annotated[Any, Body()]


@router.post("/records", status_code=201)
async def upload(record: Record, call: ThisCall, players: Annotated[list[Player] | None, Query()] = None) -> Json:
    """`players` says who plays each seat. Without it, people do."""
    return await call.add_table(dealing.from_record, record, players, call.visitor)


@router.post("/records/preview")
async def preview(record: Record, call: ThisCall) -> Json:
    """What the page needs to ask who plays each seat. Nothing is saved."""
    game = await call.off_loop(dealing.load_record, record)
    seats = [{"name": name, "bot": dealing.likely_level(name)} for name in game.names]
    return {"finished": game.result is not None, "seats": seats}


@router.get("/tables/{table_id}/record")
async def record_file(state: Finished, call: ThisCall) -> Response:
    text = await call.off_loop(lambda: to_text(state.record()))
    return download(text, "application/json", f"{state.game.name}-{state.id[:8]}.json")


@router.get("/tables/{table_id}/seats/{seat}/positions")
async def positions(state: Finished, seat: FinishedSeat) -> list[int]:
    """Where stepping through should stop: after each of the seat's moves, and after each run of a rival's."""
    return frames.stops([mover for mover, _ in state.game.moves], seat)


@router.get("/tables/{table_id}/seats/{seat}/positions/{moves}")
async def position(state: Finished, seat: FinishedSeat, moves: int, call: ThisCall) -> Response:
    """What the seat saw after that many moves of the game."""
    if not 0 <= moves <= len(state.game.moves):
        raise Refusal("missing", "The game has no such position.")
    return await call.json(lambda: frames.frame(state.game.after(moves).view(seat)))


@router.post("/tables/{table_id}/retry", status_code=201)
async def retry(state: Finished, point: Retry, call: ThisCall) -> Json:
    return await call.add_table(dealing.from_retry, state, point, call.visitor, call.service.host.own_bots)
