"""One page's socket to one table. Moves come in, and updates go out whenever the table changes."""

import asyncio
import contextlib
import logging

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.status import WS_1011_INTERNAL_ERROR
from starlette.websockets import WebSocketState

from zashiki.service.model import limits
from zashiki.service.model.messages import SOCKET_MESSAGE, Ping, Play, SocketMessage, Undo, Watch, malformed
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import Call
from zashiki.service.tables.frame_stream import FrameStream
from zashiki.service.tables.live_table import LiveTable
from zashiki.service.tables.news_stream import NewsStream

log = logging.getLogger(__name__)

SECONDS_TO_PAUSE_READING = 0.25
"""After a message that is over the rate limit."""


class SocketSession:
    def __init__(self, socket: WebSocket, table: LiveTable, call: Call) -> None:
        self._socket = socket
        self._table = table
        self._call = call
        self._visitor = call.visitor
        self._token: str | None = None
        self._stream: FrameStream | None = None
        self._news = NewsStream(table)
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()
        self._is_answering = False
        self._delayed: asyncio.TimerHandle | None = None

    async def serve(self) -> None:
        table = self._table
        table.watchers.add(self._on_change)
        table.presence.arrive(self._visitor)
        table.presence_changed()
        pushing = asyncio.create_task(self._push())
        try:
            with contextlib.suppress(WebSocketDisconnect):
                while (received := await self._socket.receive())["type"] != "websocket.disconnect":
                    await self._answer(received.get("text"))
        finally:
            pushing.cancel()
            table.watchers.discard(self._on_change)
            table.presence.depart(self._visitor, table.state.guests.get(self._visitor))
            table.presence_changed()

    def _on_change(self, _: LiveTable) -> None:
        """On a crowded server, moves that the page need not act on are gathered into fewer frames."""
        if self._is_answering and not self._reason_to_close():
            return  # The updates will go with the reply.
        crowding = self._call.service.sockets / limits.SOCKETS_BEFORE_GATHERING - 1
        if crowding <= 0 or not (self._stream and self._stream.can_wait()):
            self._changed.set()
        elif not self._delayed:
            seconds = min(crowding, 1) * limits.SECONDS_TO_GATHER_MOVES
            self._delayed = asyncio.get_running_loop().call_later(seconds, self._changed.set)

    async def _push(self) -> None:
        try:
            while not (reason := self._reason_to_close()):
                await self._changed.wait()
                self._changed.clear()
                await self._send_updates()
            await self._send({"type": "closed", **reason.to_data()})
            await self._socket.close()
        except WebSocketDisconnect:
            pass
        except Exception:
            # A page that would get no more frames must not believe that it is up to date.
            log.exception("A frame of table %s could not be made.", self._table.state.id)
            await self._socket.close(WS_1011_INTERNAL_ERROR)

    def _reason_to_close(self) -> Refusal | None:
        state = self._table.state
        if self._visitor not in state.members:
            return Refusal("forbidden", "You have left this table, or your seat has been given a new link.")
        if self._token and all(seat.token != self._token for seat in state.seats):
            return Refusal("stale", "This seat has a new link.")
        return self._table.closed

    async def _send(self, *messages: Json) -> None:
        for message in messages:
            if self._socket.application_state is not WebSocketState.CONNECTED:
                raise WebSocketDisconnect
            await self._socket.send_text(self._call.service.host.encode(message).decode())

    async def _send_updates(self, *reply: Json) -> None:
        """The frame goes first, so that a page is up to date by the time it gets the reply."""
        async with self._sending:
            if self._delayed:
                self._delayed.cancel()
            updates, self._delayed = [], None
            if self._stream and not self._reason_to_close():
                updates = self._news.updates() + await self._stream.updates()
            await self._send(*updates, *reply)

    async def _answer(self, text: str | None) -> None:
        message, reply = None, {"type": "done"}
        try:
            try:
                message = _parse(text)
            finally:
                self._call.charge()
            self._is_answering = True
            await self._handle(message)
        except Refusal as refusal:
            reply = {"type": "refused", **refusal.to_data()}
        self._is_answering = False
        if isinstance(message, Ping) and reply["type"] == "done":
            reply = {"type": "pong"}
        await self._send_updates({**reply, "id": message.id if isinstance(message, Play | Undo) else None})
        if reply.get("code") == "too_many":
            await asyncio.sleep(SECONDS_TO_PAUSE_READING)

    async def _handle(self, message: SocketMessage) -> None:
        table, visitor = self._table, self._visitor
        match message:
            case Watch(token=token):
                seat = None if token is None else table.seat_of(token, visitor)
                self._token, self._stream = token, FrameStream(table, visitor, seat)
            case Play():
                seat = table.seat_of(message.token, visitor)
                await table.play(seat, message.revision, message.moves, message.id, message.undo)
            case Undo():
                await table.play(table.seat_of(message.token, visitor), message.revision, (), message.id, message.count)


def _parse(text: str | None) -> SocketMessage:
    if text is None:
        raise Refusal("invalid", "Messages must be text, not binary.")
    try:
        return SOCKET_MESSAGE.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from error
