"""`lab report`: what one pack is like."""

from typing import Any

from zashiki.core.pack import Pack
from zashiki.lab.findings import established
from zashiki.lab.folder import usual_place
from zashiki.lab.request import Request
from zashiki.lab.results import Results, filled
from zashiki.lab.running import Runner
from zashiki.lab.study import Study
from zashiki.lab.tables import Figures
from zashiki.lab.tally import Tally


def figures_of(study: Study[Any], tally: Tally, pack: int = 0) -> Figures:
    figures = tally.estimates(pack)
    return {**figures, **study.derived(figures)}


def report(pack: Pack, request: Request, runner: Runner) -> Results:
    study = request.study(pack)
    job = request.job("report", list(study.batches()), pack)
    folder = request.out or usual_place(job)
    figures = figures_of(study, runner.run(job, folder))
    claims = list(study.claims(figures))
    return Results(
        job=job,
        folder=folder,
        title=pack.name,
        findings=established(claims),
        tested=len(claims),
        parts=study.parts,
        tables=filled(study.tables(), study.parts, figures),
        figures=figures,
        headlines=study.headlines(),
        extra={"level": request.level},
    )
