"""The `zashiki` command: one file a command. Each imports what it needs when it runs, so that --help is quick."""

import io
import sys
from typing import Annotated

import typer

from zashiki.cli import backup, bench, lab, pack, play, print, replay, serve, solve

app = typer.Typer(
    help="Ukiyo and Ringyō: an unofficial digital edition.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(play.play)
app.command()(replay.replay)
app.command()(solve.solve)
app.add_typer(pack.app, name="pack")
app.command("print")(print.print_pack)
app.add_typer(lab.app, name="lab")
app.command()(bench.bench)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from zashiki.base import build

        typer.echo(f"Zashiki {version('zashiki')}, {build.describe()}")  # Here, `print` is the command's module.
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None: ...


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its old code page, which has no ō, and no blocks for a QR code.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")
    app(prog_name="zashiki")
