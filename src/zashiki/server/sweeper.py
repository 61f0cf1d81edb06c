"""Collects garbage a little at a time, since a long pause would hold up every table."""

import gc
import time

SECONDS_BETWEEN_SWEEPS = 0.05
SECONDS_BETWEEN_FULL_SWEEPS = 900
LITTLE_GARBAGE = 100
SECONDS_TAKEN_AS_CLEAN = 0.5
"""Moves leave no cycles, so after a sweep that finds little, new objects are set aside unseen until a full sweep."""


class Sweeper:
    """Python waits for the number of objects to grow. A move frees as many as it makes, so new ones would pile up."""

    def __init__(self) -> None:
        self._swept = self._fully_swept = self._clean_until = time.monotonic()

    @staticmethod
    def take_charge() -> None:
        """Sets the modules aside, and makes Python's own full collections rare."""
        gc.freeze()
        gc.set_threshold(10_000, 1, 20_000)

    def sweep_if_due(self) -> None:
        now = time.monotonic()
        if now - self._fully_swept > SECONDS_BETWEEN_FULL_SWEEPS:
            self._swept = self._fully_swept = now
            gc.unfreeze()
            gc.collect()
        elif now - self._swept > SECONDS_BETWEEN_SWEEPS:
            self._swept = now
            if now < self._clean_until:
                gc.freeze()
            elif gc.collect(1) < LITTLE_GARBAGE:
                self._clean_until = now + SECONDS_TAKEN_AS_CLEAN
