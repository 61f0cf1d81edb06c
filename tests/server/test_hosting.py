"""Serving other devices: on a network, behind a proxy, and with backups."""

import socket
from types import SimpleNamespace

import netifaces
import psutil
import pytest
import segno
from starlette.requests import HTTPConnection
from typer.testing import CliRunner

from tests.server.client import PERSON, Party, Visitor
from tests.server.process import ForkedServer
from zashiki.cli import app
from zashiki.cli.serve import qr_code
from zashiki.server import address
from zashiki.server.folder import DATABASE
from zashiki.server.network import ServerNetwork

PUBLIC = "https://games.example.org"


def invitation(visitor):
    return visitor.json(f"tables/{visitor.table(seats=[PERSON, PERSON], shared={})}/link")


def test_an_invitation_from_a_loopback_server_says_that_it_is_local(visitor, server):
    link = invitation(visitor)
    assert link["local"]
    assert link["url"].startswith(f"{server.url}/join/")


def test_on_every_interface_it_prints_the_lan_address_and_invites_to_it(serve, people):
    server = serve("--host", "0.0.0.0")
    link = invitation(*people(1, server))
    if lan := address.lan_addresses():
        url = f"http://{lan[0]}:{server.port}/"
        assert f"Other devices can play at {url}" in server.said
        assert qr_code(url) in server.said
        assert link["url"].startswith(url)
    else:
        assert "on no network" in server.said
    assert link["local"] == (not lan)


MACHINE = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.3.3",
    "unplugged": "10.0.0.9",
    "Ethernet 2": "192.168.56.1",
    "tailscale0": "100.64.0.7",
    "Wi-Fi": "10.1.1.5",
    "bridge0": "10.2.2.5",
}
"""On Windows, VirtualBox's interface has as plain a name as "Ethernet 2"."""


@pytest.mark.parametrize(
    ("default_route", "order"),
    [
        ("Wi-Fi", ["Wi-Fi", "Ethernet 2", "bridge0", "tailscale0", "docker0"]),
        ("bridge0", ["bridge0", "Ethernet 2", "Wi-Fi", "tailscale0", "docker0"]),
        ("tailscale0", ["Ethernet 2", "Wi-Fi", "bridge0", "tailscale0", "docker0"]),
        (None, ["Ethernet 2", "Wi-Fi", "bridge0", "tailscale0", "docker0"]),
    ],
)
def test_the_default_routes_address_comes_first_unless_it_is_a_vpns(monkeypatch, default_route, order):
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=host)] for name, host in MACHINE.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in MACHINE}
    routes = {socket.AF_INET: ("10.0.0.1", "{GUID}")} if default_route else {}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(netifaces, "gateways", lambda: {"default": routes})
    monkeypatch.setattr(netifaces, "ifaddresses", lambda _: {socket.AF_INET: [{"addr": MACHINE[default_route]}]})
    assert address.Addresses("0.0.0.0", 80).for_guests() == [f"http://{MACHINE[name]}:80/" for name in order]


@pytest.mark.parametrize(
    ("host", "public_url", "lan", "opened_at", "url", "reach"),
    [
        ("127.0.0.1", None, ["10.1.1.5"], "localhost", "http://localhost/", "machine"),
        ("127.0.0.1", "http://localhost:9", [], "localhost", "http://localhost:9/", "machine"),
        ("0.0.0.0", None, [], "127.0.0.1", "http://127.0.0.1/", "offline"),
        ("0.0.0.0", None, ["10.1.1.5"], "127.0.0.1", "http://10.1.1.5:80/", "network"),
        ("0.0.0.0", None, ["10.1.1.5"], "study.local", "http://study.local/", "network"),
        ("127.0.0.1", PUBLIC, [], "127.0.0.1", f"{PUBLIC}/", "anywhere"),
    ],
)
def test_a_link_says_how_far_it_reaches(monkeypatch, host, public_url, lan, opened_at, url, reach):
    monkeypatch.setattr(address, "lan_addresses", lambda _: lan)
    connection = HTTPConnection({"type": "http", "path": "/", "headers": [(b"host", opened_at.encode())]})
    guest = ServerNetwork(address.Addresses(host, 80, public_url)).guest_address(connection)
    assert (guest.url, guest.reach) == (url, reach)


def test_the_terminals_qr_code_has_every_square():
    lines = [line[len("\x1b[97m\x1b[40m") : -len("\x1b[0m")] for line in qr_code(PUBLIC).splitlines()]
    squares = [[int(letter in dark) for letter in line] for line in lines for dark in (" ▄", " ▀")]
    assert squares[:-1] == [list(row) for row in segno.make_qr(PUBLIC).matrix_iter(border=2)]


@pytest.mark.parametrize("host", ["games.example.org", None], ids=["host kept", "host rewritten"])
def test_behind_a_proxy_it_answers_to_the_public_address_and_no_other(serve, host):
    server = serve("--public-url", "HTTPS://Games.Example.org:443/")
    headers = {"Origin": PUBLIC} | ({"Host": host} if host else {"X-Forwarded-Proto": "https"})
    assert f"Other devices can play at {PUBLIC}/" in server.said
    with Visitor(server) as visitor:
        link = invitation(visitor)
        assert link["url"].startswith(f"{PUBLIC}/join/")
        visitor.socket(visitor.table(), origin=PUBLIC)
        assert "Secure" in visitor.get("/api/tables", headers=headers).raise_for_status().headers["set-cookie"]
        assert visitor.get("/", headers={"Host": "other.example.org"}).status_code == 403
        assert visitor.get("/", headers={"Origin": "https://other.example.org"}).status_code == 403


@pytest.mark.parametrize(
    ("url", "cause"),
    [("games.example.org", "should look like"), (f"{PUBLIC}/zashiki", "path"), (f"{PUBLIC}:x", "Port")],
)
def test_a_public_url_that_cannot_work_is_refused(tmp_path, url, cause):
    result = CliRunner().invoke(app, ["serve", "--data", str(tmp_path), "--public-url", url])
    assert result.exit_code == 2
    assert cause in result.output


def back_up(data, copy):
    return CliRunner().invoke(app, ["backup", str(copy), "--data", str(data)])


def test_a_backup_of_a_running_server_restores_every_move_and_seat(own_server, people, tmp_path_factory):
    party, restored = Party(people(2, own_server)), tmp_path_factory.mktemp("restored")
    party.sit()
    party.play_until(lambda view: len(view["placed"]) == 3)
    assert back_up(own_server.data, restored / DATABASE).output.startswith("Copied 1 game to")
    assert [(path.name, path.stat().st_mode & 0o777) for path in restored.iterdir()] == [(DATABASE, 0o600)]
    with ForkedServer(restored) as server, Visitor(server, cookies=party.visitors[1].cookies) as guest:
        assert guest.sit(party.table, 1).view == party.tabs[1].view


def test_a_backup_that_cannot_be_made_says_why_and_harms_nothing(server, tmp_path):
    (tmp_path / "earlier").write_text("kept")
    for data, copy, cause in (
        (tmp_path, "copy", "No games are kept"),
        (server.data, "earlier", "there already"),
        (server.data, "nowhere/copy", "No such file"),
    ):
        result = back_up(data, tmp_path / copy)
        assert (result.exit_code, cause in result.output) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]
