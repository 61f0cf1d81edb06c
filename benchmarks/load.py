"""What one server holds: `python -m benchmarks.load tables 100 250`, `… bots` and `… stored`, on a compiled build.

This process plays the visitors, on loopback, against a real `zashiki serve` with durable commits.
"""

import argparse
import asyncio
import gc
import math
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path

import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

import zashiki
from benchmarks.intervals import average
from tests.server.client import Visitor
from tests.server.process import Server
from tests.support.playing import play_out, random_move
from zashiki.base import build
from zashiki.server.app import allow_open_files
from zashiki.server.database import Database
from zashiki.server.folder import DATABASE
from zashiki.server.guards import COOKIE, visitor_of
from zashiki.service.model import limits
from zashiki.service.model.table_state import Sharing, TableSeat, TableState
from zashiki.service.storage import table_queries
from zashiki.sqlite import SqliteSql

SECONDS_BETWEEN_MOVES = 2
SECONDS_TO_SETTLE = 4


def cookie(table, seat=0):
    return f"{table:016}{seat:016}"


@contextmanager
def stored(changes):
    """A data folder. Each change is a pair of one table's states: when it was made, and now."""
    with tempfile.TemporaryDirectory() as folder:
        Database(Path(folder, DATABASE)).close()
        with closing(sqlite3.connect(Path(folder, DATABASE))) as db, db:
            for first, later in changes:
                table_queries.insert(SqliteSql(db), first, table_queries.deal_json(first))
                table_queries.update(SqliteSql(db), first, later)
        yield folder


def in_province_phase(round, seed):
    """Four seats at the start of a Province phase, after rounds of about the length that people's have."""
    game, rng = zashiki.new_game("ringyo", 4, seed=seed), random.Random(seed)
    # Each Province and Demands phase ends with four `done`s.
    dones = 0
    while dones < 8 * (round - 1) or "done" not in game.legal_moves(game.to_move[0]):
        seat, move = random_move(game, rng)
        if move != "done" or rng.random() < 0.1:
            dones += game.play(seat, move) == "done"
    assert (game.view(None).round, game.view(None).phase) == (round, "province")
    return game


def online_tables(count):
    for number in range(count):
        guests = {visitor_of(cookie(number, seat)): seat for seat in range(4)}
        seats = tuple(TableSeat(f"Player {seat + 1}") for seat in range(4))
        game, host = in_province_phase(1 + number % 5, number), next(iter(guests))
        yield TableState(game, seats, host, "dealt", sharing=Sharing(0, False), guests=guests)


class Player:
    """Works its province for ever: random moves, and an undo when only `done` is left."""

    def __init__(self, state, number, seat):
        self._table, self._token = state.id, state.seats[seat].token
        # As from a proxy, so that each table is a household of its own to the limit on rate.
        self._headers = {"Cookie": f"{COOKIE}={cookie(number, seat)}", "X-Forwarded-For": f"2001:db8::{number:x}"}
        self._rng = random.Random(f"{number}/{seat}")
        self._replies = asyncio.Queue()
        self._frame = {}
        self.frames = 0

    async def sit(self, port):
        address = f"ws://127.0.0.1:{port}/api/tables/{self._table}/socket"
        self._socket = await connect(
            address, additional_headers=self._headers, proxy=None, ping_interval=None, open_timeout=None
        )
        self._listening = asyncio.create_task(self._listen())
        await self._ask({"type": "watch", "token": self._token})

    async def play(self, start, seconds, interval):
        """Gives each move's wait, from when it was due until its frame and acknowledgement had both come."""
        due, waits = start + self._rng.random() * interval, []
        while due < start + SECONDS_TO_SETTLE + seconds:
            await asyncio.sleep(due - time.perf_counter())
            await self._ask({"id": str(due), "token": self._token, **self._next_move()})
            if due >= start + SECONDS_TO_SETTLE:
                waits.append(time.perf_counter() - due)
            due += interval
        return waits

    async def leave(self):
        self._listening.cancel()
        self._socket.transport.abort()

    def _next_move(self):
        view, revision = self._frame["view"], self._frame["revision"]
        moves = [move for move in view["legal_moves"] if move != "done" and not move.startswith(("foresee", "expand"))]
        if moves:
            return {"type": "play", "revision": revision, "moves": [self._rng.choice(moves)]}
        return {"type": "undo", "revision": revision, "count": view["undoable"]}

    async def _ask(self, message):
        await self._socket.send(orjson.dumps(message), text=True)
        async with asyncio.timeout(120):
            reply = await self._replies.get()
        assert reply["type"] == "done", reply

    async def _listen(self):
        async for text in self._socket:
            message = orjson.loads(text)
            if message["type"] == "frame":
                self._apply(message)
            elif message["type"] != "room":
                self._replies.put_nowait(message)

    def _apply(self, frame):
        """Applies a frame in place, since any delay in this process would count against the server."""
        self.frames += 1
        self._frame |= frame
        for (*path, key), value in frame.get("changes", ()):
            reduce(getitem, path, self._frame)[key] = value


async def play_all(server, players, seconds, interval):
    """Gives the waits, the server's seconds of CPU and frames for each move, and the share of CPU that was stolen."""
    for start in range(0, len(players), 40):
        await asyncio.gather(*(player.sit(server.port) for player in players[start : start + 40]))
    gc.disable()  # A pause in this process would count against the server.
    start, spent = time.perf_counter(), cpu_seconds(server.process)
    psutil.cpu_times_percent()
    waits = await asyncio.gather(*(player.play(start, seconds, interval) for player in players))
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)  # by a virtual machine's host
    spent = cpu_seconds(server.process) - spent
    gc.enable()
    await asyncio.gather(*(player.leave() for player in players))
    moves = len(players) * (SECONDS_TO_SETTLE + seconds) / interval
    return (
        sorted(wait for each in waits for wait in each),
        spent / moves,
        sum(player.frames - 1 for player in players) / moves,
        stolen,
    )


def cpu_seconds(*processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def p99(waits):
    """In milliseconds, with the 95% interval of the order statistic."""
    rank, margin = 0.99 * len(waits), 1.96 * math.sqrt(len(waits) * 0.99 * 0.01)
    value, low, high = (1000 * waits[min(int(at), len(waits) - 1)] for at in (rank, rank - margin, rank + margin))
    return f"{value:.0f} ms ({low:.0f} to {high:.0f})"


def describe(waits):
    return f"{len(waits):,} moves, median {1000 * statistics.median(waits):.0f} ms, p99 {p99(waits)}"


def tables(counts, seconds):
    holding = []
    for count in counts:
        states = list(online_tables(count))
        with stored((each, each) for each in states) as data, Server(data) as server:
            players = [Player(state, number, seat) for number, state in enumerate(states) for seat in range(4)]
            waits, cpu, frames, stolen = uvloop.run(play_all(server, players, seconds, SECONDS_BETWEEN_MOVES))
            megabytes = sum(each.memory_info().rss for each in (server.process, *server.process.children())) / 1e6
        cost = f"{1000 * cpu:.2f} ms of CPU and {frames:.1f} frames a move, {megabytes:.0f} MB"
        print(f"{count} tables: {describe(waits)}, {cost}, {stolen:.1f}% of CPU stolen", flush=True)
        holding += [count] * (waits[int(0.99 * len(waits))] < 0.1 and megabytes < 500)
    print(f"The most that held p99 under 100 ms in under 500 MB: {max(holding, default='none')}")


def bots(seconds):
    [state] = online_tables(1)
    with stored([(state, state)]) as data, Server(data) as server, Visitor(server) as onlooker:
        # Several tables, so that four are thinking even while one table's bots take turns.
        for _ in range(4):
            onlooker.sit(onlooker.table("ringyo", [{"bot": "expert"}] * 4), None)
        waits, *_ = uvloop.run(play_all(server, [Player(state, 0, 0)], seconds, 0.05))
        thought, unfinished = cpu_seconds(*server.workers()), len(onlooker.json("tables")["tables"])
    print(f"Beside expert bots: {describe(waits)}, slowest {1000 * waits[-1]:.0f} ms")
    print(f"The bots thought for {thought:.0f} s of CPU, and {unfinished} of their 4 tables were still in play.")


def finished_games(count):
    games = [play_out(zashiki.new_game(name, seed=seed), seed) for seed in range(10) for name in ("ukiyo", "ringyo")]
    starts = [game.after(0) for game in games]
    for number in range(count):
        state = TableState(starts[number % len(games)], (TableSeat("You"),), visitor_of(cookie(0)), "dealt")
        yield state, replace(state, game=games[number % len(games)])


def stored_games(count, runs):
    """All the games are the one visitor's. The page is drawn before the outcomes, which fill in its notes."""
    paths = {
        "start page": ("/", "/api/tables"),
        "its notes": ("/api/games/ukiyo/outcomes", "/api/games/ringyo/outcomes"),
        "history": ("/api/tables?finished=true",),
    }
    times = {(size, part): [] for part in ("start-up", *paths) for size in (0, count)}
    with stored([]) as empty, stored(finished_games(count)) as full:
        for size, data in [(0, empty), (count, full)] * runs:
            start = time.perf_counter()
            with Server(data) as server, Visitor(server, headers={"Cookie": f"{COOKIE}={cookie(0)}"}) as visitor:
                visitor.get("/").raise_for_status()
                for part in ("start-up", *paths):
                    for path in paths.get(part, ()):
                        visitor.get(path).raise_for_status()
                    times[size, part].append(1000 * (time.perf_counter() - start))
                    start = time.perf_counter()
                assert len(visitor.json("tables?finished=true")["tables"]) == min(size, limits.TABLES_IN_A_LIST)
    for part in ("start-up", *paths):
        print(f"{part}: {average(times[0, part])} ms empty, {average(times[count, part])} ms with {count:,} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["tables", "bots", "stored"])
    parser.add_argument("counts", nargs="*", type=int, help="of tables (250), or of stored games (10,000)")
    parser.add_argument("--seconds", type=float, default=30, help="of play to measure")
    parser.add_argument("--runs", type=int, default=6, help="of start-up")
    given = parser.parse_args()
    print(f"Zashiki, {build.describe()}")
    if given.what == "tables":
        allow_open_files()
        tables(given.counts or [250], given.seconds)
    elif given.what == "bots":
        bots(given.seconds)
    else:
        stored_games(*(given.counts or [10_000])[:1], given.runs)


if __name__ == "__main__":
    main()
