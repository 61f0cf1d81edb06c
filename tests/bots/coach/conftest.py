import pytest

from zashiki.base import build


@pytest.fixture(autouse=True)
def light_effort(monkeypatch):
    """The coach of an interpreted install, which does the same things with far fewer steps."""
    monkeypatch.setattr(build, "is_compiled", lambda: False)
