"""Where the games are played: this process, local workers or a Dask cluster."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

from zashiki.base import processes
from zashiki.lab.run.worker import Chunk, ChunkResult, play_chunk

_CONNECT_SECONDS = 15
_WORKER_SECONDS = 60
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there.


@dataclass(frozen=True)
class Executor:
    submit: Callable[[Chunk], "Future[ChunkResult]"]
    capacity: Callable[[], int]
    """How many chunks to submit at once: just enough to keep every worker busy, so that memory stays flat."""
    failures: tuple[type[BaseException], ...] = ()
    """The exceptions which mean that the workers are gone."""


def start_executor(jobs: int | None, cluster: str | None) -> AbstractContextManager[Executor]:
    if cluster is not None:
        return _cluster(cluster)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(jobs or cores, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs or cores
    return _in_process() if jobs == 1 else _process_pool(jobs)


@contextmanager
def _in_process() -> Iterator[Executor]:
    def submit(chunk: Chunk) -> "Future[ChunkResult]":
        future: Future[ChunkResult] = Future()
        future.set_result(play_chunk(chunk))
        return future

    yield Executor(submit, lambda: 1)


@contextmanager
def _process_pool(jobs: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(jobs, processes.SPAWN, processes.follow_parent)
    try:
        yield Executor(lambda chunk: pool.submit(play_chunk, chunk), lambda: 2 * jobs, (BrokenExecutor,))
    finally:
        processes.terminate(pool)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    """The scheduler gives a dead worker's chunks to another, and each future still finishes once."""
    import distributed
    from distributed.comm.core import CommClosedError

    for logger in ("distributed", "distributed.client"):  # They log tracebacks of what is raised anyway.
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as failure:
        raise ValueError(f"--cluster: no Dask scheduler answers at {address}: {failure}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise ValueError(f"--cluster: the scheduler at {address} has no workers") from None
        pool = client.get_executor(pure=False)
        yield Executor(
            lambda chunk: pool.submit(play_chunk, chunk),
            lambda: 3 * sum(client.nthreads().values()) + 1,
            (CancelledError, distributed.KilledWorker, CommClosedError, ConnectionError),
        )
