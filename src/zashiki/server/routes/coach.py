"""Hints during a game; a review and a solution after it."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from zashiki.server import frames, jobs
from zashiki.server.messages import FromSeat
from zashiki.server.model import Json
from zashiki.server.puzzles import has_puzzles
from zashiki.server.refusal import Refusal
from zashiki.server.services import Finished, FinishedSeat, OpenTable, Server, Visitor

router = APIRouter(prefix="/api/tables/{table_id}")

SECONDS_BETWEEN_REPORTS = 0.4


@router.post("/hint")
async def hint(asker: FromSeat, table: OpenTable, server: Server, visitor: Visitor) -> Json:
    if not table.sitting.allows_hints:
        raise Refusal("forbidden", "The host has not allowed hints at this table.")
    seat = table.seat_of(asker.token, visitor)
    table.require_revision(seat, asker.revision)
    view = table.sitting.game.view(seat)
    if not view.legal_moves:
        raise Refusal("illegal", "There is nothing to advise on until it is your turn.")
    advice = await server.thinking.ask(visitor, jobs.hint, view)
    await table.mark_hint(seat, asker.revision)
    return advice


@router.get("/seats/{seat}/review")
async def review(sitting: Finished, seat: FinishedSeat, server: Server) -> JSONResponse:
    """Answers 202 with its progress until it is ready."""
    key = ("review", sitting.id, seat)
    found = await server.studies.ask(key, jobs.review, sitting.game, seat, patience=SECONDS_BETWEEN_REPORTS)
    return JSONResponse(found) if found else JSONResponse({"progress": server.studies.progress(key)}, 202)


@router.get("/solution")
async def solution(sitting: Finished, server: Server) -> JSONResponse:
    """As a review is answered. It comes with a frame for every position on the way to the win."""
    game = sitting.game
    if game.players > 1 or not has_puzzles(game.name):
        raise Refusal("missing", "This kind of game has no solution to show.")
    key = ("solution", sitting.id)
    found = await server.studies.ask(key, jobs.solution, game, patience=SECONDS_BETWEEN_REPORTS)
    if not found:
        return JSONResponse({"progress": server.studies.progress(key)}, 202)
    line = game.after(0)
    positions = [frames.frame(line.view(0))]
    for move in found["moves"]:
        line.play(0, move)
        positions.append(frames.frame(line.view(0)))
    return JSONResponse({**found, "positions": positions})
