"""`zashiki lab`: bots play many games, to show what a pack is like."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zashiki.cli.common import columns, refusing

if TYPE_CHECKING:
    from zashiki.core.pack import Pack
    from zashiki.lab.request import Request
    from zashiki.lab.results import Results
    from zashiki.lab.running import Runner

app = typer.Typer(help="Measure, compare and tune packs, and match bots.", no_args_is_help=True, rich_markup_mode=None)

_NEEDS = ("distributed", "filelock", "jinja2", "numpy", "optuna", "scipy", "tomlkit")
_MOST_GAMES = 100_000_000
_MOST_LINES = 20

Game = Annotated[str | None, typer.Argument(help="ukiyo or ringyo. Not needed with --pack.", show_default=False)]
PackFile = Annotated[Path | None, typer.Option("--pack", help="A pack file. The game's standard pack by default.")]
Seed = Annotated[int, typer.Option(help="Decides the deals and the bots' luck.")]
Games = Annotated[int | None, typer.Option(min=1, max=_MOST_GAMES, help="About how many games to play in all.")]
Parts = Annotated[
    str,
    typer.Option(
        help="Only these, with commas between. Ukiyo: tasks, table, challenges, skill. "
        "Ringyō: table, solo, floods, skill."
    ),
]
Players = Annotated[str, typer.Option(help="Only these player counts, as in 1,2.")]
Level = Annotated[str, typer.Option(help="The bot that plays. Solo is also played by the levels below it.")]
Effort = Annotated[int | None, typer.Option(min=1, help="The expert's search steps a plan. A fast setting by default.")]
FullStrength = Annotated[
    bool, typer.Option("--full-strength", help="Give the expert its own time: slow, and not repeatable.")
]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="Local processes. One a core by default.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")]
Out = Annotated[Path | None, typer.Option(help="The folder for the rows and the page. One in zashiki-lab by default.")]
Fresh = Annotated[bool, typer.Option("--fresh", help="Discard the folder's games, and do not resume.")]
Json = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]


@app.callback()
def _needs_extra() -> None:
    if "--help" not in sys.argv and not all(map(find_spec, _NEEDS)):
        sys.exit("The lab needs its extra. In Zashiki's folder, run: pip install '.[lab]'")


@app.command()
def report(
    game: Game = None,
    pack: PackFile = None,
    seed: Seed = 0,
    games: Games = None,
    parts: Parts = "",
    players: Players = "",
    level: Level = "expert",
    effort: Effort = None,
    full_strength: FullStrength = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    fresh: Fresh = False,
    as_json: Json = False,
) -> None:
    """Say whether a pack is a good game, in one HTML page."""
    from zashiki.lab.report import report

    chosen = _pack(game, pack)
    request = _request(seed, games, parts, players, level, effort, full_strength, out)
    _conduct(lambda runner: report(chosen, request, runner), jobs, cluster, fresh, as_json)


@app.command()
def compare(
    packs: Annotated[
        list[str],
        typer.Argument(
            metavar="[A] B", help="Pack files, or a game's name for its standard pack. A is that one by default."
        ),
    ],
    pack: Annotated[Path | None, typer.Option(help="Another way to give A.")] = None,
    seed: Seed = 0,
    games: Games = None,
    parts: Parts = "",
    players: Players = "",
    level: Level = "expert",
    effort: Effort = None,
    full_strength: FullStrength = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    fresh: Fresh = False,
    as_json: Json = False,
) -> None:
    """Play two packs on the same deals, and say what really changed."""
    from zashiki.lab.compare import compare

    chosen = [_pack(None, pack)] if pack else []
    chosen += [_pack(name, None) if _is_game(name) else _pack(None, Path(name)) for name in packs]
    with refusing():
        if len(chosen) > 2:
            raise ValueError(f"compare takes two packs, not {len(chosen)}")
    first, second = chosen if len(chosen) == 2 else (_pack(chosen[0].game, None), chosen[0])
    request = _request(seed, games, parts, players, level, effort, full_strength, out)
    _conduct(lambda runner: compare(first, second, request, runner), jobs, cluster, fresh, as_json)


@app.command()
def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="[GAME] BOT...", help="The game, unless --pack says it; then levels, or your own module:Class."
        ),
    ],
    pack: PackFile = None,
    seed: Seed = 0,
    games: Games = None,
    players: Annotated[int | None, typer.Option(min=1, max=4, help="At each table. One a bot by default.")] = None,
    effort: Effort = None,
    full_strength: FullStrength = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    fresh: Fresh = False,
    as_json: Json = False,
) -> None:
    """Match bots, your own too, with each deal played in every seating."""
    from zashiki.lab.arena import arena

    game, names = (bots[0], bots[1:]) if _is_game(bots[0]) else (None, bots)
    chosen = _pack(game, pack)
    request = _request(seed, games, "", str(players or ""), "expert", effort, full_strength, out)
    _conduct(lambda runner: arena(chosen, names, request, runner), jobs, cluster, fresh, as_json)


@app.command()
def tune(
    file: Annotated[Path, typer.Argument(help="A TOML file that names the values to search and the targets.")],
    pack: Annotated[Path | None, typer.Option(help="The pack to start from, in place of the file's.")] = None,
    write: Annotated[Path | None, typer.Option(help="Where to write the new pack. Beside the page by default.")] = None,
    seed: Seed = 0,
    trials: Annotated[int | None, typer.Option(min=1, help="How many packs to try, in place of the file's.")] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=_MOST_GAMES, help="Games a trial, in place of the file's.")
    ] = None,
    effort: Effort = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    fresh: Fresh = False,
    as_json: Json = False,
) -> None:
    """Search a pack's values towards targets, check the best on fresh deals, and write the new pack."""
    from zashiki.lab.tuning.brief import read_brief
    from zashiki.lab.tuning.search import tune

    with refusing(file):
        brief = read_brief(file, pack=pack and str(pack.absolute()), trials=trials, games=games, effort=effort)
    _conduct(lambda runner: tune(brief, seed, out, write, runner), jobs, cluster, fresh, as_json)


def _is_game(word: str) -> bool:
    from zashiki.games import registry

    try:
        return bool(registry.canonical(word))
    except ValueError:
        return False


def _pack(game: str | None, path: Path | None) -> "Pack":
    from zashiki.games import api, registry

    with refusing(path or ""):
        if path is None:
            if game is None:
                raise ValueError(f"name a game ({', '.join(registry.NAMES)}), or give --pack")
            return registry.ruleset(game).standard_pack()
        pack = api.load_pack(path)
        if game is not None and registry.canonical(game) != pack.game:
            raise ValueError(f"this pack is for {pack.game}, not {game}")
        return pack


def _request(
    seed: int, games: int | None, parts: str, players: str, level: str, effort: int | None, full: bool, out: Path | None
) -> "Request":
    from zashiki.lab.request import Request

    names, counts = (text.replace(",", " ").split() for text in (parts, players))
    with refusing():
        if not all(count.isdecimal() for count in counts):
            raise ValueError(f"--players: should be numbers with commas between, as in 1,2, not {players!r}")
    numbers = [int(count) for count in counts]
    return Request(
        seed=seed, games=games, parts=names, players=numbers, level=level, effort=effort, full_strength=full, out=out
    )


def _conduct(
    work: "Callable[[Runner], Results]", jobs: int | None, cluster: str | None, fresh: bool, as_json: bool
) -> None:
    from zashiki.lab.crew import hire
    from zashiki.lab.page import write_page
    from zashiki.lab.running import Runner

    with refusing():
        if jobs and cluster is not None:
            raise ValueError("give --jobs or --cluster, not both")
        with hire(jobs, cluster) as crew, _progress_bar() as progress:
            runner = Runner(crew, progress, fresh)
            try:
                results = work(runner)
            except KeyboardInterrupt:
                print(f"Stopped. {runner.reassurance}", file=sys.stderr)
                raise typer.Exit(130) from None
        write_page(results)
    print(json.dumps(results.to_data(), indent=1) if as_json else _summary(results))


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, redirect_stdout=False)
    task = bar.add_task("")

    def advance(label: str, done: int, games: int) -> None:
        if bar.tasks[0].description != label:
            bar.reset(task, description=label, completed=done, total=games)
            bar.start()
        bar.update(task, completed=done)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def _summary(results: "Results") -> str:
    headlines = [(caption, unit.tell(figure)) for _, caption, unit, figure in results.key_figures]
    findings = [f"- {claim.text}" for claim in results.findings]
    if len(findings) > _MOST_LINES:
        findings[_MOST_LINES - 1 :] = [f"The page has {len(findings) - _MOST_LINES + 1} more."]
    files = {"Pack": results.extra.get("written"), "Page": results.page, "Rows": results.folder / "rows.csv"}
    paragraphs = [
        [f"{results.game_title}: {results.title}", results.setting],
        results.edits[:_MOST_LINES],
        [text for _, text in results.verdicts],
        [columns(headlines)] if headlines else [],
        findings or [results.nothing_found],
        [f"{name}: {path}" for name, path in files.items() if path],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
