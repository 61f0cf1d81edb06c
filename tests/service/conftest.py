"""The fixtures of `tests/server`, with the service in this process in place of a real server."""

from contextlib import ExitStack

import pytest

from tests.server.conftest import people, stranger, visitor  # noqa: F401
from tests.service.host import InProcessHost
from zashiki.service.model import limits


@pytest.fixture
def server(tmp_path_factory):
    with InProcessHost(tmp_path_factory.mktemp("data")) as host:
        yield host
    assert "Traceback" not in host.errors()


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """`serve(network=None, SOCKETS=2)` serves `tmp_path`. Capitals replace limits, and the rest fields of `Host`."""
    with ExitStack() as stack:

        def start(**settings):
            for name in [name for name in settings if name.isupper()]:
                monkeypatch.setattr(limits, name, settings.pop(name))
            return stack.enter_context(InProcessHost(tmp_path, **settings))

        yield start
