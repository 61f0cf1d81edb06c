"""Tracks which of a job's games are done, at a byte a game, and tallies each deal once all its games are in."""

from collections.abc import Iterator

from zashiki.lab.recorders.rows import AnyRow
from zashiki.lab.run.job import Batch, Job
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tally import Tally


class JobProgress:
    def __init__(self, job: Job) -> None:
        self.games = 0
        self.tally = Tally(len(job.packs))
        self._job = job
        self._batches = {batch.name: batch for batch in job.batches}
        self._played = {batch.name: bytearray(batch.deals * job.games_per_deal(batch)) for batch in job.batches}
        self._unfinished: dict[tuple[str, int], dict[int, AnyRow]] = {}

    def missing(self, batch: Batch) -> Iterator[int]:
        return (index for index, played in enumerate(self._played[batch.name]) if not played)

    def add(self, row: AnyRow) -> None:
        """Ignores a repeated row, and one that the job does not need, such as one from an earlier, larger run."""
        batch = self._batches.get(row.batch)
        if batch is None:
            return
        width = self._job.games_per_deal(batch)
        index = row.deal * width + row.seating
        if not (0 <= row.deal < batch.deals and 0 <= row.seating < width) or self._played[batch.name][index]:
            return
        self._played[batch.name][index] = 1
        self.games += 1
        rows = self._unfinished.setdefault((batch.name, row.deal), {})
        rows[row.seating] = row
        if len(rows) == width:
            del self._unfinished[batch.name, row.deal]
            by_pack, seatings = [DealSample(pack) for pack in range(len(self._job.packs))], len(batch.seatings)
            for pack, sample in enumerate(by_pack):
                batch.observe(sample, [rows[pack * seatings + seating] for seating in range(seatings)])
            self.tally.add(*by_pack)
