"""The visitors. They do as little as they can, since any delay in this process counts against the server."""

import asyncio
import random
import time
from dataclasses import dataclass, field

import httpx
import orjson
from websockets.asyncio.client import connect

from benchmarks.load.data import choose, cookie
from tests.server.client import NO_TLS
from zashiki.server.guards import COOKIE

PATIENCE = 120
SECONDS_BETWEEN_MOVES = 2


@dataclass
class Tally:
    """Waits are in seconds, from when a move was due."""

    waits: list = field(default_factory=list)
    """Until the mover had the frame and the acknowledgement."""
    rivals_waits: list = field(default_factory=list)
    """Until each rival had it."""
    frames: int = 0
    games: int = 0


class Player:
    """One person, with a socket of their own."""

    def __init__(self, state, number, seat, tally):
        self._table, self._seat, self._token, self._tally = state.id, seat, state.seats[seat].token, tally
        # As from a proxy, so that each table is a household of its own to the limit on rate.
        self._headers = {"Cookie": f"{COOKIE}={cookie(number, seat)}", "X-Forwarded-For": f"2001:db8::{number:x}"}
        self._rng = random.Random(f"{number}/{seat}")
        self._replies = asyncio.Queue()
        self._changed = asyncio.Event()
        self._unseen = {}
        """By rival, when the earliest move was due that this player has not yet been shown."""
        self.rivals = []

    async def sit(self, port):
        self._port = port
        address = f"ws://127.0.0.1:{port}/api/tables/{self._table}/socket"
        self._socket = await connect(
            address, additional_headers=self._headers, proxy=None, ping_interval=None, open_timeout=None
        )
        self._listening = asyncio.create_task(self._listen())
        await self._ask({"type": "watch", "token": self._token})

    def leave(self):
        self._listening.cancel()
        self._socket.transport.abort()

    async def play(self, end, interval=SECONDS_BETWEEN_MOVES):
        """Moves once in every interval in which it may, and goes on to a rematch when the game ends."""
        due = time.perf_counter() + self._rng.random() * interval
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            if self._view["result"]:
                await self._rematch()
            elif self._view["legal_moves"]:
                for rival in self.rivals:
                    rival._unseen.setdefault(self._seat, due)
                await self._move(choose(self._view["legal_moves"], self._rng))
                self._tally.waits.append(time.perf_counter() - due)
            due += interval

    async def hurry(self, end):
        """Moves at once, and ends each phase at once. Here a wait lasts until the bots have replied."""
        while time.perf_counter() < end:
            await self._turn()
            if self._view["result"]:
                await self._rematch()
                continue
            moves, due = self._view["legal_moves"], time.perf_counter()
            await self._move("done" if "done" in moves else self._rng.choice(moves))
            if not self._view["legal_moves"]:
                await self._turn()
                self._tally.waits.append(time.perf_counter() - due)

    async def _turn(self):
        while not (self._view["legal_moves"] or self._view["result"]):
            self._changed.clear()
            await self._changed.wait()

    async def _move(self, move):
        request = {"id": str(self._rng.random()), "token": self._token, "revision": self._revision}
        await self._ask({"type": "play", "moves": [move], **request})

    async def _rematch(self):
        """As the page does it: asks for the next table, fetches its description and opens a new socket."""
        address = f"http://127.0.0.1:{self._port}/api/tables/"
        settings = {"headers": self._headers, "timeout": PATIENCE, "trust_env": False, "verify": NO_TLS}
        async with httpx.AsyncClient(base_url=address, **settings) as client:
            self._table = (await client.post(f"{self._table}/next")).raise_for_status().json()["id"]
            self.leave()
            (await client.get(self._table)).raise_for_status()
        await self.sit(self._port)
        self._unseen.clear()
        self._tally.games += self._seat == 0

    async def _ask(self, message):
        await self._socket.send(orjson.dumps(message), text=True)
        async with asyncio.timeout(PATIENCE):
            reply = await self._replies.get()
        assert reply["type"] == "done" or reply["code"] == "stale", reply  # It may just have been passed.

    async def _listen(self):
        async for text in self._socket:
            message = orjson.loads(text)
            if message["type"] == "frame":
                self._read(message)
            elif message["type"] in ("done", "refused", "closed"):
                self._replies.put_nowait(message)

    def _read(self, frame):
        """Keeps only what it needs to play on."""
        if "view" in frame:
            self._view = {name: frame["view"][name] for name in ("legal_moves", "result")}
        for path, value in frame.get("changes", ()):
            if path[0] == "view" and path[1] in self._view:
                self._view[path[1]] = value
        for step in frame["steps"]:
            if due := self._unseen.pop(step["seat"], None):
                self._tally.rivals_waits.append(time.perf_counter() - due)
        self._revision = frame["revision"]
        self._tally.frames += 1
        self._changed.set()
