"""`zashiki serve`: play in a browser."""

import io
import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zashiki.server import address

if TYPE_CHECKING:
    from zashiki.bots.entrants import Entrant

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
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]BOT", help="Offer a bot of your own, such as mybot:Greedy. May be repeated."),
    ] = None,
    access_code: Annotated[
        str | None,
        typer.Option(
            metavar="CODE",
            envvar="ZASHIKI_ACCESS_CODE",
            help="Let in only those who have this code, or a link to a table.",
        ),
    ] = None,
    quota: Annotated[
        str | None,
        typer.Option(metavar="SIZE", help="Refuse new games and packs once this much is stored, such as 2GB."),
    ] = None,
    expire_after: Annotated[
        int | None,
        typer.Option(metavar="DAYS", min=1, max=36_500, help="Delete unfinished games that are left for this long."),
    ] = None,
) -> None:
    """Play in a browser."""
    from zashiki.base import build
    from zashiki.base.english import counted
    from zashiki.server.app import Settings, run
    from zashiki.server.folder import AlreadyServed, DataFolder
    from zashiki.sqlite import DataError

    try:
        public_url = public_url and address.public_origin(public_url)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--public-url") from error
    try:
        own_bots = _own_bots(bot or [])
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--bot") from error
    _check_access_code(access_code)
    quota_bytes = None if quota is None else _quota_bytes(quota)
    data = data_folder(data)
    try:
        folder = DataFolder(data)
        listener = address.listen(host, port)
    except AlreadyServed as running:
        typer.echo(running)
        if access_code or quota or expire_after:
            typer.echo("That server keeps its own access code, quota and expiry. Stop it first for these to count.")
        if own_bots:
            typer.echo("That server keeps the bots that it was started with. Stop it first for --bot to count.")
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
    if access_code:
        typer.echo("It is private: a browser needs the access code, or a link to a table.")
    if expire_after:
        typer.echo(f"An unfinished game is deleted once it has been left for {counted(expire_after, 'day')}.")
    typer.echo(f"Play at {url} (Ctrl-C stops the server).")
    if browser:
        # Some browsers' commands do not return until their window closes.
        threading.Thread(target=_open, args=(url, bound), daemon=True).start()
    run(folder, listener, Settings(addresses, own_bots, access_code, quota_bytes, expire_after))


def _check_access_code(code: str | None) -> None:
    from zashiki.server.access import normal_code
    from zashiki.server.limits import CODE_LENGTHS

    shortest, longest = CODE_LENGTHS
    if code is not None and not (shortest <= len(normal_code(code)) and len(code) <= longest):
        rule = f"it should have {shortest} to {longest} characters, not counting spaces. A few words make a good one"
        raise typer.BadParameter(rule, param_hint="--access-code")


def _quota_bytes(text: str) -> int:
    from pydantic import ByteSize, TypeAdapter

    # pydantic would read "1,5GB" as 1 byte, and a bare "500" is hardly meant as bytes.
    if not re.fullmatch(r"\d+(\.\d+)? ?[kmgt](i?b)?", text.strip(), re.IGNORECASE | re.ASCII):
        raise typer.BadParameter("it should be a size with its unit, such as 500MB or 2GB", param_hint="--quota")
    return TypeAdapter(ByteSize).validate_python(text)


def _own_bots(options: list[str]) -> "dict[str, Entrant]":
    """By the names that visitors see, which are all that they can choose or learn."""
    from zashiki.bots.entrants import entrant
    from zashiki.service.model.messages import is_own_bot

    bots: dict[str, Entrant] = {}
    for option in options:
        named = re.fullmatch(r"([^=:(]*)=(.*)", option)
        bot = entrant(named[2].strip() if named else option)
        name = named[1].strip() if named else bot.title
        name = name[:1].upper() + name[1:]
        if name in bots or not is_own_bot(name):
            rule = "up to 20 letters, digits and spaces, from a letter that has a capital, and no other bot's"
            raise ValueError(f"{name!r} cannot be its name, which should be {rule}. Give one, as in Mine={bot.name}")
        bots[name] = bot
    return bots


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
