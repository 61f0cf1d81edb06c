"""What the page talks to in place of a server.

Each tab runs its own service on the same saved file. A save succeeds only on top of the version that the tab last read,
and a tab that finds a newer version starts its service afresh from it. So tabs cannot fork the data, and one that the
browser has frozen holds up no other.
"""

import asyncio
from collections.abc import Callable

from starlette.types import ASGIApp, Receive, Scope, Send

from zashiki.browser import asgi
from zashiki.browser.jobs import JobWorker, JsBytes, WorkerPool
from zashiki.browser.storage import BrowserStorage, SavedFile, checked
from zashiki.service.app import create_app, refusal_response
from zashiki.service.host import Host
from zashiki.service.model.refusal import Refusal
from zashiki.service.service import Service
from zashiki.sqlite import DataError, NewerDataError

SECONDS_BEFORE_WARM_UP = 1.5
"""Starting the bots' worker at once would take a core from the first screen's requests."""


class BrowserHost:
    def __init__(self, file: SavedFile, start_worker: Callable[[], JobWorker], on_restart: Callable[[], None]) -> None:
        """`on_restart` must connect every socket again, since their tables have been closed."""
        self._file = file
        self._jobs = WorkerPool(start_worker)
        self._on_restart = on_restart
        self._running: tuple[BrowserStorage, Service, ASGIApp] | None = None
        self._refreshing = asyncio.Lock()

    async def request(self, method: str, target: str, content_type: str, body: JsBytes) -> asgi.Answer:
        app: ASGIApp
        try:
            app = await self._current_app()
        except Refusal as refusal:
            app = refusal_response(refusal)
        return await asgi.request(app, method, target, content_type, body.to_bytes())

    def connect(self, target: str, deliver: Callable[[str | None], None]) -> asgi.Socket:
        return asgi.Socket(self._serve_socket, target, deliver)

    async def refresh(self) -> None:
        """Takes in what other tabs have saved. A failure is reported by the next request or move."""
        try:
            await self._current_app()
        except Refusal:
            return

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            app = await self._current_app()
        except Refusal as refusal:
            await asgi.refuse_socket(refusal, send)
        else:
            await app(scope, receive, send)

    async def _current_app(self) -> ASGIApp:
        async with self._refreshing:
            version = checked(await self._file.refresh())
            if self._running and version > self._running[0].version:
                (storage, service, _), self._running = self._running, None
                self._on_restart()
                service.close()
                storage.close()
            self._running = self._running or self._start(version)
            return self._running[2]

    def _start(self, version: int) -> tuple[BrowserStorage, Service, ASGIApp]:
        try:
            storage = BrowserStorage(self._file, version)
        except NewerDataError as error:
            raise Refusal("storage", "A newer Zashiki has saved your games. Reload the page to use it.") from error
        except DataError as error:
            raise Refusal("damaged", "The games that this browser has stored are damaged.") from error
        service = Service(Host(storage, self._jobs))
        asyncio.get_running_loop().call_later(SECONDS_BEFORE_WARM_UP, service.warm_up)
        return storage, service, create_app(service)
