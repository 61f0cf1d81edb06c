"""`zashiki serve`: play in a browser."""

import threading
from pathlib import Path
from typing import Annotated

import typer

from zashiki.server import address


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to try first; 0 takes any free one.")
    ] = address.DEFAULT_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    data: Annotated[
        Path | None, typer.Option(help="The folder that keeps the games.", show_default="your user data folder")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a browser."""
    import platformdirs

    from zashiki.core import build
    from zashiki.server.app import run
    from zashiki.server.database import DataError
    from zashiki.server.folder import AlreadyServed, DataFolder

    data = data or platformdirs.user_data_path("zashiki", appauthor=False)
    try:
        folder = DataFolder(data)
        listener = address.listen(host, port)
    except AlreadyServed as running:
        typer.echo(running)
        if browser:
            address.open_browser(running.address)
        return
    except (DataError, OSError) as error:
        typer.echo(error if isinstance(error, DataError) else f"Cannot listen on {host}:{port}: {error}", err=True)
        raise typer.Exit(1) from error

    bound = listener.getsockname()[1]
    url = address.url(host, bound)
    folder.announce(url)
    typer.echo(f"Zashiki, {build.describe()}. Games are kept in {data}.")
    if port not in (0, bound):
        typer.echo(f"Port {port} is busy, so this is on {bound}.")
    typer.echo(f"Play at {url} (Ctrl-C stops the server).")
    if browser:
        # Some browsers' commands do not return until their window closes.
        threading.Thread(target=_open, args=(url, bound), daemon=True).start()
    run(folder, listener, address.host_names(host))


def _open(url: str, port: int) -> None:
    if not address.open_browser(url):
        typer.echo(address.tunnel_hint(port))
