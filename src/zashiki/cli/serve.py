"""`zashiki serve`: play in a browser."""

import io
import threading
from pathlib import Path
from typing import Annotated

import typer

from zashiki.server import address

Data = Annotated[
    Path | None, typer.Option(help="The folder that keeps the games.", show_default="your user data folder")
]


def data_folder(data: Path | None) -> Path:
    import platformdirs

    return data or platformdirs.user_data_path("zashiki", appauthor=False)


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to try first; 0 takes any free one.")
    ] = address.DEFAULT_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets in your network.")] = "127.0.0.1",
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address at which a proxy or tunnel offers this server.")
    ] = None,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a browser."""
    from zashiki.base import build
    from zashiki.server.app import run
    from zashiki.server.folder import AlreadyServed, DataFolder
    from zashiki.sqlite import DataError

    try:
        public_url = public_url and address.public_origin(public_url)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--public-url") from error
    data = data_folder(data)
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
    addresses = address.Addresses(host, bound, public_url)
    if public_url or not address.is_loopback(host) or host in address.ALL_INTERFACES:
        _invite(addresses.for_guests())
    typer.echo(f"Play at {url} (Ctrl-C stops the server).")
    if browser:
        # Some browsers' commands do not return until their window closes.
        threading.Thread(target=_open, args=(url, bound), daemon=True).start()
    run(folder, listener, addresses)


def _invite(addresses: list[str]) -> None:
    if not addresses:
        typer.echo("This machine seems to be on no network, so no other device can reach it yet.")
        return
    typer.echo(f"Other devices can play at {' or '.join(addresses)}")
    typer.echo(qr_code(addresses[0]), color=True)


def qr_code(text: str) -> str:
    """It sets its own colours, so that it is dark on light in any terminal: not every camera reads the reverse."""
    import segno

    segno.make_qr(text).terminal(blocks := io.StringIO(), border=2, compact=True)
    return "\n".join(typer.style(line, "bright_white", "black") for line in blocks.getvalue().splitlines())


def _open(url: str, port: int) -> None:
    if not address.open_browser(url):
        typer.echo(address.tunnel_hint(port))
