import pytest

from tests.server.client import Visitor
from tests.server.process import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
        assert "Traceback" not in server.errors()


@pytest.fixture
def visitor(server):
    with Visitor(server) as visitor:
        yield visitor


@pytest.fixture
def stranger(server):
    with Visitor(server) as visitor:
        yield visitor


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops the server or harms its data."""
    with Server(tmp_path) as server:
        yield server
