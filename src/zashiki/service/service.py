"""Everything that the service keeps in memory. It is cheap to make, and all that matters is also in storage."""

import asyncio

from zashiki.service.host import Host, Network
from zashiki.service.jobs import game_jobs
from zashiki.service.jobs.fair_queue import FairQueue
from zashiki.service.jobs.long_jobs import LongJobs
from zashiki.service.jobs.offloader import Offloader
from zashiki.service.model.refusal import Refusal
from zashiki.service.tables.bot_seats import BotSeats
from zashiki.service.tables.open_tables import OpenTables


class Service:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.storage = host.storage
        self.bot_queue = FairQueue(host.jobs, "bots", host.workers_per_visitor)
        self.pack_queue = FairQueue(host.jobs, "packs", host.workers_per_visitor)
        self.long_jobs = LongJobs(FairQueue(host.jobs, "reviews", host.workers_per_visitor))
        self.offloader = Offloader(host.off_loop)
        bots = BotSeats(self.bot_queue, host.own_bots)
        self.tables = OpenTables(host.storage, bots, self.offloader, self.long_jobs.stop_for_table, host.clock)
        self.sockets = 0
        self.transferring: set[str] = set()
        """The visitors who have an export or an import under way."""
        self._warming: asyncio.Task[None] | None = None

    def require_network(self) -> Network:
        if self.host.network is None:
            raise Refusal("illegal", "Online tables need a server, and this copy of Zashiki has none.")
        return self.host.network

    def warm_up(self) -> None:
        """Starts a worker, so that the first bot's turn need not wait for one."""
        self._warming = self._warming or asyncio.create_task(self.host.jobs.run("bots", game_jobs.warm_up))

    def close(self) -> None:
        """Stops the bots and the background jobs. The host closes its own storage and workers."""
        if self._warming:
            self._warming.cancel()
        self.tables.close()
        self.long_jobs.close()
