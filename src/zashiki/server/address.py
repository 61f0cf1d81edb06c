"""Where the server listens, and how a person gets there."""

import errno
import ipaddress
import os
import socket
import sys
import webbrowser
from dataclasses import dataclass
from typing import cast
from urllib.parse import urlsplit

DEFAULT_PORT = 8642
PORTS_TRIED = 2000
"""Hyper-V reserves ports by the hundred, and a random one would change the address, and so what the page has stored."""
LOOPBACK = ("127.0.0.1", "::1", "localhost")
ALL_INTERFACES = ("0.0.0.0", "::")
DEFAULT_PORTS = {"http": 80, "https": 443}
TUNNELS = ("tun", "utun", "tailscale", "wg", "zt", "ppp")
"""Name prefixes of VPNs' interfaces. One may have the default route, yet a phone on the Wi-Fi cannot reach it."""
VIRTUAL_INTERFACES = (*TUNNELS, "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge")


def listen(host: str, port: int) -> socket.socket:
    """A socket on `port`, or on the next one that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Windows refuses a reserved port with WinError 10013. Elsewhere that errno is a low port that needs root.
    taken = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)
    for candidate in (*range(port, min(port + PORTS_TRIED, 65536)), 0):
        try:
            listener = socket.create_server((host, candidate), family=family)
            break
        except OSError as error:
            if error.errno not in taken or not candidate:
                raise
    # asyncio does not set this on a socket that it is given. Without it, a reply waits 40 ms behind its frame.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url(host: str, port: int) -> str:
    name = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"


@dataclass(frozen=True)
class Addresses:
    """How others reach a server."""

    host: str
    port: int
    public_url: str | None = None
    """Without a trailing slash."""

    def names(self) -> set[str]:
        """The host names that it answers to, besides IP addresses."""
        machine = socket.gethostname()
        names = ["localhost", *([] if self.host in LOOPBACK else [self.host, machine, f"{machine}.local"])]
        return {name.lower() for name in [*names, urlsplit(self.public_url or "").hostname] if name}

    def for_guests(self) -> list[str]:
        """Addresses that work from other devices, the likeliest first."""
        if self.public_url:
            return [f"{self.public_url}/"]
        hosts = lan_addresses(self.host == "::") if self.host in ALL_INTERFACES else [self.host]
        return [url(host, self.port) for host in hosts if not is_loopback(host)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback or host in ALL_INTERFACES
    except ValueError:
        return host == "localhost"


def is_on_one_network(host: str) -> bool:
    """Whether a name or address means nothing outside the network that it is on."""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))


def lan_addresses(ipv6: bool = False) -> list[str]:
    """This machine's addresses on its networks, the likeliest first. Finding them sends nothing."""
    import psutil

    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    states, routed = psutil.net_if_stats(), _default_route_addresses(family)
    found = [
        (
            entry.address not in routed or name.lower().startswith(TUNNELS),
            name.lower().startswith(VIRTUAL_INTERFACES),
            not entry.address.startswith("192.168."),
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == family and name in states and states[name].isup
    ]
    return [host for *_, host in sorted(found) if not (is_loopback(host) or ipaddress.ip_address(host).is_link_local)]


def _default_route_addresses(family: int) -> list[str]:
    """From the routing table. Its interface's name would not do: on Windows, psutil has another for it."""
    import netifaces

    route = cast(dict[int, tuple[str, str]], netifaces.gateways()["default"]).get(family)
    return [entry["addr"] for entry in netifaces.ifaddresses(route[1]).get(family, [])] if route else []


def public_origin(text: str) -> str:
    """A `--public-url` as a browser would give it in `Origin`, or ValueError."""
    parts = urlsplit(text.strip())
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or parts.username is not None:
        raise ValueError("it should look like https://games.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("Zashiki needs a host name of its own, so the address cannot have a path")
    name = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
    return f"{parts.scheme}://{name}" + ("" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}")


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
