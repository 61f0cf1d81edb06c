"""One page's link to one table: frames go out whenever the table changes, and moves come in."""

import asyncio
import contextlib
import logging

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.status import WS_1011_INTERNAL_ERROR
from starlette.websockets import WebSocketState

from zashiki.core.view import View
from zashiki.server import frames
from zashiki.server.messages import SOCKET_MESSAGE, Ping, Play, SocketMessage, Undo, Watch, malformed
from zashiki.server.model import Json, Sitting
from zashiki.server.refusal import Refusal
from zashiki.server.table import Table

log = logging.getLogger(__name__)


class Link:
    """It holds no queue: a page that reads slowly is sent the latest frame and misses those between."""

    def __init__(self, socket: WebSocket, table: Table) -> None:
        self._socket = socket
        self._table = table
        self._watching = False
        self._seat: int | None = None
        self._sent: tuple[Sitting, View] | None = None
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()

    async def serve(self) -> None:
        self._table.watchers.add(self._changed.set)
        pushing = asyncio.create_task(self._push())
        try:
            with contextlib.suppress(WebSocketDisconnect):
                while (received := await self._socket.receive())["type"] != "websocket.disconnect":
                    await self._answer(received.get("text"))
        finally:
            pushing.cancel()
            self._table.watchers.discard(self._changed.set)

    async def _push(self) -> None:
        try:
            while not self._table.closed:
                await self._changed.wait()
                self._changed.clear()
                await self._send_frame()
            await self._send({"type": "closed", **self._table.closed.to_data()})
        except WebSocketDisconnect:
            pass
        except Exception:
            # A page that would get no more frames must not believe that it is up to date.
            log.exception("A frame of table %s could not be made.", self._table.sitting.id)
            await self._socket.close(WS_1011_INTERNAL_ERROR)

    async def _send(self, message: Json) -> None:
        if self._socket.application_state is not WebSocketState.CONNECTED:
            raise WebSocketDisconnect
        await self._socket.send_json(message)

    async def _answer(self, text: str | None) -> None:
        request = None
        try:
            message = _parse(text)
            request = message.id if isinstance(message, Play | Undo) else None
            await self._obey(message)
            reply = {"type": "pong" if isinstance(message, Ping) else "done"}
        except Refusal as refusal:
            reply = {"type": "refused", **refusal.to_data()}
        # The frame goes first, so a page that hears the reply has already caught up.
        await self._send_frame()
        await self._send({**reply, "id": request})

    async def _obey(self, message: SocketMessage) -> None:
        table = self._table
        match message:
            case Watch(token=token):
                seat = None if token is None else table.seat_of(token)
                async with self._sending:
                    self._watching, self._seat, self._sent = True, seat, None
            case Play():
                await table.play(table.seat_of(message.token), message.revision, message.moves, message.id)
            case Undo():
                await table.undo(table.seat_of(message.token), message.revision, message.count, message.id)

    async def _send_frame(self) -> None:
        async with self._sending:
            sitting, seat = self._table.sitting, self._seat
            last_sitting, last_view = self._sent or (None, None)
            if not self._watching or sitting is last_sitting:
                return
            view = sitting.game.view(seat)
            self._sent = sitting, view
            await self._send(
                {
                    "type": "frame",
                    **frames.frame(view, last_view),
                    "revision": None if seat is None else sitting.seats[seat].revision,
                    "request": None if seat is None else sitting.seats[seat].request,
                    "hinted": any(sitting.game.hints),
                }
            )


def _parse(text: str | None) -> SocketMessage:
    if text is None:
        raise Refusal("invalid", "Messages must be text, not binary.")
    try:
        return SOCKET_MESSAGE.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from error
