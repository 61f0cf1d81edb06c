"""Work that a large pack or a long record makes slow, but that cannot go to a worker: compiled rules do not pickle."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

T = TypeVar("T")
Args = TypeVarTuple("Args")

OffLoop = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Calls a function in this process without blocking the event loop."""


class Offloader:
    def __init__(self, off_loop: OffLoop | None) -> None:
        self._off_loop = off_loop
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, owner: str, work: Callable[[*Args], T], *args: *Args) -> T:
        """`work` may read only what never changes. Each owner, a visitor or a table, has one call running at most."""
        if self._off_loop is None:
            return work(*args)
        async with self._locks.setdefault(owner, asyncio.Lock()):
            result: T = await self._off_loop(lambda: work(*args))
        return result
