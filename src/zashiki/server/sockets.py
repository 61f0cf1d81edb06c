"""uvicorn's WebSocket protocol, made to let go of a peer that has stopped reading, and to write less often."""

import math
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

SECONDS_NOT_WORTH_WAITING = 0.1
MORE = "zashiki.more"
"""Marks a text message that can wait for the next, which follows at once. A write costs as much as playing a move."""


class StrictSockets(WebSocketsSansIOProtocol):
    _heard = -math.inf

    def data_received(self, data: bytes) -> None:
        self._heard = self.loop.time()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A peer that is talking needs no ping. One that talks and never reads is soon not listened to."""
        wait = self._heard + (self.ping_interval or 0) - self.loop.time()
        if wait > SECONDS_NOT_WORTH_WAITING:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    async def send(self, message: Any) -> None:
        if message.get(MORE) and self.conn.state is State.OPEN:
            self.conn.send_text(message["text"].encode())
        else:
            await super().send(message)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing waits for unsent bytes to go, which they never would.
        self.transport.abort()

    def handle_ping(self) -> None:
        # Answers to pings are the only writes that do not wait for the peer to read.
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.transport.abort()
