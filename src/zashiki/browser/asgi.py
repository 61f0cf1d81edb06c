"""Calls the service's ASGI application directly, in place of an HTTP server."""

import asyncio
import json
import logging
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zashiki.service.model.refusal import Refusal

log = logging.getLogger(__name__)

VISITOR = "browser"
"""All that a browser stores belongs to one visitor."""

_DISCONNECT = {"type": "websocket.disconnect", "code": 1000}


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def _scope(kind: str, target: str) -> Scope:
    path, _, query = target.partition("?")
    return {"type": kind, "path": unquote(path), "query_string": query.encode(), "state": {"visitor": VISITOR}}


async def _run(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    try:
        await app(scope, receive, send)
    except Exception:  # Starlette has answered with a 500, and raises so that the cause can be logged.
        log.exception("%s failed.", scope["path"])


async def request(app: ASGIApp, method: str, target: str, content_type: str, body: bytes) -> Answer:
    """`target` is a path, with any query."""
    received: asyncio.Queue[Message] = asyncio.Queue()
    received.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    headers = [(b"content-type", content_type.encode()), (b"content-length", b"%d" % len(body))]
    await _run(app, {**_scope("http", target), "method": method, "headers": headers}, received.get, send)
    start, *parts = sent
    answered = [(name.decode(), value.decode()) for name, value in start["headers"]]
    return Answer(start["status"], answered, b"".join(part.get("body", b"") for part in parts))


async def refuse_socket(refusal: Refusal, send: Send) -> None:
    await send({"type": "websocket.send", "text": json.dumps({"type": "closed", **refusal.to_data()})})


class Socket:
    """One WebSocket connection. `deliver` gets each message from the service, and None if the service hangs up."""

    def __init__(self, app: ASGIApp, target: str, deliver: Callable[[str | None], None]) -> None:
        self._deliver = deliver
        self._received: asyncio.Queue[Message] = asyncio.Queue()
        self._received.put_nowait({"type": "websocket.connect"})
        scope = {**_scope("websocket", target), "headers": []}
        self._session = asyncio.ensure_future(_run(app, scope, self._received.get, self._relay))
        self._session.add_done_callback(lambda _: self._deliver(None))

    def send(self, text: str) -> None:
        self._received.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._deliver = lambda _: None
        self._received.put_nowait(_DISCONNECT)

    async def _relay(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._deliver(message["text"])
        elif message["type"] == "websocket.close":
            self._received.put_nowait(_DISCONNECT)
