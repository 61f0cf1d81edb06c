"""Pools of worker processes that never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.connection import wait

SPAWN = multiprocessing.get_context("spawn")


def follow_parent() -> None:
    """Called in a new worker: leaves Ctrl-C to the parent, and ends when the parent does, even if it was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def terminate(pool: ProcessPoolExecutor) -> None:
    """Ends the workers, even during a job. A pool has no public way to do this before Python 3.14."""
    for process in list((pool._processes or {}).values()):
        process.terminate()
    pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(0)
