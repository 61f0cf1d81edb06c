"""`lab compare`: what a change to a pack does to the game."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from zashiki.core.pack import Pack
from zashiki.lab.commands.report import figures_of
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import Results, filled
from zashiki.lab.run.job import Batch
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Figures, MeasureTable


def compare(first: Pack, second: Pack, request: Request, runner: Runner, label: str = "Playing") -> Results:
    old, new = request.study(first), request.study(second)
    others = {batch.name: batch for batch in new.batches()}
    batches = [_paired(batch, others[batch.name]) for batch in old.batches() if batch.name in others]
    job = request.job("compare", batches, first, second)
    folder = request.folder(job)
    tally = runner.run(job, folder, label)
    before, after, changes = figures_of(old, tally, 0), figures_of(new, tally, 1), tally.changes()
    tables = filled(_merged(old.tables(), new.tables()), new.parts, before, after)
    return Results(
        job=job,
        folder=folder,
        title=f"Changes to {first.name}" if first.name == second.name else f"From {first.name} to {second.name}",
        claims=sorted(change_claims(tables, before, after, changes), key=lambda claim: claim.p),
        parts=new.parts,
        tables=tables,
        figures=after,
        before=before,
        changes=changes,
        headlines=new.headlines(),
        edits=list(edits(first.to_data(), second.to_data())),
        extra={"level": request.level},
    )


def change_claims(tables: Sequence[MeasureTable], before: Figures, after: Figures, changes: Figures) -> Iterator[Claim]:
    for table in tables:
        for item, column, change in table.cells(changes):
            measure, show = table.measure(item, column), column.unit.show
            text = (
                f"{table.title} · {item.label}: “{column.title}” {'rose' if change.value > 0 else 'fell'} from "
                f"{show(before[measure].value)} to {show(after[measure].value)}, "
                f"a change of {column.unit.of_change.describe(change)}."
            )
            yield Claim(min(2 * change.p_above(0), 2 * change.p_below(0), 1), measure, text, Tone.NOTE)


def edits(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """A line for each value that differs, named by the path that `lab tune` would use."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from edits(old.get(key), new.get(key), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old):
        for position, (was, now) in enumerate(zip_longest(old, new), 1):
            yield from edits(was, now, f"{path}.{position}")
    elif old != new:
        was, now = ("nothing" if value is None else json.dumps(value, ensure_ascii=False) for value in (old, new))
        yield f"{path[1:]}: {was} → {now}"


def _paired(first: Batch, second: Batch) -> Batch:
    """One batch for two packs. Each pack's rows are read by its own study, and only shared options are played."""

    def observe(sample: DealSample, rows: Sequence[Any]) -> None:
        (first, second)[sample.pack].observe(sample, rows)

    return replace(first, observe=observe, cycle=min(first.cycle, second.cycle, key=len))


def _merged(olds: Iterable[MeasureTable], news: Iterable[MeasureTable]) -> list[MeasureTable]:
    """The tables and items of either pack, as the second words them."""
    tables = {table.key: table for table in news}
    for old in olds:
        new = tables.setdefault(old.key, old)
        keys = {item.key for item in new.items}
        tables[old.key] = replace(new, items=new.items + tuple(item for item in old.items if item.key not in keys))
    return list(tables.values())
