"""`zashiki backup`: a copy of the server's games."""

from pathlib import Path
from typing import Annotated

import typer

from zashiki.cli.serve import Data, data_folder


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")], data: Data = None) -> None:
    """Copy the saved games to a file. The server can keep running."""
    from zashiki.base.english import counted
    from zashiki.server.folder import DATABASE, back_up
    from zashiki.sqlite import DataError

    try:
        count = back_up(data_folder(data), file)
    except DataError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    typer.echo(f"Copied {counted(count, 'game')} to {file}.")
    typer.echo(f"To restore, put it in an empty folder as {DATABASE}, and serve that folder with --data.")
