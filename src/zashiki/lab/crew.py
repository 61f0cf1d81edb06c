"""Who plays the games: this process, local workers or a Dask cluster."""

import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

from zashiki.base import processes
from zashiki.lab.playing import Errand, Outcome, run_errand

_CONNECT_SECONDS = 15
_WORKER_SECONDS = 60


@dataclass(frozen=True)
class Crew:
    send: Callable[[Errand], "Future[Outcome]"]
    room: Callable[[], int]
    """How many errands to have out at once: enough that no worker waits, and no more, so that memory stays flat."""
    failures: tuple[type[BaseException], ...] = ()
    """What is raised when the workers are gone."""


def hire(jobs: int | None, cluster: str | None) -> AbstractContextManager[Crew]:
    if cluster is not None:
        return _cluster(cluster)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return _alone() if (jobs or cores) == 1 else _local(jobs or cores)


@contextmanager
def _alone() -> Iterator[Crew]:
    def send(errand: Errand) -> "Future[Outcome]":
        future: Future[Outcome] = Future()
        future.set_result(run_errand(errand))
        return future

    yield Crew(send, lambda: 1)


@contextmanager
def _local(jobs: int) -> Iterator[Crew]:
    pool = ProcessPoolExecutor(jobs, processes.SPAWN, processes.follow_parent)
    try:
        yield Crew(lambda errand: pool.submit(run_errand, errand), lambda: 2 * jobs, (BrokenExecutor,))
    finally:
        processes.terminate(pool)


@contextmanager
def _cluster(address: str) -> Iterator[Crew]:
    """The scheduler gives a dead worker's errands to another, and each future still finishes once."""
    import distributed
    from distributed.comm.core import CommClosedError

    for talker in ("distributed", "distributed.client"):  # They log tracebacks of what is raised anyway.
        logging.getLogger(talker).setLevel(logging.CRITICAL)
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
        executor = client.get_executor(pure=False)
        yield Crew(
            lambda errand: executor.submit(run_errand, errand),
            lambda: 3 * sum(client.nthreads().values()) + 1,
            (CancelledError, distributed.KilledWorker, CommClosedError, ConnectionError),
        )
