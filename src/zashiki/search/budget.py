"""How much a search may do: a count of steps, or a time. Compiled."""

import time
from typing import Final, final

from mypy_extensions import i64

from zashiki.base import clock

_NO_LIMIT: Final = 1 << 60
_WHOLE: Final = 1000


@final
class Budget:
    """A limit of `effort` steps or of `seconds`. With an effort, a search gives the same answer on any machine."""

    def __init__(self, seconds: float | None = None, effort: int | None = None, most_seconds: float = 0.0) -> None:
        """`most_seconds`, unless 0, cuts an effort short on a slow machine, where the answer may then differ."""
        self.timed = effort is None
        self.effort: i64 = _NO_LIMIT if effort is None else min(effort, _NO_LIMIT // _WHOLE)
        self.seconds = 0.0 if seconds is None else seconds
        self.most_seconds = most_seconds
        self.start = time.perf_counter()
        self.steps: i64 = 0
        self.over = False
        self._next_look: i64 = 0
        self._interval: i64 = 1
        self._last_look = self.start

    def spend(self, steps: i64 = 1) -> bool:
        """Counts steps, and says whether the search may go on."""
        self.steps += steps
        if self.steps >= self._next_look:
            self._look()
        return not self.over

    def used(self) -> i64:
        """Thousandths of the budget spent."""
        if not self.timed:
            return max(self.steps * _WHOLE // self.effort, self._time_used(time.perf_counter()))
        return int(_WHOLE * (time.perf_counter() - self.start) / self.seconds) if self.seconds > 0 else _WHOLE

    def share(self, thousandths: i64) -> "Budget":
        """A budget for part of what is left. Pass it to `absorb` when that part is done."""
        if self.timed:
            left = self.seconds - (time.perf_counter() - self.start)
            return Budget(max(left, 0.0) * float(thousandths) / _WHOLE)
        time_share = max((_WHOLE - self._time_used(time.perf_counter())) * thousandths // _WHOLE, 1)
        effort = max((self.effort - self.steps) * thousandths // _WHOLE, 1)
        return Budget(None, effort, self.most_seconds * float(time_share) / _WHOLE)

    def absorb(self, part: "Budget") -> bool:
        self.steps += part.steps
        self._look()
        return not self.over

    def _time_used(self, now: float) -> i64:
        """Thousandths of `most_seconds` gone."""
        return int(_WHOLE * (now - self.start) / self.most_seconds) if self.most_seconds > 0 else 0

    def _look(self) -> None:
        """Reads the clock about every half millisecond, however long a step takes."""
        now = clock.now()
        quick = now - self._last_look < 0.0005
        self._interval = min(2 * self._interval, 4096) if quick else max(self._interval // 2, 1)
        self._last_look = now
        self._next_look = min(self.steps + self._interval, self.effort)
        if self.timed:
            self.over = now - self.start >= self.seconds
        else:
            self.over = self.steps >= self.effort or self._time_used(now) >= _WHOLE
