"""The search, and the check of its winner.

Every trial plays the same deals, so that luck does not separate the packs. The sampler is seeded and
each trial keeps its rows, so a repeated search reuses the games already played and then continues.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import optuna

from zashiki.base.english import listing
from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import files
from zashiki.formats.validation import quote, repeats
from zashiki.lab.commands.compare import compare, edits
from zashiki.lab.commands.report import figures_of
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import Results
from zashiki.lab.commands.tune.config import MOST_VALUES, TuneConfig, Value
from zashiki.lab.commands.tune.pack_file import PackFile
from zashiki.lab.commands.tune.targets import match_targets, measured
from zashiki.lab.run.entrants import STUDIED_LEVELS
from zashiki.lab.run.job import digest
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.tables import Figures

Changes = dict[str, Any]
Dimensions = dict[tuple[str, ...], Value]
"""What the search chooses: the places that get one value, and the options for it."""

_CHANGE_COST = 1e-4  # Of two packs that do as well, the one with fewer changes wins.


def tune(config: TuneConfig, asked: Request, write: Path | None, runner: Runner) -> Results:
    if config.level not in STUDIED_LEVELS:  # A file may come from anyone, so it cannot name code to run.
        raise ValueError(f"level: {quote(config.level)} is not one of {listing(STUDIED_LEVELS, 'or')}")
    original = PackFile(config.pack_path)
    dimensions = _dimensions(config.values, original)
    current = {path: original.value(path) for paths in dimensions for path in paths}
    if write and (write.is_dir() or not write.parent.is_dir()):
        raise ValueError(f"--write: {write} should be a file in a folder that exists")
    effort = asked.effort or (None if asked.full_strength else config.effort)
    games = asked.games or config.games
    request = replace(asked, games=games, players=config.players, level=config.level, effort=effort)
    aims = list(match_targets(config.targets, request.study(original.pack)))
    numbering = request.study(original.pack).numbering() if config.renumber else None
    # Difficulty is measured in solo, whatever the targets are measured in.
    ranking = replace(request, parts=[numbering.PART], players=[1]) if numbering else request
    request = replace(request, parts=sorted({aim.part for aim in aims})) if aims else ranking
    folder = request.folder(request.job("tune", request.study(original.pack).batches(), original.pack))
    known: dict[str, Figures] = {}
    numberings: dict[str, dict[int, int]] = {}

    def measure(pack: Pack, question: Request, place: str, label: str) -> Figures:
        study = question.study(pack)
        job = question.job("tune", study.batches(), pack)
        return figures_of(study, runner.run(job, folder / place / digest(pack.to_data()), label))

    def play(pack: Pack, label: str) -> Figures:
        if (name := digest(pack.to_data())) not in known:
            figures = measure(pack, request, "trials", label) if aims else {}
            known[name] = {aim.measure: figures[aim.measure] for aim in aims if aim.measure in figures}
        return known[name]

    def made(changes: Changes, label: str) -> tuple[Pack, str, dict[int, int]]:
        """The trial's pack, its text, and the cards' new numbers by their old."""
        pack, text = original.edited(changes)
        if not numbering:
            return pack, text, {}
        if (name := digest(pack.to_data())) not in numberings:
            numberings[name] = numbering.by_difficulty(measure(pack, ranking, "ranking", f"{label}: ranking"))
        return *original.edited(changes, partial(numbering.renumber, numbers=numberings[name])), numberings[name]

    def loss(changes: Changes, label: str) -> float:
        figures = play(made(changes, label)[0], label)
        return sum(aim.loss(figures) for aim in aims) + _CHANGE_COST * len(changes)

    aims = measured(aims, play(made({}, "The pack as it is")[0], "The pack as it is"))
    trials = [(loss({}, ""), {}), *_search(dimensions, config.trials, current, request.seed, loss)]
    _, best = min(trials, key=lambda trial: trial[0])
    pack, text, numbers = made(best, "")
    moved = {old: new for old, new in sorted(numbers.items()) if old != new}

    # The winner was partly lucky on the search's deals, so its figures are taken on others.
    place = folder / f"check-{digest(pack.to_data())}"
    check = replace(request, games=4 * games, series="fresh", out=place)
    results = compare(original.pack, pack, check, runner, "Checking on fresh deals")
    written = write or place / f"tuned{original.suffix}"
    files.write(written, text)
    return replace(
        results,
        title=f"{original.pack.name}, tuned" if best or moved else f"{original.pack.name}, which no trial bettered",
        edits=[
            *edits(original.pack.to_data(), original.edited(best)[0].to_data()),
            *(f"card {old} is now card {new}" for old, new in moved.items()),
        ],
        verdicts=sorted(aim.verdict(results.figures) for aim in aims),
        extra={
            **results.extra,
            "command": "tune",
            "written": str(written),
            "values": current | best,
            **({"numbers": numbers} if numbering else {}),
            "targets": [aim.to_data(results.figures) for aim in aims],
            "trials": [{"changes": changes, "loss": round(score, 6)} for score, changes in trials],
        },
    )


def _dimensions(values: Sequence[Value], file: PackFile) -> Dimensions:
    groups = [(tuple(file.places(value.path)), value) for value in values]
    if twice := repeats(path for paths, _ in groups for path in paths):
        raise ValueError(f"values: {quote(twice[0])} is named twice")
    dimensions: Dimensions = {}
    for paths, value in groups:
        dimensions |= {paths: value} if value.together else {(path,): value for path in paths}
    if len(dimensions) > MOST_VALUES:
        raise ValueError(f"values: the paths match {len(dimensions)} places, and at most {MOST_VALUES} can be searched")
    return dimensions


def _search(
    dimensions: Dimensions, most: int, current: Changes, seed: int, loss: Callable[[Changes, str], float]
) -> list[tuple[float, Changes]]:
    """Each playable trial's loss and changes. Optuna sees a value as an index into its options."""
    if not dimensions:
        return []
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=min(10, max(most // 3, 2)))
    study = optuna.create_study(sampler=sampler)
    count = min(most, size := math.prod(len(value.options) for value in dimensions.values()))
    for indexes in _first_tries(dimensions, current, size == count):
        study.enqueue_trial({paths[0]: index for paths, index in zip(dimensions, indexes, strict=True)})
    trials, refusal = [], None
    for number in range(1, count + 1):
        trial = study.ask()
        chosen = {paths: value.options[_suggest(trial, paths[0], value)] for paths, value in dimensions.items()}
        changes = {path: value for paths, value in chosen.items() for path in paths if value != current[path]}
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


def _first_tries(dimensions: Dimensions, current: Changes, everything: bool) -> list[Sequence[int]]:
    """The trials to queue first: every combination, or else the unchanged pack if its values are among the options."""
    if everything:
        return list(product(*(range(len(value.options)) for value in dimensions.values())))
    if all(current[paths[0]] in value.options for paths, value in dimensions.items()):
        return [[value.options.index(current[paths[0]]) for paths, value in dimensions.items()]]
    return []


def _suggest(trial: optuna.Trial, name: str, value: Value) -> int:
    if value.choices:
        return trial.suggest_categorical(name, list(range(len(value.choices))))
    return trial.suggest_int(name, 0, len(value.options) - 1)
