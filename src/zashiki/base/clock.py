"""The clock that compiled searches read. It stays interpreted, since only interpreted code handles Ctrl-C."""

import time


def now() -> float:
    return time.perf_counter()
