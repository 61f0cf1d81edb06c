"""Whole games: download, upload, stepping through, and taking one up again."""

import asyncio
from itertools import pairwise

from fastapi import APIRouter
from fastapi.responses import JSONResponse, Response

from zashiki.core.record import to_text
from zashiki.server import dealing, frames
from zashiki.server.messages import Retry
from zashiki.server.model import Json
from zashiki.server.refusal import Refusal
from zashiki.server.services import Finished, FinishedSeat, Server, Visitor

router = APIRouter(prefix="/api")


@router.post("/records", status_code=201)
async def upload(record: Json, server: Server, visitor: Visitor) -> Json:
    sitting = await asyncio.to_thread(dealing.from_record, record, visitor)
    return {"id": await server.tables.add(sitting)}


@router.get("/tables/{table_id}/record")
async def download(sitting: Finished) -> Response:
    disposition = f'attachment; filename="{sitting.game.name}-{sitting.id[:8]}.json"'
    text = to_text(sitting.record())
    return Response(text, media_type="application/json", headers={"Content-Disposition": disposition})


@router.get("/tables/{table_id}/seats/{seat}/positions")
async def positions(sitting: Finished, seat: FinishedSeat) -> list[int]:
    """Where stepping through should stop: after each of the seat's moves, and after each run of a rival's."""
    movers = [mover for mover, _ in sitting.game.moves]
    pairs = enumerate(pairwise([*movers, None]), 1)
    return [0, *(count for count, (mover, following) in pairs if mover == seat or mover != following)]


@router.get("/tables/{table_id}/seats/{seat}/positions/{moves}")
async def position(sitting: Finished, seat: FinishedSeat, moves: int) -> JSONResponse:
    """What the seat saw after that many moves of the game."""
    if not 0 <= moves <= len(sitting.game.moves):
        raise Refusal("missing", "The game has no such position.")
    return JSONResponse(frames.frame(sitting.game.after(moves).view(seat)))


@router.post("/tables/{table_id}/retry", status_code=201)
async def retry(sitting: Finished, point: Retry, server: Server, visitor: Visitor) -> Json:
    return {"id": await server.tables.add(dealing.from_retry(sitting, point, visitor))}
