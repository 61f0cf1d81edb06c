"""`lab report`: what one pack is like."""

from dataclasses import replace
from typing import Any

from zashiki.core.pack import Pack
from zashiki.lab.commands.examples import save_examples
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import Results, filled
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.tables import Figures
from zashiki.lab.stats.tally import Tally
from zashiki.lab.studies.study import GameStudy


def figures_of(study: GameStudy[Any], tally: Tally, pack: int = 0) -> Figures:
    figures = tally.estimates(pack)
    return {**figures, **study.derived(figures)}


def report(pack: Pack, request: Request, runner: Runner, label: str = "Playing") -> Results:
    study = request.study(pack)
    job = request.job("report", study.batches(), pack)
    folder = request.folder(job)
    figures = figures_of(study, runner.run(job, folder, label))
    results = Results(
        job=job,
        folder=folder,
        title=pack.name,
        claims=list(study.claims(figures)),
        parts=study.parts,
        tables=filled(study.tables(), study.parts, figures),
        figures=figures,
        headlines=study.headlines(),
        extra={"level": request.level},
    )
    return replace(results, examples=save_examples(results.findings, figures, study, job, folder))
