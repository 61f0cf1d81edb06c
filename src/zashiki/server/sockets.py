"""Drops a WebSocket whose peer has stopped reading. uvicorn would buffer its pongs for ever, and never close it."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from zashiki.server import limits


class StallGuard(asyncio.Protocol):
    """Passes asyncio's callbacks on to uvicorn's protocol."""

    def __init__(self, **settings: Any) -> None:
        self._protocol = WebSocketsSansIOProtocol(**settings)
        self._deadline: asyncio.TimerHandle | None = None
        """Set while the peer is not taking what was written to it."""
        self._received_while_stalled = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=1, low=0)
        self._protocol.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self._received_while_stalled = self._received_while_stalled + len(data) if self._deadline else 0
        if self._received_while_stalled > limits.BODY_BYTES:
            self._transport.abort()
        else:
            self._protocol.data_received(data)
            if self._protocol.ping_timer:  # A peer that has just been heard from needs no ping yet.
                self._protocol.stop_keepalive()
                self._protocol.start_keepalive()

    def pause_writing(self) -> None:
        seconds = limits.SECONDS_BETWEEN_PINGS + limits.SECONDS_TO_ANSWER_A_PING
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._transport.abort)
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._cancel_deadline()
        self._protocol.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._cancel_deadline()
        self._protocol.connection_lost(error)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
