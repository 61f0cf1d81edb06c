"""Where the server listens, and how a person gets there."""

import errno
import os
import socket
import sys
import webbrowser

DEFAULT_PORT = 8642
PORTS_TRIED = 20
LOOPBACK = ("127.0.0.1", "::1", "localhost")


def listen(host: str, port: int) -> socket.socket:
    """A socket on `port`, or on the next one that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(port, min(port + PORTS_TRIED, 65536)):
        try:
            return socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    return socket.create_server((host, 0), family=family)


def url(host: str, port: int) -> str:
    name = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"


def host_names(host: str) -> list[str]:
    """The names by which a server on `host` may be reached, besides localhost and bare addresses."""
    if host in LOOPBACK:
        return []
    machine = socket.gethostname()
    return [host, machine, f"{machine}.local"]


def open_browser(address: str) -> bool:
    # With no display, webbrowser would start a text browser in this terminal.
    if sys.platform in ("win32", "darwin"):
        has_display = "SSH_CONNECTION" not in os.environ
    else:
        has_display = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return has_display and webbrowser.open(address)


def tunnel_hint(port: int) -> str:
    return (
        "No browser could be opened here. If this is a remote machine, run this on your own, then open the address:\n"
        f"  ssh -L {port}:127.0.0.1:{port} {socket.gethostname()}"
    )
