"""What has gone wrong on Windows. `python3 -m tools.wine` runs these there, and ./check on this system."""

import errno
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.server.client import Visitor
from tests.server.process import Server
from zashiki.base import build
from zashiki.cli.serve import qr_code
from zashiki.server import address

PUBLIC = "https://games.example.org"


def zashiki(folder, *arguments):
    command = [sys.executable, "-m", "zashiki", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("Ringyō games"), arguments=["--public-url", PUBLIC]) as server:
        yield server


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=120)


@pytest.mark.slow
class TestServing:
    def test_redirected_output_keeps_the_qr_code_and_every_letter(self, server):
        assert qr_code(f"{PUBLIC}/") in server.said
        assert "Ringyō games" in server.said

    def test_connections_that_are_reset_at_once_do_not_stop_it_listening(self, server):
        reset_on_closing = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
        with Visitor(server) as visitor:
            assert visitor.json("games")
        for _ in range(200):
            with connect(server) as connection:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_closing)
        with Visitor(server) as visitor:
            assert visitor.json("games")

    @pytest.mark.skipif(sys.platform != "win32", reason="only there has `select` room for no more than 512")
    def test_it_holds_more_than_512_connections(self, server):
        with ExitStack() as connections, Visitor(server) as visitor:
            for _ in range(600):
                connections.enter_context(connect(server))
            assert visitor.json("games")

    def test_both_games_are_played_and_backed_up_while_it_runs(self, server, tmp_path):
        with Visitor(server) as visitor:
            for game in ("ukiyo", "ringyo"):
                seat = visitor.sit(visitor.table(game, [{}, {"bot": "random"}]))
                seat.finish()
                assert seat.view["result"]
        assert "Copied 2 games" in zashiki(tmp_path, "backup", "copy.sqlite3", "--data", server.data)


@pytest.fixture
def reserved(monkeypatch):
    """The 300 ports from the default are refused as Windows refuses those that Hyper-V has reserved."""

    def create_server(where, family):
        if where[1] in range(address.DEFAULT_PORT, address.DEFAULT_PORT + 300):
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        return SimpleNamespace(port=where[1], setsockopt=lambda *_: None)

    monkeypatch.setattr(address.socket, "create_server", create_server)


def test_on_windows_reserved_ports_give_way_to_the_first_free_one(reserved, monkeypatch):
    monkeypatch.setattr(address, "sys", SimpleNamespace(platform="win32"))
    assert address.listen("127.0.0.1", address.DEFAULT_PORT).port == address.DEFAULT_PORT + 300


@pytest.mark.skipif(sys.platform != "win32", reason="only there can a port be held exclusively")
def test_a_port_that_windows_really_forbids_gives_way():
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        holder.bind(("0.0.0.0", 0))
        port = holder.getsockname()[1]
        with pytest.raises(PermissionError):
            socket.create_server(("127.0.0.1", port))
        with address.listen("127.0.0.1", port) as listener:
            assert listener.getsockname()[1] != port


def test_elsewhere_a_forbidden_port_is_an_error(reserved, monkeypatch):
    monkeypatch.setattr(address, "sys", SimpleNamespace(platform="linux"))
    with pytest.raises(PermissionError):
        address.listen("127.0.0.1", address.DEFAULT_PORT)


@pytest.mark.parametrize(
    ("platform", "tools"), [("win32", "C++ Build Tools"), ("darwin", "xcode-select"), ("linux", "python3-dev")]
)
def test_an_interpreted_build_names_the_tools_to_install(monkeypatch, platform, tools):
    monkeypatch.setattr(build, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(build, "is_compiled", lambda: False)
    assert tools in build.describe()


@pytest.mark.parametrize("library", ["colorama", "winloop"])
def test_the_lock_pins_what_only_windows_needs(library):
    lock = (Path(__file__).parents[2] / "requirements.lock").read_text().splitlines()
    assert any(line.startswith(f"{library}==") and line.endswith('sys_platform == "win32"') for line in lock)
