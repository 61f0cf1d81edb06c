"""Hints during a game; a review and a solution after it."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from zashiki.core.game import Game
from zashiki.games import registry
from zashiki.service import daily_deals
from zashiki.service.jobs import game_jobs
from zashiki.service.jobs.cancelling import unless
from zashiki.service.model import frames
from zashiki.service.model.messages import FromSeat
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import Finished, FinishedSeat, OpenTable, ThisCall

router = APIRouter(prefix="/api/tables/{table_id}")

SECONDS_BETWEEN_REPORTS = 0.4
"""How long a request waits for a review or solution before it answers with the progress."""


@router.post("/hint")
async def hint(request: FromSeat, table: OpenTable, call: ThisCall) -> Json:
    if not table.state.allows_hints:
        raise Refusal("forbidden", "The host has not allowed hints at this table.")
    seat = table.seat_of(request.token, call.visitor)
    table.require_revision(seat, request.revision)
    view = await table.compute(table.state.game.view, seat)
    if not view.legal_moves:
        raise Refusal("illegal", "There is nothing to advise on until it is your turn.")
    advice = await unless(table.moved_on(seat, request.revision), call.in_worker(game_jobs.hint, view))
    await table.mark_hint(seat, request.revision)
    await daily_deals.note_coaching(call.service, table.state)
    return advice


@router.get("/seats/{seat}/review")
async def review(state: Finished, seat: FinishedSeat, call: ThisCall) -> JSONResponse:
    """Answers 202 with its progress until it is ready."""
    key = (state.id, "review", seat)
    found = await call.service.long_jobs.ask(
        call.visitor, key, game_jobs.review, state.game, seat, wait=SECONDS_BETWEEN_REPORTS
    )
    if found and any(moment["better"] for moment in found["moments"]):
        await daily_deals.note_coaching(call.service, state)
    return JSONResponse(found) if found else JSONResponse({"progress": call.service.long_jobs.progress(key)}, 202)


@router.get("/solution")
async def solution(state: Finished, call: ThisCall) -> Response:
    """Answers 202 as a review does. The solution comes with a frame for every position on the way to the win."""
    game = state.game
    if game.players > 1 or not registry.get(game.name).puzzles():
        raise Refusal("missing", "This kind of game has no solution to show.")
    key = (state.id, "solution")
    found = await call.service.long_jobs.ask(call.visitor, key, game_jobs.solution, game, wait=SECONDS_BETWEEN_REPORTS)
    if not found:
        return JSONResponse({"progress": call.service.long_jobs.progress(key)}, 202)
    if found["moves"]:
        await daily_deals.note_coaching(call.service, state)
    return await call.json(lambda: {**found, "positions": _positions(game, found["moves"])})


def _positions(game: Game, moves: list[str]) -> list[Json]:
    line = game.after(0)
    positions = [frames.frame(line.view(0))]
    for move in moves:
        line.play(0, move)
        positions.append(frames.frame(line.view(0)))
    return positions
