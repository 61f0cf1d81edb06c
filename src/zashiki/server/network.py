"""The service's `Network`: rate limits, and the address that guests are given."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from zashiki.base.rates import Buckets
from zashiki.server import limits
from zashiki.server.address import ALL_INTERFACES, Addresses, is_loopback, is_on_one_network
from zashiki.service.host import GuestAddress
from zashiki.service.model.refusal import Refusal


def client_address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class ServerNetwork:
    """A new cookie costs nothing, so each IP address has a rate limit too."""

    def __init__(self, addresses: Addresses, access_key: str | None = None) -> None:
        self.addresses = addresses
        self._access_key = access_key
        self._by_visitor = Buckets(*limits.VISITOR_RATE)
        self._by_address = Buckets(*limits.ADDRESS_RATE)

    def guest_address(self, connection: HTTPConnection) -> GuestAddress:
        url = str(connection.base_url)
        if self.addresses.public_url or is_loopback(connection.url.hostname or ""):
            url = next(iter(self.addresses.for_guests()), url)
        name = urlsplit(url).hostname or ""
        if is_loopback(name):
            return GuestAddress(
                url, "offline" if self.addresses.host in ALL_INTERFACES else "machine", self._access_key
            )
        return GuestAddress(url, "network" if is_on_one_network(name) else "anywhere", self._access_key)

    def charge(self, connection: HTTPConnection, requests: int) -> None:
        visitor, address = connection.state.visitor, client_address(connection)
        if not (self._by_visitor.take(visitor, requests) and self._by_address.take(address, requests)):
            raise Refusal("too_many", "That is too many requests at once. Wait a moment, then try again.")
