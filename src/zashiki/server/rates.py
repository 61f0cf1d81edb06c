"""How often a visitor, and everyone at one address, may ask for something."""

import time
from collections import OrderedDict

from starlette.requests import HTTPConnection

from zashiki.server import limits
from zashiki.server.refusal import Refusal

REMEMBERED = 20_000


class Rates:
    """Token buckets. A new cookie costs nothing, so the address has one too."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, connection: HTTPConnection, cost: int = 1) -> None:
        address = connection.client.host if connection.client else ""
        self._take(connection.state.visitor, cost, *limits.VISITOR_RATE)
        self._take(address, cost, *limits.ADDRESS_RATE)

    def _take(self, key: str, cost: int, rate: int, burst: int) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + cost / rate
        if full_at - now > burst / rate:
            raise Refusal("too_many", "That is too many requests at once. Wait a moment, then try again.")
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        if len(self._full_at) > REMEMBERED:
            self._full_at.popitem(last=False)
