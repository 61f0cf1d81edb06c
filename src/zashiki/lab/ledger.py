"""Counts each of a job's games once, in whatever order they come, and keeps one byte of it."""

from collections.abc import Iterator

from zashiki.lab.job import Batch, Job
from zashiki.lab.notes import Notes
from zashiki.lab.rows import AnyRow
from zashiki.lab.tally import Tally


class Ledger:
    def __init__(self, job: Job) -> None:
        self.games = 0
        self.tally = Tally(len(job.packs))
        self._job = job
        self._batches = {batch.name: batch for batch in job.batches}
        self._played = {batch.name: bytearray(batch.deals * job.width(batch)) for batch in job.batches}
        self._unfinished: dict[tuple[str, int], dict[int, AnyRow]] = {}

    def missing(self, batch: Batch) -> Iterator[int]:
        return (index for index, played in enumerate(self._played[batch.name]) if not played)

    def enter(self, row: AnyRow) -> None:
        """Passes over a row that the job does not ask for, as when an earlier run had more games or other parts."""
        batch = self._batches.get(row.batch)
        if batch is None:
            return
        width = self._job.width(batch)
        index = row.deal * width + row.seating
        if not (0 <= row.deal < batch.deals and 0 <= row.seating < width) or self._played[batch.name][index]:
            return
        self._played[batch.name][index] = 1
        self.games += 1
        rows = self._unfinished.setdefault((batch.name, row.deal), {})
        rows[row.seating] = row
        if len(rows) == width:
            del self._unfinished[batch.name, row.deal]
            by_pack, seatings = [Notes(pack) for pack in range(len(self._job.packs))], len(batch.seatings)
            for pack, notes in enumerate(by_pack):
                batch.observe(notes, [rows[pack * seatings + seating] for seating in range(seatings)])
            self.tally.add(*by_pack)
