"""`zashiki pack`: tools for component packs."""

from pathlib import Path
from typing import Annotated

import typer

from zashiki.cli.common import refusing

app = typer.Typer(help="Work with component packs.", no_args_is_help=True)


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A pack, as TOML or JSON.")]) -> None:
    """List a pack's problems and warnings. The exit status is 1 if it cannot be played."""
    from zashiki.games import registry
    from zashiki.games.api import load_pack

    with refusing(file):
        pack = load_pack(file)
    for warning in pack.warnings():
        print(f"{file}: warning: {warning}")
    print(f"{file}: “{pack.name}” is a playable {registry.ruleset(pack.game).title} pack.")
