"""`zashiki pack`: tools for component packs."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from zashiki.cli.common import exit_on_error

app = typer.Typer(help="Work with component packs.", no_args_is_help=True)


@app.command("list")
def listing(game: Annotated[str | None, typer.Argument(help="ukiyo or ringyo; both by default.")] = None) -> None:
    """Name the built-in packs, and say how each plays."""
    from zashiki.games import built_in

    with exit_on_error():
        for entry in built_in.entries(game):
            print(f"{entry.name}: “{entry.title}”{', the default' * entry.is_standard}\n  {entry.listed.about}")


@app.command()
def new(
    game: Annotated[str, typer.Argument(help="ukiyo or ringyo, or the built-in pack to start from.")],
    file: Annotated[Path | None, typer.Argument(help="Where to write it; my-GAME.toml by default.")] = None,
) -> None:
    """Write a commented pack to start from. No file is overwritten."""
    from zashiki.games import built_in, packs

    with exit_on_error():
        text, file = packs.starter(game), file or Path(f"my-{built_in.required(game).game}.toml")
        if file.exists():
            raise ValueError(f"{file} already exists; name another file")
        with file.open("x", encoding="utf-8") as written:
            written.write(text)
    print(f"Wrote {file}. Edit it, then run: zashiki pack check {file}")


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A TOML or JSON file, or a built-in pack.")]) -> None:
    """List all of a pack's problems, or its warnings. The exit status is 1 if it cannot be played."""
    from zashiki.games import packs, registry

    report = packs.examine(file)
    for problem in report.problems:
        print(f"{file}: {problem}", file=sys.stderr)
    if report.pack is None:
        raise typer.Exit(1)
    for warning in report.warnings:
        print(f"{file}: warning: {warning}")
    print(f"{file}: “{report.pack.name}” is a playable {registry.ruleset(report.pack.game).title} pack.")


@app.command()
def schema(game: Annotated[str | None, typer.Argument(help="ukiyo or ringyo; both by default.")] = None) -> None:
    """Print the pack format as JSON Schema."""
    from zashiki.games import packs

    with exit_on_error():
        print(json.dumps(packs.json_schema(game), indent=2))
