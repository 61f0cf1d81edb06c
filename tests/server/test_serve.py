"""The `zashiki serve` command."""

import socket
import subprocess
import sys

import pytest

from tests.server.process import Server
from zashiki.base import build
from zashiki.cli import serve
from zashiki.server import address


def run_serve(data):
    command = [sys.executable, "-m", "zashiki", "serve", "--no-browser", "--port", "0", "--data", data]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_it_says_which_build_runs_and_listens_on_loopback(server):
    assert server.said.startswith(f"Zashiki, {build.describe()}.")
    assert server.url.startswith("http://127.0.0.1:")


def test_a_busy_port_gives_way_to_another(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Server(tmp_path, port) as server:
            assert server.port != port
            assert f"Port {port} is busy" in server.said


def test_connections_send_each_message_at_once():
    with address.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.slow
def test_a_second_server_on_the_same_games_points_to_the_first(server):
    second = run_serve(server.data)
    assert (second.returncode, second.stdout) == (0, f"Zashiki is already running at {server.url}/\n")


def test_a_damaged_database_is_reported_and_left_as_it_is(tmp_path):
    damaged = tmp_path / "zashiki.sqlite3"
    damaged.write_text("not a database" * 100)
    failed = run_serve(tmp_path)
    assert failed.returncode == 1
    assert failed.stderr == f"{damaged} cannot be used: file is not a database.\n"
    assert damaged.read_text() == "not a database" * 100


@pytest.mark.parametrize("display", [False, True])
def test_with_no_display_it_explains_a_tunnel_instead_of_opening_a_browser(monkeypatch, capsys, display):
    opened = []
    monkeypatch.setattr(address.sys, "platform", "linux")
    monkeypatch.setattr(address.os, "environ", {"DISPLAY": ":0"} if display else {})
    monkeypatch.setattr(address.webbrowser, "open", lambda url: opened.append(url) or True)
    serve._open("http://127.0.0.1:8642/", 8642)
    assert opened == ["http://127.0.0.1:8642/"] * display
    assert ("ssh -L 8642:127.0.0.1:8642" in capsys.readouterr().out) != display
