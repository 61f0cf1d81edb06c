"""The service's `Jobs` on worker processes. Compiled search holds the GIL, so threads would not do."""

import asyncio
import os
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast, get_args
from weakref import WeakSet

from zashiki.base.processes import SPAWN, follow_parent
from zashiki.service.jobs.interface import Lane, Progress
from zashiki.service.model.refusal import Refusal

T = TypeVar("T")

SECONDS_TO_FINISH = 0.5
"""A cancelled job gets this long before its worker is killed, since a new worker is slow to start."""


class _Worker:
    def __init__(self) -> None:
        self._pipe, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(target=_serve_jobs, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def call(self, job: Callable[..., Any], args: tuple[object, ...], progress: Callable[[float], Any] | None) -> Any:
        """Blocks until the job ends. Returns "result" or "error" with its value, or None if the process died."""
        try:
            self._pipe.send((job, args, progress is not None))
            while (reply := self._pipe.recv())[0] == "progress" and progress:
                progress(reply[1])
        except (EOFError, OSError):
            self.process.kill()
            self.process.join()
            return None
        return reply


class ProcessPool:
    """Each lane has its own workers, which start when they are first needed and are replaced if they die."""

    def __init__(self, workers_per_lane: int) -> None:
        lanes = get_args(Lane)
        self._slots = {lane: asyncio.Semaphore(workers_per_lane) for lane in lanes}
        self._idle: dict[Lane, list[_Worker]] = {lane: [] for lane in lanes}
        self._workers = WeakSet[_Worker]()
        self._threads = ThreadPoolExecutor(workers_per_lane * len(lanes), thread_name_prefix="jobs")

    async def run(self, lane: Lane, job: Callable[..., T], *args: object, progress: Progress | None = None) -> T:
        loop, idle = asyncio.get_running_loop(), self._idle[lane]
        relay = (lambda report: loop.call_soon_threadsafe(progress, report)) if progress else None
        async with self._slots[lane]:
            for is_retry in (False, True):
                self._workers.add(worker := idle.pop() if idle and not is_retry else _Worker())
                calling = loop.run_in_executor(self._threads, worker.call, job, args, relay)
                if reply := await _await_reply(calling, worker, idle):
                    kind, value = reply
                    if kind == "error":
                        raise value
                    return cast(T, value)
        raise Refusal("busy", "The server’s worker process keeps stopping. Try again.")

    def close(self) -> None:
        """Ends the workers, even in the middle of a job."""
        for worker in list(self._workers):
            worker.process.kill()


async def _await_reply(reply: asyncio.Future[Any], worker: _Worker, idle: list[_Worker]) -> Any:
    """Afterwards the worker is either idle or killed, even if this is cancelled."""
    try:
        return await asyncio.shield(reply)
    except asyncio.CancelledError:
        await asyncio.wait([reply], timeout=SECONDS_TO_FINISH)
        raise
    finally:
        if reply.done() and not reply.exception() and reply.result():
            idle.append(worker)
        else:
            worker.process.kill()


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
            keywords = {"progress": lambda report: pipe.send(("progress", report))} if reports else {}
            pipe.send(("result", job(*args, **keywords)))
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send(("error", error))
