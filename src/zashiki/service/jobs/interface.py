"""What the service needs of a host's workers."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

T = TypeVar("T")

Lane = Literal["bots", "reviews", "packs"]
"""A host may give each lane its own workers, so that a bot never waits for a review, nor the editor for a bot."""

Progress = Callable[[float | str], None]
"""Takes the share of a job that is done, from 0 to 1, or its answer so far, as JSON text."""


class Jobs(Protocol):
    async def run(self, lane: Lane, job: Callable[..., T], *args: object, progress: Progress | None = None) -> T:
        """Calls `job(*args)` in a worker, and returns or raises what it does. All of these must pickle.

        With `progress`, the job also gets a `progress` keyword, whose calls are relayed to this one. Cancelling the
        awaiting task stops the job.
        """
