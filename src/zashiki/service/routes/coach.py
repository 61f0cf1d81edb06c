"""Hints during a game; a review and a solution after it."""

from itertools import pairwise

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

import zashiki
from zashiki.core.game import Game
from zashiki.games import registry
from zashiki.service import daily_deals
from zashiki.service.jobs import game_jobs, puzzle_jobs
from zashiki.service.jobs.cancelling import unless
from zashiki.service.model import frames
from zashiki.service.model.messages import FromSeat
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.routes import puzzles
from zashiki.service.routes.dependencies import Call, Finished, FinishedSeat, OpenTable, ThisCall
from zashiki.service.storage import puzzle_queries

router = APIRouter(prefix="/api/tables/{table_id}")

SECONDS_BETWEEN_REPORTS = 0.4
"""How long a request waits for a review or solution before it answers with the progress."""


@router.post("/hint")
async def hint(request: FromSeat, table: OpenTable, call: ThisCall) -> Json:
    if not table.state.allows_hints:
        why = "The host has not allowed hints at this table." if table.state.sharing else "A rated game has no hints."
        raise Refusal("forbidden", why)
    seat = table.seat_of(request.token, call.visitor)
    table.require_revision(seat, request.revision)
    if table.state.is_conceded or table.state.seats[seat].resigned:
        raise Refusal("illegal", "There is nothing to advise on after a resignation.")
    view = await table.compute(table.state.game.view, seat)
    if not view.legal_moves:
        raise Refusal("illegal", "There is nothing to advise on until it is your turn.")
    advice = await unless(table.moved_on(seat, request.revision), call.in_worker(game_jobs.hint, view))
    await table.mark_hint(seat, request.revision)
    await daily_deals.note_coaching(call.service, table.state)
    return advice


@router.get("/seats/{seat}/review")
async def review(state: Finished, seat: FinishedSeat, call: ThisCall) -> JSONResponse:
    """Answers 202 with its progress, and the review so far, until it is ready."""
    found, progress = await _reviewed(state, seat, call)
    if progress is None:
        return JSONResponse(found["review"])
    return JSONResponse({"progress": progress, "so_far": found["review"]}, 202)


@router.get("/seats/{seat}/review/{kind}/{at}")
async def moment(state: Finished, seat: FinishedSeat, kind: str, at: int, call: ThisCall) -> Response:
    """One moment of the review, with the frames of its lines. Answers 202 until the review has found it."""
    found, progress = await _reviewed(state, seat, call)
    records = found["lines"].get(f"{kind}/{at}")
    if not records and progress is not None:
        return JSONResponse({"progress": progress}, 202)
    if not records:
        raise Refusal("missing", "The review has no such moment to show.")
    whole = found["review"]
    (shown,) = (each for each in whole["moments"] + whole["praise"] if (each["kind"], each["at"]) == (kind, at))

    def answer() -> Json:
        choices = zip(records, (shown["played"], shown["better"]), strict=False)
        lines = [_line(state.game.record() | record, seat, at, len(choice)) for record, choice in choices]
        return {"measure": whole["measure"], "moment": shown, "lines": lines}

    return await call.json(answer)


@router.get("/seats/{seat}/puzzles")
async def own_puzzles(state: Finished, seat: FinishedSeat, call: ThisCall) -> JSONResponse:
    """Keeps the review's costly choices that make puzzles, if the seat is the visitor's. Answers 202 as a review does.

    Each of the `puzzles` has its `id`, and the move count `at`. It is `full` if there was no room for one.
    """
    if not state.holds(call.visitor, seat):
        return JSONResponse({"puzzles": [], "full": False})
    # This also notes the coaching, for a daily deal: a puzzle shows no move that its review has not.
    review, progress = await _reviewed(state, seat, call)
    if progress is not None:
        return JSONResponse({"progress": 0, "so_far": None}, 202)
    mistakes = [each for each in review["review"]["moments"] if each["kind"] == "mistake"]
    jobs, key = call.service.long_jobs, (state.id, "puzzles", seat)
    job = puzzle_jobs.from_mistakes, state.game, seat, mistakes
    found = await jobs.ask(call.visitor, key, *job, wait=SECONDS_BETWEEN_REPORTS) if mistakes else {"puzzles": []}
    progress = None if found else jobs.progress(key)
    kept: Json = {"puzzles": [], "full": False}
    for each in (found or jobs.so_far(key) or {"puzzles": []})["puzzles"]:
        if len(each["json"]) > puzzle_queries.OWN_BYTES:
            continue
        if await call.query(puzzle_queries.add_own, state.game.name, each["id"], each["json"], puzzles.now()):
            kept["puzzles"].append({"id": each["id"], "at": each["at"]})
        else:
            kept["full"] = True
    return JSONResponse(kept) if progress is None else JSONResponse({"progress": progress, "so_far": kept}, 202)


async def _reviewed(state: TableState, seat: int, call: Call) -> tuple[Json, float | None]:
    """What the review's job has found, and its progress if it has not ended."""
    jobs, key = call.service.long_jobs, (state.id, "review", seat)
    found = await jobs.ask(call.visitor, key, game_jobs.review, state.game, seat, wait=SECONDS_BETWEEN_REPORTS)
    progress = None if found else jobs.progress(key)
    found = found or jobs.so_far(key) or {"review": None, "lines": {}}
    if found["lines"]:
        await daily_deals.note_coaching(call.service, state)
    return found, progress


def _line(record: Json, seat: int, at: int, choice: int) -> list[Json]:
    """Frames from move `at` on, each without the steps of the one before. The first `choice` moves are one step."""
    line = zashiki.load_game(record)
    stops = frames.stops([mover for mover, _ in line.moves], seat)
    views = [line.after(count).view(seat) for count in (at, *(stop for stop in stops if stop >= at + max(choice, 1)))]
    return [frames.frame(views[0]), *(frames.frame(view, before.history) for before, view in pairwise(views))]


@router.get("/solution")
async def solution(state: Finished, call: ThisCall) -> Response:
    """Answers 202 as a review does. The solution comes with a frame for every position on the way to the win."""
    game = state.game
    if game.players > 1 or not registry.get(game.name).hindsight():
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
