"""A table in play. Every change is made on a copy, committed, and only then published."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from zashiki import IllegalMove
from zashiki.base.rates import Buckets
from zashiki.core.game import Game
from zashiki.service.jobs.offloader import Args, Offloader, T
from zashiki.service.model import dealing, limits
from zashiki.service.model.actions import clocks, take_backs
from zashiki.service.model.presence import Presence
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import TableState, same_key
from zashiki.service.storage import table_queries
from zashiki.service.storage.interface import Storage

MISSING = "There is no such game here. It may have been deleted, or started in another browser."


class LiveTable:
    def __init__(self, state: TableState, storage: Storage, offloader: Offloader, now: Callable[[], float]) -> None:
        self.state = state
        self.now = now
        """The time that clocks run on."""
        self.talk_rate = Buckets(1 / limits.SECONDS_A_REMARK, limits.REMARKS_AT_ONCE, now)
        """By seat."""
        self.presence = Presence()
        self.passed: dict[int, tuple[int, str]] = {}
        """By seat, the revision at which it was last passed automatically, and why."""
        self.watchers: set[Callable[[LiveTable], None]] = set()
        """Called after each commit, and when someone comes or goes."""
        self.room_version = 0
        """Rises with every change other than to the game, so that the `room` message is not rebuilt for each move."""
        self.closed: Refusal | None = None
        """Why the table is gone, once it is."""
        self.problem: str | None = None
        """What has gone wrong with a bot's move, for the players to read. A person's next move clears it."""
        self.paused: str | None = None
        """Why the game cannot be finished on this host, for the players to read."""
        self._storage = storage
        self._offloader = offloader
        self._is_quick = state.built_in_pack is not None
        self._lock = asyncio.Lock()
        self._host_timer: asyncio.TimerHandle | None = None

    def seat_of(self, token: str, visitor: str) -> int:
        for number, seat in enumerate(self.state.seats):
            if self.state.holds(visitor, number) and same_key(seat.token, token):
                return number
        raise Refusal("forbidden", "That is not one of your seats at this table.")

    def require_revision(self, seat: int, revision: int) -> None:
        if self.closed:
            raise self.closed
        if not self.state.started:
            raise Refusal("illegal", "The game begins when every seat is taken.")
        if self.state.seats[seat].revision != revision:
            raise Refusal("stale", "The game had already moved on, perhaps in another tab. This is how it stands now.")

    async def moved_on(self, seat: int, revision: int) -> Refusal:
        """Waits until the seat is no longer at this revision, or the table is gone. Returns a refusal that says so."""
        changed = asyncio.Event()
        self.watchers.add(watcher := lambda _: changed.set())
        try:
            while True:
                self.require_revision(seat, revision)
                await changed.wait()
                changed.clear()
        except Refusal as refusal:
            return refusal
        finally:
            self.watchers.discard(watcher)

    async def compute(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Does work on this table's game: off the event loop, unless its pack is built in, and so known to be quick."""
        return work(*args) if self._is_quick else await self._offloader.run(self.state.id, work, *args)

    def report(self, problem: str | None) -> None:
        self.problem = problem
        self._publish(self.state)

    def presence_changed(self) -> None:
        """Tells the pages who is here, now and again when an absent host's role would pass on."""
        if not self.state.sharing:
            return
        if self._host_timer:
            self._host_timer.cancel()
            self._host_timer = None
        if self.presence.sockets and (seconds := self.presence.host_is_gone_in(self.state)) > 0:
            self._host_timer = asyncio.get_running_loop().call_later(seconds, self.presence_changed)
        self._publish(self.state)

    async def play(
        self,
        seat: int,
        revision: int,
        moves: Sequence[str],
        request: str | None = None,
        undo: int = 0,
        cut_short: bool = False,
    ) -> None:
        """Takes back `undo` of the seat's moves and plays `moves`, all or none.

        Without a `request`, the moves are the service's own: a bot's, or an automatic pass. A bot's are
        `cut_short` if it had less than its usual effort, and the game is then no longer rated.
        """
        async with self._lock:
            before = self.state
            if request is not None and request == before.seats[seat].request:
                return
            if request is not None and before.seats[seat].resigned:
                raise Refusal("illegal", "You have resigned.")
            if request is not None and before.seats[seat].stand_in:
                raise Refusal("illegal", "A bot is playing for you. Take your seat back first.")
            self.require_revision(seat, revision)
            if before.is_conceded:
                raise Refusal("illegal", "The game is over.")
            after = await self.compute(_after_moves, before, seat, undo, moves, request)
            if cut_short and after.rating and not after.resigned:
                after = replace(after, rating="cut_short")
            after = await self._save(after)
            if request:
                self.problem = None
            self._publish(after)

    async def mark_hint(self, seat: int, revision: int) -> None:
        def mark(state: TableState) -> TableState:
            self.require_revision(seat, revision)
            return state.with_hint(seat)

        await self.change(mark)

    async def change(self, make: Callable[[TableState], TableState | None]) -> None:
        """Saves and publishes `make(state)`. If that is None, deletes the table."""
        async with self._lock:
            if self.closed:
                raise self.closed
            after = make(self.state)
            if after is None:
                await self._storage.run(table_queries.delete, self.state.id)
                self.closed = Refusal("missing", MISSING)
            elif after is not self.state:
                after = await self._save(after)
            self._publish(after or self.state)

    async def change_game(self, make: Callable[[TableState], TableState]) -> None:
        """As `change`, where `make` may replay the game, which can be slow."""
        async with self._lock:
            if self.closed:
                raise self.closed
            if (after := await self.compute(make, self.state)) is not self.state:
                self._publish(await self._save(after))

    async def next_game(self, visitor: str) -> tuple[str, bool]:
        """The table of the match's next game or the rematch, and whether it had to be dealt."""
        async with self._lock:
            state = self.state
            if state.successor is not None and await self._storage.run(table_queries.exists, state.successor):
                return state.successor, False
            successor = clocks.run(None, await self.compute(dealing.successor, state, visitor), self.now())
            finished = replace(state, successor=successor.id)
            deal = await self.compute(table_queries.deal_json, successor)
            await self._storage.run(table_queries.insert_successor, state, finished, successor, deal)
            self._publish(finished)
            return successor.id, True

    async def _save(self, after: TableState) -> TableState:
        """Commits the state, with what follows from it for a take-back request and the clocks, and returns that."""
        if after.sharing and after.sharing.take_back:
            after = await self.compute(take_backs.settle, after)
        after = clocks.run(self.state, after, self.now())
        await self._storage.run(table_queries.update, self.state, after)
        return after

    def _publish(self, state: TableState) -> None:
        self.room_version += state.game is self.state.game or state.sharing is not self.state.sharing
        self.state = state
        for watcher in tuple(self.watchers):
            watcher(self)


def _after_moves(before: TableState, seat: int, undo: int, moves: Sequence[str], request: str | None) -> TableState:
    game = before.game.copy()
    try:
        for _ in range(undo):
            game.undo(seat)
        for move in moves:
            game.play(seat, move)
    except IllegalMove as error:
        raise Refusal("illegal", str(error)) from error
    seats, was, now = list(before.seats), _turns(before.game), _turns(game)
    for number, each in enumerate(before.seats):
        if number == seat:
            seats[number] = replace(each, revision=each.revision + 1, request=request or each.request)
        elif now[number] != was[number]:
            seats[number] = replace(each, revision=each.revision + 1)
    return replace(before, game=game, seats=tuple(seats))


def _turns(game: Game) -> list[tuple[bool, Hashable]]:
    to_move = game.to_move
    return [(seat in to_move, game.turn(seat)) for seat in range(game.players)]
