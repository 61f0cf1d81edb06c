"""A table in play. Every change is made on a copy, committed, and only then shown."""

import asyncio
import secrets
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from zashiki import IllegalMove
from zashiki.core.game import Game
from zashiki.server import store
from zashiki.server.database import Database
from zashiki.server.model import Seat, Sitting
from zashiki.server.refusal import Refusal


class Table:
    def __init__(self, sitting: Sitting, database: Database) -> None:
        self.sitting = sitting
        self.watchers: set[Callable[[], None]] = set()
        """Called after each commit."""
        self.closed: Refusal | None = None
        """Why the table is gone, once it is."""
        self._database = database
        self._lock = asyncio.Lock()

    def seat_of(self, token: str) -> int:
        for number, seat in enumerate(self.sitting.seats):
            if secrets.compare_digest(seat.token.encode(), token.encode(errors="replace")):
                return number
        raise Refusal("forbidden", "That is not one of your seats at this table.")

    def close(self, reason: Refusal) -> None:
        self.closed = reason
        self._show(self.sitting)

    def require_revision(self, seat: int, revision: int) -> None:
        if self.closed:
            raise self.closed
        if self.sitting.seats[seat].revision != revision:
            raise Refusal("stale", "The game had already moved on, perhaps in another tab. This is how it stands now.")

    async def play(self, seat: int, revision: int, moves: Sequence[str], request: str | None = None) -> None:
        def play_all(game: Game) -> None:
            for move in moves:
                game.play(seat, move)

        await self._act(seat, revision, request, play_all)

    async def undo(self, seat: int, revision: int, count: int, request: str) -> None:
        def undo_all(game: Game) -> None:
            for _ in range(count):
                game.undo(seat)

        await self._act(seat, revision, request, undo_all)

    async def mark_hint(self, seat: int, revision: int) -> None:
        async with self._lock:
            self.require_revision(seat, revision)
            game = self.sitting.game.copy()
            game.mark_hint(seat)
            await self._commit(replace(self.sitting, game=game))

    async def next_game(self) -> str:
        """The table of the match's next game, which is dealt the first time that it is asked for."""
        async with self._lock:
            sitting = self.sitting
            if sitting.successor is not None:
                return sitting.successor
            if sitting.game.result is None or not sitting.match_goes_on:
                raise Refusal("illegal", "No further game of a match is due at this table.")
            seats = tuple(Seat(seat.name, seat.bot, seat.visitor) for seat in sitting.seats)
            successor = Sitting(sitting.game.next_game(), seats, sitting.host, sitting.origin)
            finished = replace(sitting, successor=successor.id)
            await self._database.run(store.insert_successor, finished, successor)
            self._show(finished)
            return successor.id

    async def _act(self, seat: int, revision: int, request: str | None, action: Callable[[Game], None]) -> None:
        async with self._lock:
            before = self.sitting
            if request is not None and request == before.seats[seat].request:
                return
            self.require_revision(seat, revision)
            game = before.game.copy()
            try:
                action(game)
            except IllegalMove as error:
                raise Refusal("illegal", str(error)) from error
            seats = list(before.seats)
            seats[seat] = replace(seats[seat], request=request)
            for number, each in enumerate(seats):
                if number == seat or _turn(game, number) != _turn(before.game, number):
                    seats[number] = replace(each, revision=each.revision + 1)
            await self._commit(replace(before, game=game, seats=tuple(seats)))

    async def _commit(self, after: Sitting) -> None:
        await self._database.run(store.update, self.sitting, after)
        self._show(after)

    def _show(self, sitting: Sitting) -> None:
        self.sitting = sitting
        for watcher in tuple(self.watchers):
            watcher()


def _turn(game: Game, seat: int) -> tuple[bool, Hashable]:
    return seat in game.to_move, game.turn(seat)
