"""The ASGI application, with the routes under /api."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from zashiki.service.model.messages import malformed
from zashiki.service.model.refusal import STATUS, Refusal
from zashiki.service.routes import (
    by_hand,
    coach,
    friends,
    games,
    in_play,
    packs,
    puzzles,
    records,
    sharing,
    tables,
    transfer,
)
from zashiki.service.service import Service


def create_app(service: Service) -> FastAPI:
    """Routes look up `app.state.service` for each connection, so a host may replace it."""
    app = FastAPI(openapi_url=None)
    app.state.service = service
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for routes in (games, tables, in_play, sharing, records, coach, puzzles, packs, by_hand, transfer, friends):
        # `include_router` would analyse each route a second time, while the first request waits.
        app.router.routes += routes.router.routes
    return app


def refusal_response(refusal: Refusal) -> JSONResponse:
    return JSONResponse(refusal.to_data(), STATUS[refusal.code])


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refusal_response(error)
    if isinstance(error, RequestValidationError):
        return refusal_response(malformed(error.errors()))
    assert isinstance(error, HTTPException)
    return refusal_response(Refusal("missing" if error.status_code == 404 else "invalid", f"{error.detail}."))
