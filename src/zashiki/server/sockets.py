"""uvicorn's WebSocket protocol, made to let go of a peer that has stopped reading, and to write less often."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

MORE = "zashiki.more"
"""Marks a text message that can wait for the next, which follows at once. A write costs as much as playing a move."""


class StrictSockets(WebSocketsSansIOProtocol):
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
