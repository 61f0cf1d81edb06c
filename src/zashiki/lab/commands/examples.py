"""A game from the run for each finding, which shows what the finding says."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zashiki.core.game import Game
from zashiki.games.api import new_game
from zashiki.lab.recorders import details
from zashiki.lab.recorders.rows import AnyRow
from zashiki.lab.run.folder import Folder
from zashiki.lab.run.job import Batch, Job
from zashiki.lab.stats.findings import Claim
from zashiki.lab.stats.sample import DealSample, Kind
from zashiki.lab.stats.tables import Figures
from zashiki.lab.studies.common import PLACES
from zashiki.lab.studies.study import GameStudy

_FOLDER = "examples"
_DEALS = 300
"""How many of each batch's deals are searched, so that a large run costs no more."""


@dataclass(frozen=True)
class Example:
    record: Path
    position: Game
    """The point of the game that shows the finding."""


def save_examples(
    findings: Sequence[Claim], figures: Figures, study: GameStudy[Any], job: Job, folder: Path
) -> dict[Claim, Example]:
    """Writes each example's record, in place of those of an earlier run."""
    for old in folder.glob(f"{_FOLDER}/*.json"):
        if details.RECORD_NAME.fullmatch(old.name):
            old.unlink()
    wanted = {(measure, bool(claim.high)) for claim in findings for measure in _measures(claim)}
    best: dict[tuple[str, bool], tuple[float, Batch, AnyRow]] = {}
    for batch, row, sample in _samples(job, folder) if wanted else ():
        for measure, high in wanted:
            fit = _fit(sample, measure, high, figures)
            if fit is not None and ((measure, high) not in best or fit > best[measure, high][0]):
                best[measure, high] = fit, batch, row
    examples = {}
    for claim in findings:
        found = [best[key] for measure in _measures(claim) if (key := (measure, bool(claim.high))) in best]
        if found and (game := _replayed(job, *found[0][1:])):
            path = folder / _FOLDER / Path(details.record_path(found[0][2])).name
            path.parent.mkdir(exist_ok=True)
            game.save(path)
            examples[claim] = Example(path, study.telling_position(game, claim.measure))
    return examples


def _measures(claim: Claim) -> tuple[str, ...]:
    return () if claim.high is None else (*claim.seen_in, claim.measure)


def _samples(job: Job, folder: Path) -> Iterator[tuple[Batch, AnyRow, DealSample]]:
    """What each game adds to the measures, in an order that does not depend on the workers."""
    deals: dict[tuple[str, int], dict[int, AnyRow]] = defaultdict(dict)
    for row in Folder(folder, job).rows():
        if row.deal < _DEALS:
            deals[row.batch, row.deal].setdefault(row.seating, row)
    for batch in job.batches:
        for deal in range(min(batch.deals, _DEALS)):
            rows = [deals[batch.name, deal][seating] for seating in range(len(batch.seatings))]
            for group in [rows] if batch.paired else [[row] for row in rows]:
                batch.observe(sample := DealSample(), group)
                yield batch, group[0], sample


def _fit(sample: DealSample, measure: str, high: bool, figures: Figures) -> float | None:
    """For a rate, how much of the game bears the claim out. For a mean, how typical the game is."""
    if measure not in sample.sums:
        return None
    kind, (count, total, *_) = sample.sums[measure]
    if kind is Kind.RATE:
        return (total if high else count - total) / count or None
    return -abs(total / count - figures[measure].value)


def _replayed(job: Job, batch: Batch, row: AnyRow) -> Game | None:
    """None if the row has been edited so that its moves no longer make a whole game."""
    spec = job.spec(batch, row.deal * job.games_per_deal(batch) + row.seating)
    names = [f"{PLACES[seat.start - 1]} ({seat.bot[:12]})" if row.players > 1 else seat.bot[:20] for seat in row.seats]
    try:
        game = new_game(job.game, len(spec.bots), pack=spec.pack, seed=spec.seed, names=names, **spec.options)
        for seat, move in row.played_moves:
            game.play(seat, move)
    except ValueError:
        return None
    return game if game.result else None
