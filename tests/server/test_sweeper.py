import gc
import weakref
from types import SimpleNamespace

import pytest

from zashiki.server import sweeper


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def sweep_after(monkeypatch):
    """Moves the sweeper's clock on by so many seconds, and sweeps. Nothing else collects meanwhile."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(sweeper, "time", clock)
    broom = sweeper.Sweeper()

    def sweep(seconds):
        clock.now += seconds
        broom.sweep_if_due()

    gc.collect()
    gc.disable()
    yield sweep
    gc.enable()
    gc.unfreeze()


def test_steady_garbage_is_collected_at_every_sweep(sweep_after):
    for _ in range(4):
        litter = [weakref.ref(Cycle()) for _ in range(2 * sweeper.LITTLE_GARBAGE)]
        sweep_after(0.1)
        assert not any(cycle() for cycle in litter)


def test_what_is_set_aside_unseen_goes_at_the_next_full_sweep(sweep_after):
    sweep_after(0.1)
    cycle = weakref.ref(Cycle())
    sweep_after(0.1)
    assert cycle()
    sweep_after(sweeper.SECONDS_BETWEEN_FULL_SWEEPS)
    assert not cycle()
