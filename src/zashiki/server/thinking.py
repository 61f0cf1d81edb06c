"""The queue for bots' plans and hints, shared out so that one visitor's bots cannot hold up everyone's."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from zashiki.server import limits
from zashiki.server.refusal import Refusal
from zashiki.server.workers import Workers

T = TypeVar("T")


class Thinking:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs = Counter[str]()
        self._shares: dict[str, asyncio.Semaphore] = {}

    def require_room(self, visitor: str) -> None:
        """Asked before taking on more. A bot at a table in play is never refused: it waits its turn."""
        if self._jobs[visitor] >= limits.BOT_JOBS_A_VISITOR:
            raise Refusal("too_many", "Too many of your bots are thinking already. Let them finish first.")
        if self._jobs.total() >= limits.BOT_JOBS:
            raise Refusal("busy", "The server’s bots have too much to think about. Try again in a minute.")

    async def ask(self, visitor: str, job: Callable[..., T], *args: object) -> T:
        """For a job that may be refused."""
        self.require_room(visitor)
        return await self.run(visitor, job, *args)

    async def run(self, visitor: str, job: Callable[..., T], *args: object) -> T:
        self._jobs[visitor] += 1
        try:
            async with self._shares.setdefault(visitor, asyncio.Semaphore(limits.BOTS_THINKING_A_VISITOR)):
                return await self._workers.run(job, *args)
        finally:
            self._jobs[visitor] -= 1
            if not self._jobs[visitor]:
                del self._jobs[visitor], self._shares[visitor]
