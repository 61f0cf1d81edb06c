"""The application, and running it."""

import contextlib
import mimetypes
import socket
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from zashiki.server import limits
from zashiki.server.address import Whereabouts
from zashiki.server.database import Database
from zashiki.server.folder import DataFolder
from zashiki.server.guards import FILES, Guards, refusal_response
from zashiki.server.messages import malformed
from zashiki.server.refusal import Refusal
from zashiki.server.routes import by_hand, coach, games, packs, records, sharing, tables
from zashiki.server.services import Services
from zashiki.server.sockets import StrictSockets
from zashiki.server.sweeper import Sweeper

PACKAGE = Path(__file__).parent.parent
SCREENS = (
    "/",
    "/history",
    "/packs",
    "/packs/{rest:path}",
    "/games/{rest:path}",
    "/tables/{rest:path}",
    "/join/{rest:path}",
)

# Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
for _kind, _suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_kind, _suffix)


def create_app(database: Database, whereabouts: Whereabouts) -> FastAPI:
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.services = services = Services(database, whereabouts)
    app.add_middleware(Guards, whereabouts=whereabouts, rates=services.rates)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for routes in (games, tables, sharing, records, coach, packs, by_hand):
        # `include_router` would analyse each route a second time, while the first request waits.
        app.router.routes += routes.router.routes
    for screen in SCREENS:
        app.add_route(screen, _page)
    for path in FILES:
        app.mount(path, StaticFiles(directory=PACKAGE / path.lstrip("/")))
    return app


def run(folder: DataFolder, listener: socket.socket, whereabouts: Whereabouts) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(
        create_app(folder.database, whereabouts),
        log_level="warning",
        ws=StrictSockets,
        ws_ping_interval=limits.SECONDS_BETWEEN_PINGS,
        ws_ping_timeout=limits.SECONDS_TO_ANSWER_A_PING,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    _tune_process()
    with contextlib.closing(folder), contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _tune_process() -> None:
    # A commit's thread should not wait long for the GIL.
    sys.setswitchinterval(0.001)
    Sweeper.take_charge()
    allow_open_files()


def allow_open_files() -> None:
    """Each socket is one, and some systems start a process with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard == resource.RLIM_INFINITY else min(2 * limits.SOCKETS, hard)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    yield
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
