"""What a host gives the service. It also names the visitor of each connection, as `scope["state"]["visitor"]`."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from starlette.requests import HTTPConnection

from zashiki.formats import json_codec
from zashiki.service.jobs.interface import Jobs
from zashiki.service.jobs.offloader import OffLoop
from zashiki.service.storage.interface import Storage

if TYPE_CHECKING:
    from zashiki.bots.entrants import Entrant


@dataclass(frozen=True)
class GuestAddress:
    url: str
    """What links start with, up to its last slash."""
    reach: Literal["machine", "offline", "network", "anywhere"]
    """Where links work. A host that is "offline" would let others in, but is on no network."""
    access_key: str | None = None
    """What a link must carry to get into a private server."""


class Network(Protocol):
    """A host that other devices can reach."""

    def charge(self, connection: HTTPConnection, requests: int) -> None:
        """Counts requests against the visitor's rate limit, and raises a `Refusal` past it."""

    def guest_address(self, connection: HTTPConnection) -> GuestAddress:
        """How a guest of this connection's visitor gets here."""


@dataclass(frozen=True)
class Host:
    storage: Storage
    jobs: Jobs
    workers_per_visitor: int = 1
    """How many of a lane's workers one visitor may use at once."""
    network: Network | None = None
    """Without one, there are no online tables and no rate limits."""
    off_loop: OffLoop | None = None
    """Without it, slow work runs on the event loop, which suits a host with one visitor."""
    encode: Callable[[object], bytes] = json_codec.encode
    """Writes frames. A host may have a faster encoder that gives the same JSON."""
    own_bots: Mapping[str, "Entrant"] = field(default_factory=dict)
    """What it offers besides the levels, by the names that visitors see."""
    clock: Callable[[], float] = time.monotonic
    """Seconds from any start, for tables' clocks."""
