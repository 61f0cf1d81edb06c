"""What a host gives the service. It also names the visitor of each connection, as `scope["state"]["visitor"]`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from starlette.requests import HTTPConnection

from zashiki.formats import json_codec
from zashiki.service.jobs.interface import Jobs
from zashiki.service.jobs.offloader import OffLoop
from zashiki.service.storage.interface import Storage

if TYPE_CHECKING:
    from zashiki.bots.entrants import Entrant


class Network(Protocol):
    """A host that other devices can reach."""

    def charge(self, connection: HTTPConnection, requests: int) -> None:
        """Counts requests against the visitor's rate limit, and raises a `Refusal` past it."""

    def guest_address(self, connection: HTTPConnection) -> tuple[str, bool]:
        """The URL that links start with, up to its last slash, and whether it works only on the host's machine."""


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
