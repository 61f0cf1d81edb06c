"""A host for the service inside the test's own process, with no sockets, guards or worker processes."""

import asyncio
import logging.handlers
import pickle
import queue
import secrets
import sqlite3
import threading
from contextlib import closing

import httpx
from starlette.requests import HTTPConnection

from tests.server.process import PATIENCE, until
from zashiki.server.folder import DATABASE
from zashiki.server.guards import COOKIE, visitor_of
from zashiki.service.app import create_app
from zashiki.service.host import GuestAddress, Host
from zashiki.service.service import Service
from zashiki.sqlite import SqliteStorage


class ThreadJobs:
    """Pickles what a worker would need pickled. A cancelled job stops when it next reports progress."""

    async def run(self, _lane, job, *args, progress=None):
        stopped = threading.Event()

        def report(share):
            if stopped.is_set():
                raise InterruptedError
            progress(share)

        def work():
            function, arguments = pickle.loads(pickle.dumps((job, args)))
            return pickle.loads(pickle.dumps(function(*arguments, **({"progress": report} if progress else {}))))

        try:
            return await asyncio.to_thread(work)
        finally:
            stopped.set()


class PausedJobs(ThreadJobs):
    """Holds the jobs of one lane until `resume`. `held` lists the names of those that it holds now."""

    def __init__(self, lane="bots"):
        self._resumed, self.held, self._lane = asyncio.Event(), [], lane

    def resume(self, host):
        host.loop.call_soon_threadsafe(self._resumed.set)

    async def run(self, lane, job, *args, progress=None):
        if lane == self._lane:
            self.held.append(job.__name__)
            try:
                await self._resumed.wait()
            finally:
                self.held.remove(job.__name__)
        return await super().run(lane, job, *args, progress=progress)


class OpenNetwork:
    def charge(self, _connection, _requests):
        """There is no rate limit."""

    def guest_address(self, connection):
        return GuestAddress(str(connection.base_url), "machine")


class FillableStorage(SqliteStorage):
    """It does not wait for the disk, and refuses every write while `is_full`."""

    PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
    is_full = False

    async def commit(self):
        if self.is_full:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorname = "SQLITE_FULL"
            raise error
        await super().commit()


class InProcessHost:
    """Use it in a `with`, as `tests.server.process.Server`. `settings` replace the fields of its `Host`."""

    url = "http://127.0.0.1"
    hang_up_when = None
    """If it is set, clients disconnect once this function is true, and do not wait for their answers."""

    def __init__(self, data, **settings):
        self.data = data
        self._settings = {"jobs": ThreadJobs(), "network": OpenNetwork(), "off_loop": asyncio.to_thread} | settings
        self._log = logging.handlers.BufferingHandler(capacity=10_000)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.data.mkdir(exist_ok=True)
        logging.getLogger("zashiki").addHandler(self._log)
        started = threading.Event()
        self.thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self.thread.start()
        assert started.wait(PATIENCE)

    def stop(self):
        self.loop.call_soon_threadsafe(self._stopping.set)
        self.thread.join(PATIENCE)
        logging.getLogger("zashiki").removeHandler(self._log)

    def errors(self):
        """All that the service has logged."""
        return "\n".join(map(self._log.format, self._log.buffer))

    def transport(self):
        """For an httpx client, which may close it."""
        return httpx.MockTransport(self._respond)

    def connect(self, path, headers):
        return _Socket(self, path, headers)

    def spawn(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop)

    async def app(self, scope, receive, send):
        cookie = HTTPConnection(scope).cookies.get(COOKIE, "")
        body = [await receive()] if self.hang_up_when else None

        async def hang_up():
            if body:
                return body.pop() | {"more_body": False}
            await asyncio.to_thread(until, self.hang_up_when)
            return {"type": "http.disconnect"}

        await self._app(scope | {"state": {"visitor": visitor_of(cookie)}}, hang_up if body else receive, send)

    async def _serve(self, started):
        self.loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        storage = self.storage = FillableStorage(self.data / DATABASE)
        service = Service(Host(storage, **self._settings))
        self._app = create_app(service)
        with closing(storage), closing(service):
            started.set()
            await self._stopping.wait()

    def _respond(self, request):
        cookie = request.headers.setdefault("Cookie", f"{COOKIE}={secrets.token_urlsafe(24)}")

        async def ask():
            response = await httpx.ASGITransport(self.app).handle_async_request(request)
            headers = [*response.headers.items(), ("Set-Cookie", f"{cookie}; Path=/")]
            return httpx.Response(response.status_code, headers=headers, content=await response.aread())

        return self.spawn(ask()).result(PATIENCE)


class _Socket:
    """The part of a `websockets` client that tests use."""

    def __init__(self, host, path, headers):
        self._host, self._to_service, self._to_client = host, asyncio.Queue(), queue.Queue()
        encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
        scope = {"type": "websocket", "path": path, "query_string": b"", "headers": encoded}
        self._deliver({"type": "websocket.connect"})
        self._serving = host.spawn(host.app(scope, self._to_service.get, self._relay))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def send(self, data):
        self._deliver({"type": "websocket.receive", "text" if isinstance(data, str) else "bytes": data})

    def recv(self, timeout=PATIENCE):
        return self._to_client.get(timeout=timeout)

    def close(self):
        if not self._serving.done():
            self._deliver({"type": "websocket.disconnect", "code": 1000})
        if not self._serving.cancelled():
            self._serving.result(PATIENCE)

    def _deliver(self, message):
        self._host.loop.call_soon_threadsafe(self._to_service.put_nowait, message)

    async def _relay(self, message):
        if message["type"] == "websocket.send":
            self._to_client.put(message["text"])
        elif message["type"] == "websocket.close":
            self._to_service.put_nowait({"type": "websocket.disconnect", "code": message["code"]})
