"""Stopping a job as soon as nobody wants its answer."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from zashiki.service.model.refusal import Refusal

T = TypeVar("T")


async def unless(reason: Awaitable[Refusal], job: Awaitable[T]) -> T:
    """The job's result. If `reason` is ready first, cancels the job and raises that refusal."""
    running, stopping = asyncio.ensure_future(job), asyncio.ensure_future(reason)
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            return running.result()
        raise stopping.result()
    finally:
        running.cancel()
        stopping.cancel()
