"""The application, and running it."""

import asyncio
import contextlib
import mimetypes
import socket
from collections.abc import AsyncIterator, Collection
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from zashiki.server import jobs, limits
from zashiki.server.database import Database
from zashiki.server.folder import DataFolder
from zashiki.server.guards import Guards, refusal_response
from zashiki.server.messages import malformed
from zashiki.server.refusal import Refusal
from zashiki.server.routes import coach, games, records, tables
from zashiki.server.services import Services

PACKAGE = Path(__file__).parent.parent
SCREENS = ("/", "/history", "/games/{rest:path}", "/tables/{rest:path}")

# Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
for _kind, _suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_kind, _suffix)


def create_app(database: Database, host_names: Collection[str] = ()) -> FastAPI:
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.services = Services(database)
    app.add_middleware(Guards, host_names=host_names)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for routes in (games, tables, records, coach):
        app.include_router(routes.router)
    for screen in SCREENS:
        app.add_route(screen, _page)
    for folder in ("web", "art"):
        app.mount(f"/{folder}", StaticFiles(directory=PACKAGE / folder))
    return app


def run(folder: DataFolder, listener: socket.socket, host_names: Collection[str]) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(
        create_app(folder.database, host_names),
        log_level="warning",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    with contextlib.closing(folder), contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    warming = asyncio.create_task(services.workers.run(jobs.warm_up))
    yield
    warming.cancel()
    services.close()


async def _page(_: Request) -> Response:
    return FileResponse(PACKAGE / "web" / "index.html")


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refusal_response(error)
    if isinstance(error, RequestValidationError):
        return refusal_response(malformed(error.errors()))
    assert isinstance(error, HTTPException)
    return refusal_response(Refusal("missing" if error.status_code == 404 else "invalid", f"{error.detail}."))
