"""Plays the games that a run's folder lacks, and tallies all of its rows."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from zashiki.core import record
from zashiki.formats import files
from zashiki.lab.recorders import layout_of
from zashiki.lab.run.executors import Executor
from zashiki.lab.run.folder import Folder
from zashiki.lab.run.job import Job
from zashiki.lab.run.progress import JobProgress
from zashiki.lab.run.worker import BotFault, Chunk, ChunkResult, code_signature
from zashiki.lab.stats.tally import Tally

_CHUNK_SECONDS = 0.25
_CHUNK_GAMES = 200
_POLL_SECONDS = 2  # How often capacity is checked, since a cluster's workers come and go.


@dataclass(frozen=True)
class Runner:
    executor: Executor
    on_progress: Callable[[str, int, int], None] = lambda label, done, games: None
    fresh: bool = False

    @property
    def resume_advice(self) -> str:
        return f"The finished games are kept, and the same command{' without --fresh' * self.fresh} resumes."

    def run(self, job: Job, path: Path, label: str = "Playing") -> Tally:
        folder = Folder(path, job)
        with folder.locked(self.fresh):
            done = JobProgress(job)
            for row in folder.rows():
                done.add(row)
            self.on_progress(label, done.games, job.games)
            try:
                for result in self._play(job, done):
                    folder.append(result)
                    for line in result.lines:
                        done.add(layout_of(job.game).read(line))
                    self.on_progress(label, done.games, job.games)
            except BotFault as fault:
                folder.write_settings(own_bots={})  # Lets the run resume after the bot's file is fixed.
                files.write(saved := path / "fault.json", record.to_text(fault.record or {}))
                raise BotFault(f"{fault}\n{saved} is the record up to then. {self.resume_advice}") from None
            except self.executor.failures:
                raise ValueError(f"The workers stopped, or could not be reached. {self.resume_advice}") from None
        return done.tally

    def _play(self, job: Job, done: JobProgress) -> Iterator[ChunkResult]:
        sizes = {batch.name: 1 for batch in job.batches}
        chunks = _chunks(job, done, sizes)
        pending: dict[Future[ChunkResult], str] = {}
        fault = None
        while True:
            for chunk in islice(chunks, 0 if fault else max(self.executor.capacity() - len(pending), 0)):
                pending[self.executor.submit(chunk)] = chunk.specs[0].batch
            if not pending:
                break
            finished, _ = wait(pending, _POLL_SECONDS, FIRST_COMPLETED)
            for future in sorted(finished, key=lambda future: future.cancelled() or bool(future.exception())):
                result = future.result()
                yield result
                fault = fault or result.fault
                pace = len(result.lines) / max(result.seconds, 1e-3)
                sizes[pending.pop(future)] = min(max(int(pace * _CHUNK_SECONDS), 1), _CHUNK_GAMES)
        if fault:
            raise fault


def _chunks(job: Job, done: JobProgress, sizes: dict[str, int]) -> Iterator[Chunk]:
    """Takes each chunk from the batch that is furthest behind, so that the estimate of time left is steady."""
    reached = {batch.name: 0.0 for batch in job.batches}
    batches = {batch.name: (batch, done.missing(batch)) for batch in job.batches}
    while reached:
        name = min(reached, key=reached.__getitem__)
        batch, missing = batches[name]
        if indexes := list(islice(missing, sizes[name])):
            reached[name] = indexes[-1] / (batch.deals * job.games_per_deal(batch))
            specs = tuple(job.spec(batch, index) for index in indexes)
            yield Chunk(specs, job.effort, code_signature(job.game), job.folder, job.keep)
        else:
            del reached[name]
