"""The service's `Jobs` on Web Workers, and what such a worker does with a job."""

import asyncio
import contextlib
import pickle
import traceback
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from zashiki.service.jobs import pack_jobs
from zashiki.service.jobs.interface import Lane, Progress
from zashiki.service.model.refusal import Refusal

T = TypeVar("T")

SECONDS_TO_FINISH = 1.5
"""A cancelled job gets this long before its worker is ended, since a new worker takes about as long to start."""

_FAILURES = {
    "download": "Part of Zashiki has not been downloaded yet. Connect to the internet, then try again.",
    "crash": "The browser stopped that, perhaps for lack of memory. Close other tabs, then try again.",
}


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class JobWorker(Protocol):
    """web/browser/job-worker.js."""

    def call(self, job: bytes, prints: bool, progress: Progress) -> Awaitable[JsBytes | str]:
        """The answer of `perform`, or a key of `_FAILURES`. With `prints`, it first fetches the print libraries."""

    def terminate(self) -> None: ...


class WorkerPool:
    """Each lane runs one job at a time. A worker holds a whole Python, so the lanes share one while they can."""

    def __init__(self, start_worker: Callable[[], JobWorker]) -> None:
        self._start_worker = start_worker
        self._lanes = defaultdict[Lane, asyncio.Lock](asyncio.Lock)
        self._idle: JobWorker | None = None

    async def run(self, lane: Lane, job: Callable[..., T], *args: object, progress: Progress | None = None) -> T:
        message = pickle.dumps((job, args, progress is not None))
        async with self._lanes[lane]:
            worker, self._idle = self._idle or self._start_worker(), None
            reply = asyncio.ensure_future(worker.call(message, job is pack_jobs.pdf, progress or (lambda _: None)))
            try:
                await asyncio.shield(reply)
            finally:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(asyncio.shield(reply), SECONDS_TO_FINISH)
                if self._idle is None and reply.done() and not isinstance(reply.result(), str):
                    self._idle = worker
                else:
                    worker.terminate()
        if isinstance(answer := reply.result(), str):
            raise Refusal("busy", _FAILURES[answer])
        result: T
        result, error = pickle.loads(answer.to_bytes())
        if error:
            raise error
        return result


def perform(message: JsBytes, progress: Progress) -> bytes:
    """Runs a pickled job, and returns its result and its error, pickled."""
    try:
        job, args, reports = pickle.loads(message.to_bytes())
        return pickle.dumps((job(*args, **({"progress": progress} if reports else {})), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))
