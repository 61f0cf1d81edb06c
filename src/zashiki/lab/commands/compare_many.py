"""`lab compare` with three packs or more: a report on each from the same deals, and one table of them all."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from zashiki.base.english import counted
from zashiki.core.pack import Pack
from zashiki.lab.commands.report import report
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import Results, filled
from zashiki.lab.run.job import digest
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.tables import Column, Item, MeasureTable
from zashiki.lab.studies.study import Summary

_PARTS = {"packs": "The packs side by side"}
_NOTE = "Each pack played the same deals, and links to its own report. To test a small difference, compare the two."


def compare_many(packs: Sequence[Pack], sources: Sequence[str], request: Request, runner: Runner) -> Results:
    """`sources` say how each pack was asked for, to tell apart those that have one name."""
    study = request.study(packs[0])
    batches = list(study.batches())
    # The folder does not depend on the later packs, so that adding one plays only its own games.
    folder = request.folder(request.job("compare", batches, packs[0]))
    games = max(request.games // len(packs) if request.games else sum(batch.games for batch in batches) // 2, 1)
    places = [f"packs/{digest(pack.to_data())}" for pack in packs]
    reports = tuple(
        report(pack, replace(request, games=games, out=folder / place), runner, f"Pack {number} of {len(packs)}")
        for number, (pack, place) in enumerate(zip(packs, places, strict=True), 1)
    )
    names = [pack.name for pack in packs]
    labels = names if len(set(names)) == len(names) else sources
    rows = tuple(
        Item(str(number), label, _problems(each), link=f"{place}/{each.page.name}")
        for number, (label, each, place) in enumerate(zip(labels, reports, places, strict=True), 1)
    )
    known = {
        table.measure(item, column): column
        for table in study.tables()
        for item in table.items
        for column in table.columns
    }
    columns = {
        summary: replace(known[summary.measure], key=summary.measure.replace(".", "_"), title=summary.title)
        for summary in study.summary()
    }
    table = MeasureTable("packs", "packs", "Main figures", _NOTE, rows, tuple(columns.values()))
    figures = {
        table.measure(row, column): each.figures[summary.measure]
        for row, each in zip(rows, reports, strict=True)
        for summary, column in columns.items()
        if summary.measure in each.figures
    }
    claims = (claim for row, each in zip(rows, reports, strict=True) for claim in _claims(table, row, each, columns))
    return Results(
        job=request.job("compare", batches, *packs),
        folder=folder,
        title=f"{len(packs)} packs compared",
        claims=[claim for claim in claims if claim.measure in figures],
        parts=_PARTS,
        tables=filled([table], _PARTS, figures),
        figures=figures,
        printed=tuple(f"packs.{column.key}" for column in table.columns),
        extra={"level": request.level},
        reports=reports,
    )


def _problems(results: Results) -> str:
    count = sum(claim.tone is Tone.PROBLEM for claim in results.findings)
    return f"{counted(count, 'problem')} found" if count else "No problem found"


def _claims(table: MeasureTable, row: Item, results: Results, columns: Mapping[Summary, Column]) -> Iterator[Claim]:
    """For each cell, the strongest of the claims that it stands for, with a Bonferroni correction for that choice."""
    for summary, column in columns.items():
        if claims := [
            claim for claim in results.claims if fnmatchcase(claim.measure, summary.claims or summary.measure)
        ]:
            best = min(claims, key=lambda claim: claim.p)
            yield Claim(
                min(best.p * len(claims), 1), table.measure(row, column), f"{row.label}: {best.text}", best.tone
            )
