"""The search, and the check of its winner.

Every trial plays the same deals, so that luck does not separate the packs. The sampler is seeded and
each trial keeps its rows, so a repeated search reuses the games already played and then continues.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import optuna

from zashiki.base.english import listing
from zashiki.bots.player import LEVELS
from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import files
from zashiki.formats.validation import quote
from zashiki.lab.commands.compare import compare
from zashiki.lab.commands.report import figures_of
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import Results
from zashiki.lab.commands.tune.config import TuneConfig, Value
from zashiki.lab.commands.tune.pack_file import PackFile
from zashiki.lab.commands.tune.targets import match_targets, measured
from zashiki.lab.run.job import digest
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.tables import Figures

Changes = dict[str, Any]

_CHANGE_COST = 1e-4  # Of two packs that do as well, the one with fewer changes wins.


def tune(config: TuneConfig, asked: Request, write: Path | None, runner: Runner) -> Results:
    if config.level not in LEVELS:  # A file may come from anyone, so it cannot name code to run.
        raise ValueError(f"level: {quote(config.level)} is not one of {listing(LEVELS, 'or')}")
    original = PackFile(config.pack_path)
    current = {value.path: original.value(value.path) for value in config.values}
    if write and (write.is_dir() or not write.parent.is_dir()):
        raise ValueError(f"--write: {write} should be a file in a folder that exists")
    effort = asked.effort or (None if asked.full_strength else config.effort)
    games = asked.games or config.games
    request = replace(asked, games=games, players=config.players, level=config.level, effort=effort)
    aims = list(match_targets(config.targets, request.study(original.pack)))
    request = replace(request, parts=sorted({aim.part for aim in aims}))
    folder = request.folder(request.job("tune", request.study(original.pack).batches(), original.pack))
    known: dict[str, Figures] = {}

    def play(pack: Pack, label: str) -> Figures:
        study, name = request.study(pack), digest(pack.to_data())
        if name not in known:
            job = request.job("tune", study.batches(), pack)
            figures = figures_of(study, runner.run(job, folder / "trials" / name, label))
            known[name] = {aim.measure: figures[aim.measure] for aim in aims if aim.measure in figures}
        return known[name]

    def loss(changes: Changes, label: str) -> float:
        figures = play(original.edited(changes)[0], label)
        return sum(aim.loss(figures) for aim in aims) + _CHANGE_COST * len(changes)

    aims = measured(aims, play(original.pack, "The pack as it is"))
    trials = [(loss({}, ""), {}), *_search(config, current, request.seed, loss)]
    _, best = min(trials, key=lambda trial: trial[0])
    pack, text = original.edited(best)

    # The winner was partly lucky on the search's deals, so its figures are taken on others.
    place = folder / f"check-{digest(pack.to_data())}"
    check = replace(request, games=4 * games, series="fresh", out=place)
    results = compare(original.pack, pack, check, runner, "Checking on fresh deals")
    written = write or place / f"tuned{original.suffix}"
    files.write(written, text)
    return replace(
        results,
        title=f"{original.pack.name}, tuned" if best else f"{original.pack.name}, which no trial bettered",
        verdicts=sorted(aim.verdict(results.figures) for aim in aims),
        extra={
            **results.extra,
            "command": "tune",
            "written": str(written),
            "values": current | best,
            "targets": [aim.to_data(results.figures) for aim in aims],
            "trials": [{"changes": changes, "loss": round(score, 6)} for score, changes in trials],
        },
    )


def _search(
    config: TuneConfig, current: Changes, seed: int, loss: Callable[[Changes, str], float]
) -> list[tuple[float, Changes]]:
    """Each playable trial's loss and changes. Optuna sees a value as an index into its options."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=min(10, max(config.trials // 3, 2)))
    study = optuna.create_study(sampler=sampler)
    count = min(config.trials, size := math.prod(len(value.options) for value in config.values))
    for indexes in _first_tries(config.values, current, size == count):
        study.enqueue_trial(dict(zip(current, indexes, strict=True)))
    trials, refusal = [], None
    for number in range(1, count + 1):
        trial = study.ask()
        values = {value.path: value.options[_suggest(trial, value)] for value in config.values}
        changes = {path: value for path, value in values.items() if value != current[path]}
        try:
            trials.append((loss(changes, f"Trial {number} of {count}"), changes))
        except PackError as failure:
            refusal = failure
            study.tell(trial, math.inf)
        else:
            study.tell(trial, trials[-1][0])
    if refusal and not any(changes for _, changes in trials):
        raise ValueError(f"values: no change gave a pack that can be played. The last was refused with:\n{refusal}")
    return trials


def _first_tries(values: Sequence[Value], current: Changes, everything: bool) -> list[Sequence[int]]:
    """The trials to queue first: every combination, or else the unchanged pack if its values are among the options."""
    if everything:
        return list(product(*(range(len(value.options)) for value in values)))
    if all(current[value.path] in value.options for value in values):
        return [[value.options.index(current[value.path]) for value in values]]
    return []


def _suggest(trial: optuna.Trial, value: Value) -> int:
    if value.choices:
        return trial.suggest_categorical(value.path, list(range(len(value.choices))))
    return trial.suggest_int(value.path, 0, len(value.options) - 1)
