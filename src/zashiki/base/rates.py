"""Rate limits, as token buckets."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

BUCKETS_KEPT = 20_000


class Buckets:
    """One for each key. Each allows `burst` at once, and refills at `rate` a second."""

    def __init__(self, rate: float, burst: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._burst = burst
        self._clock = clock
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()
        """When each bucket will be full again, the least recently used first."""

    def take(self, key: Hashable, cost: int = 1) -> bool:
        """Whether there was that much left. If not, nothing is taken."""
        now = self._clock()
        seconds_to_refill = max(self._full_at.get(key, now) - now, 0) + cost / self._rate
        if seconds_to_refill > self._burst / self._rate:
            return False
        self._full_at[key] = now + seconds_to_refill
        self._full_at.move_to_end(key)
        if len(self._full_at) > BUCKETS_KEPT:
            self._full_at.popitem(last=False)
        return True
