"""uvicorn's WebSocket protocol, made to let go of a peer that has stopped reading."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class StrictSockets(WebSocketsSansIOProtocol):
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
