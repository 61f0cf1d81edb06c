"""`zashiki lab`: bots play many games, to show what a pack is like."""

import json
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zashiki.cli.common import exit_on_error
from zashiki.cli.lab.options import RunOptions, StudyOptions, grouped

if TYPE_CHECKING:
    from zashiki.core.pack import Pack
    from zashiki.lab.commands.results import Results
    from zashiki.lab.run.runner import Runner

app = typer.Typer(help="Measure, compare and tune packs, and match bots.", no_args_is_help=True, rich_markup_mode=None)

_EXTRA_PACKAGES = ("distributed", "filelock", "jinja2", "numpy", "optuna", "scipy", "tomlkit")


@app.callback()
def _needs_extra() -> None:
    if "--help" not in sys.argv and not all(map(find_spec, _EXTRA_PACKAGES)):
        sys.exit("The lab needs its extra. In Zashiki's folder, run: pip install '.[lab]'")


@app.command()
@grouped
def report(
    *,
    game: Annotated[str | None, typer.Argument(help="ukiyo or ringyo. Not needed with --pack.")] = None,
    question: StudyOptions,
    run: RunOptions,
) -> None:
    """Say whether a pack is a good game, in one HTML page."""
    from zashiki.lab.commands.report import report

    pack = _pack(game, run.pack)
    _run_and_print(lambda runner: report(pack, question.request(run), runner), run)


@app.command()
@grouped
def compare(
    packs: Annotated[
        list[str], typer.Argument(metavar="[A] B...", help="Pack files or built-in names. A is --pack by default.")
    ],
    question: StudyOptions,
    run: RunOptions,
) -> None:
    """Play packs on the same deals: two for what changed, or many for one table."""
    from zashiki.lab.commands.compare import compare
    from zashiki.lab.commands.compare_many import compare_many

    sources = [str(run.pack), *packs] if run.pack else packs
    chosen = [_pack(None, run.pack)] if run.pack else []
    chosen += [_pack(name, None) if _is_game(name) else _pack(None, Path(name)) for name in packs]
    with exit_on_error():
        if other := next((pack for pack in chosen if pack.game != chosen[0].game), None):
            raise ValueError(f"one pack is for {chosen[0].game} and the other for {other.game}")
    if len(chosen) > 2:
        _run_and_print(lambda runner: compare_many(chosen, sources, question.request(run), runner), run)
        return
    first, second = chosen if len(chosen) == 2 else (_pack(chosen[0].game, None), chosen[0])
    _run_and_print(lambda runner: compare(first, second, question.request(run), runner), run)


@app.command()
@grouped
def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="[GAME] BOT...",
            help="The game, unless --pack says it; then bots, such as club, expert:0.02, ismcts or "
            "'mybot:Flat(width=5)'.",
        ),
    ],
    *,
    players: Annotated[int | None, typer.Option(min=1, max=4, help="At each table. One a bot by default.")] = None,
    run: RunOptions,
) -> None:
    """Match bots, your own too, with each deal played in every seating."""
    from zashiki.lab.commands.arena import arena

    game, names = (bots[0], bots[1:]) if run.pack is None or _is_game(bots[0]) else (None, bots)
    pack, request = _pack(game, run.pack), run.request(players=[players] if players else [])
    _run_and_print(lambda runner: arena(pack, names, request, runner), run)


@app.command()
@grouped
def tune(
    file: Annotated[Path, typer.Argument(help="A TOML file that names the values to search and the targets.")],
    *,
    write: Annotated[Path | None, typer.Option(help="Where to write the new pack. Beside the page by default.")] = None,
    trials: Annotated[int | None, typer.Option(min=1, help="How many packs to try, in place of the file's.")] = None,
    run: RunOptions,
) -> None:
    """Search a pack's values towards targets, and write the new pack."""
    from zashiki.lab.commands.tune.config import read_config
    from zashiki.lab.commands.tune.search import tune

    with exit_on_error(file):
        config = read_config(file, pack=run.pack, trials=trials)
    _run_and_print(lambda runner: tune(config, run.request(), write, runner), run)


def _is_game(word: str) -> bool:
    from zashiki.formats.spelling import match_word
    from zashiki.games import registry

    return match_word(word, registry.NAMES) is not None


def _pack(game: str | None, path: Path | None) -> "Pack":
    from zashiki.games import api, registry

    with exit_on_error(path or ""):
        if path is None:
            if game is None:
                raise ValueError(f"name a game ({', '.join(registry.NAMES)}), or give --pack")
            return registry.ruleset(game).standard_pack()
        pack = api.pack_for(game, path)
        if game is not None and registry.get(game).name != pack.game:
            raise ValueError(f"this pack is for {pack.game}, not {game}")
        return pack


def _run_and_print(work: "Callable[[Runner], Results]", run: RunOptions) -> None:
    from zashiki.cli.lab.output import progress_bar, summary
    from zashiki.lab.page import write_page
    from zashiki.lab.run.executors import start_executor
    from zashiki.lab.run.runner import Runner

    with exit_on_error():
        if run.jobs and run.cluster is not None:
            raise ValueError("give --jobs or --cluster, not both")
        with start_executor(run.jobs, run.cluster) as executor, progress_bar() as progress:
            runner = Runner(executor, progress, run.fresh)
            try:
                results = work(runner)
            except KeyboardInterrupt:
                print(f"Stopped. {runner.resume_advice}", file=sys.stderr)
                raise typer.Exit(130) from None
        write_page(results)
    print(json.dumps(results.to_data(), indent=1) if run.as_json else summary(results))
