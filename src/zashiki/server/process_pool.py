"""The service's `Jobs` on worker processes. Compiled search holds the GIL, so threads would not do."""

import asyncio
import os
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar, get_args

from zashiki.base.processes import SPAWN, follow_parent
from zashiki.service.jobs.interface import Lane, Progress
from zashiki.service.model.refusal import Refusal

T = TypeVar("T")

SECONDS_TO_FINISH = 0.5
"""A cancelled job gets this long before its worker is killed, since a new worker is slow to start."""


class _Worker:
    def __init__(self) -> None:
        self._pipe, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve_jobs, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    def call(self, job: Callable[..., Any], args: tuple[object, ...], progress: Progress | None) -> tuple[str, Any]:
        """Blocks until the job ends, and returns "result", "error" or "died" with a value."""
        try:
            self._pipe.send((job, args, progress is not None))
            while (reply := self._pipe.recv())[0] == "progress" and progress:
                progress(reply[1])
        except (EOFError, OSError):
            self.kill()
            self._process.join()
            return "died", None
        return reply[0], reply[1]

    def kill(self) -> None:
        self._process.kill()


class ProcessPool:
    """Each lane has its own workers, which start when they are first needed and are replaced if they die."""

    def __init__(self, workers_per_lane: int) -> None:
        lanes = get_args(Lane)
        self._slots = {lane: asyncio.Semaphore(workers_per_lane) for lane in lanes}
        self._idle: dict[Lane, list[_Worker]] = {lane: [] for lane in lanes}
        self._busy: set[_Worker] = set()
        self._threads = ThreadPoolExecutor(workers_per_lane * len(lanes), thread_name_prefix="jobs")

    async def run(self, lane: Lane, job: Callable[..., T], *args: object, progress: Progress | None = None) -> T:
        async with self._slots[lane]:
            idle = self._idle[lane]
            kind, value = await self._call(idle.pop() if idle else _Worker(), idle, job, args, progress)
            if kind == "died":
                kind, value = await self._call(_Worker(), idle, job, args, progress)
        if kind == "died":
            raise Refusal("busy", "The server’s worker process keeps stopping. Try again.")
        if kind == "error":
            raise value
        result: T = value
        return result

    def close(self) -> None:
        """Ends the workers, even in the middle of a job."""
        self._threads.shutdown(wait=False)
        for workers in (self._busy, *self._idle.values()):
            for worker in workers:
                worker.kill()

    async def _call(
        self, worker: _Worker, idle: list[_Worker], job: Any, args: tuple[object, ...], progress: Progress | None
    ) -> tuple[str, Any]:
        loop = asyncio.get_running_loop()

        def relay(share: float) -> None:
            if progress:
                loop.call_soon_threadsafe(progress, share)

        reply = loop.run_in_executor(self._threads, worker.call, job, args, progress and relay)
        self._busy.add(worker)
        try:
            return await asyncio.shield(reply)
        except asyncio.CancelledError:
            await asyncio.wait([reply], timeout=SECONDS_TO_FINISH)
            raise
        finally:
            self._busy.remove(worker)
            if reply.done() and not reply.exception() and reply.result()[0] != "died":
                idle.append(worker)
            else:
                worker.kill()


def _serve_jobs(pipe: Connection) -> None:
    """A worker's main loop."""
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come before bots' searches.
    while True:
        try:
            job, args, reports = pipe.recv()
        except EOFError:
            return
        try:
            keywords = {"progress": lambda share: pipe.send(("progress", share))} if reports else {}
            pipe.send(("result", job(*args, **keywords)))
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send(("error", error))
