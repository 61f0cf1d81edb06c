"""The service with the page's files and the guards, and running it on uvicorn."""

import asyncio
import contextlib
import gc
import mimetypes
import os
import socket
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import orjson
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic_core import to_jsonable_python

from zashiki.bots.entrants import Entrant
from zashiki.server import expiry, keys, limits
from zashiki.server.access import AccessCode, RequireAccess
from zashiki.server.address import Addresses
from zashiki.server.folder import DataFolder
from zashiki.server.guards import FILES, Guards
from zashiki.server.health import Health
from zashiki.server.network import ServerNetwork
from zashiki.server.process_pool import ProcessPool
from zashiki.server.push import routes as push_routes
from zashiki.server.push.sender import Sender
from zashiki.server.push.turns import TurnNotifier
from zashiki.server.quota import QuotaStorage
from zashiki.server.sockets import StallGuard
from zashiki.service.app import create_app
from zashiki.service.host import Host
from zashiki.service.model import limits as service_limits
from zashiki.service.service import Service

PACKAGE = Path(__file__).parent.parent
_SECTIONS = ("packs", "games", "tables", "join", "friend")
SCREENS = ("/", "/history", "/packs", "/friend", *(f"/{part}/{{rest:path}}" for part in _SECTIONS))

# Windows takes MIME types from its registry, where they are often wrong, and a browser then refuses the modules.
for _kind, _suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_kind, _suffix)


def encode(value: object) -> bytes:
    """The same JSON as `json_codec.encode`. orjson is several times as quick with a frame's many small dataclasses."""
    return orjson.dumps(value, default=to_jsonable_python, option=orjson.OPT_NON_STR_KEYS)


@dataclass(frozen=True)
class Settings:
    """What the owner chose."""

    addresses: Addresses
    own_bots: Mapping[str, Entrant]
    access_code: str | None
    quota: int | None
    """In bytes."""
    expiry_days: int | None


class Server(uvicorn.Server):
    """Runs the service's work in the background for as long as it serves."""

    def __init__(self, config: uvicorn.Config, service: Service, expiry_days: int | None) -> None:
        super().__init__(config)
        self._service = service
        self._expiry_days = expiry_days

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._service.tables.uptime.start()
        await super().startup(sockets)
        if self._expiry_days:
            self._expiring = asyncio.create_task(expiry.keep_expiring(self._service, self._expiry_days))


def run(folder: DataFolder, listener: socket.socket, settings: Settings) -> None:
    """Serves until interrupted."""
    database, code = folder.database, settings.access_code
    access = AccessCode(code, keys.load_now(database, "access")) if code else None
    workers_per_visitor = min(os.cpu_count() or 1, limits.WORKERS)
    pool, network = (
        ProcessPool(workers_per_visitor + 1),
        ServerNetwork(settings.addresses, access.key if access else None),
    )
    storage = database if settings.quota is None else QuotaStorage(database, settings.quota)
    service = Service(Host(storage, pool, workers_per_visitor, network, asyncio.to_thread, encode, settings.own_bots))
    config = uvicorn.Config(
        _app(service, network, access),
        # On Windows, asyncio's own loop stops listening for good if a connection is reset while it is accepted.
        loop="winloop:new_event_loop" if sys.platform == "win32" else "auto",
        lifespan="off",
        log_level="warning",
        ws=StallGuard,
        ws_ping_interval=limits.SECONDS_BETWEEN_PINGS,
        ws_ping_timeout=limits.SECONDS_TO_ANSWER_A_PING,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    sys.setswitchinterval(0.001)  # The event loop should not wait long for another thread to give up the GIL.
    gc.freeze()  # The garbage collector then skips start-up objects.
    # A full collection holds up every table for about 1 ms a table, so it comes only after some 4 million new objects.
    gc.set_threshold(700, 0, 3_000)
    allow_open_files()
    with contextlib.closing(folder), contextlib.closing(pool), contextlib.suppress(KeyboardInterrupt):
        Server(config, service, settings.expiry_days).run([listener])


def _app(service: Service, network: ServerNetwork, access: AccessCode | None) -> FastAPI:
    """A request meets the middleware in the reverse of the order here."""
    app = create_app(service)
    sender = Sender(service.storage, network.addresses.public_url)
    service.tables.on_turn.append(TurnNotifier(service.storage, sender).turn_came)
    app.include_router(push_routes.router(sender))
    if access:
        app.include_router(access.router())
        app.add_middleware(RequireAccess, key=access.key)
    app.add_middleware(Guards, network=network)
    app.add_middleware(Health, storage=service.storage)
    for screen in SCREENS:
        app.add_route(screen, _page)
    for path in FILES:
        app.mount(path, StaticFiles(directory=PACKAGE / path.lstrip("/")))
    return app


def allow_open_files() -> None:
    """Raises the limit on open files. Each socket counts as one, and some systems start with a limit of 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * service_limits.SOCKETS if hard == resource.RLIM_INFINITY else min(2 * service_limits.SOCKETS, hard)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _page(_: Request) -> Response:
    return FileResponse(PACKAGE / "web" / "index.html")
