"""Jobs on real worker processes."""

import asyncio
import os
from contextlib import closing

import pytest

from zashiki.server.process_pool import ProcessPool
from zashiki.service.model.refusal import Refusal


def test_workers_are_replaced_when_one_dies():
    async def run(workers):
        with pytest.raises(Refusal, match="keeps stopping"):
            await workers.run("bots", os._exit, 1)
        return await workers.run("bots", os.getpid)

    with closing(ProcessPool(1)) as workers:
        assert asyncio.run(run(workers)) != os.getpid()
