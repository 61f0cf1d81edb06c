"""Collects garbage a little at a time, since a long pause would hold up every table."""

import gc
import time

SECONDS_BETWEEN_SWEEPS = 0.05
SECONDS_BETWEEN_FULL_SWEEPS = 900


class Sweeper:
    """Python waits for the number of objects to grow. A move frees as many as it makes, so new ones would pile up."""

    def __init__(self) -> None:
        self._swept = self._fully_swept = time.monotonic()

    @staticmethod
    def take_charge() -> None:
        """Leaves the modules out of every collection, and makes Python's own full ones rare."""
        gc.freeze()
        gc.set_threshold(10_000, 1, 20_000)

    def sweep_if_due(self) -> None:
        now = time.monotonic()
        if now - self._fully_swept > SECONDS_BETWEEN_FULL_SWEEPS:
            self._swept = self._fully_swept = now
            gc.collect()
        elif now - self._swept > SECONDS_BETWEEN_SWEEPS:
            self._swept = now
            gc.collect(1)
