from contextlib import ExitStack

import pytest

from tests.server.client import Visitor
from tests.server.process import ForkedServer

UNHURRIED = {"VISITOR_RATE": (10_000, 10_000), "ADDRESS_RATE": (10_000, 10_000)}
"""Tests play faster than people do. The limits on rate have tests of their own."""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("data"), **UNHURRIED) as server:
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
    with ForkedServer(tmp_path, WORKERS=1, **UNHURRIED) as server:
        yield server


@pytest.fixture
def people(server):
    """`people(3)` gives three new visitors, to the shared server or to the one given."""
    with ExitStack() as stack:
        yield lambda count, at=server: [stack.enter_context(Visitor(at)) for _ in range(count)]


@pytest.fixture
def serve(tmp_path):
    """`serve("--public-url", url, SOCKETS=2)` starts a server of the test's own."""
    with ExitStack() as stack:
        yield lambda *arguments, **limits: stack.enter_context(ForkedServer(tmp_path, 0, arguments, **limits))
