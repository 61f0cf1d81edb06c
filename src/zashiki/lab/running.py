"""Plays the games that a folder lacks, and reads them all back."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from zashiki.core import record
from zashiki.formats import files
from zashiki.lab.crew import Crew
from zashiki.lab.folder import Folder
from zashiki.lab.job import Job
from zashiki.lab.ledger import Ledger
from zashiki.lab.playing import BotFault, Errand, Outcome, code_signature
from zashiki.lab.tally import Tally
from zashiki.lab.watcher import layout_of

_ERRAND_SECONDS = 0.25
_ERRAND_GAMES = 200
_PATIENCE_SECONDS = 2  # Then the crew is asked again, in case workers have come or gone.


@dataclass(frozen=True)
class Runner:
    crew: Crew
    progress: Callable[[str, int, int], None] = lambda label, done, games: None
    fresh: bool = False

    @property
    def reassurance(self) -> str:
        return f"The finished games are kept, and the same command{' without --fresh' * self.fresh} resumes."

    def run(self, job: Job, path: Path, label: str = "Playing") -> Tally:
        folder = Folder(path, job)
        with folder.claimed(self.fresh):
            ledger = Ledger(job)
            for row in folder.rows():
                ledger.enter(row)
            self.progress(label, ledger.games, job.games)
            try:
                for lines in self._play(job, ledger):
                    folder.append(lines)
                    for line in lines:
                        ledger.enter(layout_of(job.game).read(line))
                    self.progress(label, ledger.games, job.games)
            except BotFault as fault:
                folder.note_settings(own_bots={})  # So that the bot can be mended, and the run go on.
                files.write(path / "fault.json", record.to_text(fault.record or {}))
                raise BotFault(f"{fault}\n{path / 'fault.json'} is the record up to then. {self.reassurance}") from None
            except self.crew.failures:
                raise ValueError(f"The workers stopped, or could not be reached. {self.reassurance}") from None
        return ledger.tally

    def _play(self, job: Job, ledger: Ledger) -> Iterator[list[bytes]]:
        sizes = {batch.name: 1 for batch in job.batches}
        errands = _errands(job, ledger, sizes)
        out: dict[Future[Outcome], str] = {}
        fault = None
        while True:
            for errand in islice(errands, 0 if fault else max(self.crew.room() - len(out), 0)):
                out[self.crew.send(errand)] = errand.fixtures[0].batch
            if not out:
                break
            finished, _ = wait(out, _PATIENCE_SECONDS, FIRST_COMPLETED)
            for future in sorted(finished, key=lambda future: future.cancelled() or bool(future.exception())):
                outcome = future.result()
                yield outcome.lines
                fault = fault or outcome.fault
                pace = len(outcome.lines) / max(outcome.seconds, 1e-3)
                sizes[out.pop(future)] = min(max(int(pace * _ERRAND_SECONDS), 1), _ERRAND_GAMES)
        if fault:
            raise fault


def _errands(job: Job, ledger: Ledger, sizes: dict[str, int]) -> Iterator[Errand]:
    """Always from the batch that is furthest behind, so that the progress bar's estimate is fair."""
    reached = {batch.name: 0.0 for batch in job.batches}
    batches = {batch.name: (batch, ledger.missing(batch)) for batch in job.batches}
    while reached:
        name = min(reached, key=reached.__getitem__)
        batch, missing = batches[name]
        if indexes := list(islice(missing, sizes[name])):
            reached[name] = indexes[-1] / (batch.deals * job.width(batch))
            fixtures = tuple(job.fixture(batch, index) for index in indexes)
            yield Errand(fixtures, job.effort, code_signature(job.game), job.folder)
        else:
            del reached[name]
