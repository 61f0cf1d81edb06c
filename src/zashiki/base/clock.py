"""The clock that compiled searches read. This module stays interpreted: that is what lets Ctrl-C through."""

import time


def now() -> float:
    return time.perf_counter()
