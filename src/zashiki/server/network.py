"""The service's `Network`: rate limits, and the address that guests are given."""

import time
from collections import OrderedDict

from starlette.requests import HTTPConnection

from zashiki.server import limits
from zashiki.server.address import Addresses, is_loopback
from zashiki.service.model.refusal import Refusal

BUCKETS_KEPT = 20_000


class ServerNetwork:
    """Rates are token buckets. A new cookie costs nothing, so each IP address has a bucket too."""

    def __init__(self, addresses: Addresses) -> None:
        self.addresses = addresses
        self._full_at: OrderedDict[str, float] = OrderedDict()
        """When each bucket will be full again, the least recently used first."""

    def guest_address(self, connection: HTTPConnection) -> tuple[str, bool]:
        if not (is_loopback(connection.url.hostname or "") or self.addresses.public_url):
            return str(connection.base_url), False
        urls = self.addresses.for_guests()
        return urls[0] if urls else str(connection.base_url), not urls

    def charge(self, connection: HTTPConnection, requests: int) -> None:
        address = connection.client.host if connection.client else ""
        self._take(connection.state.visitor, requests, *limits.VISITOR_RATE)
        self._take(address, requests, *limits.ADDRESS_RATE)

    def _take(self, key: str, cost: int, rate: int, burst: int) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + cost / rate
        if full_at - now > burst / rate:
            raise Refusal("too_many", "That is too many requests at once. Wait a moment, then try again.")
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        if len(self._full_at) > BUCKETS_KEPT:
            self._full_at.popitem(last=False)
