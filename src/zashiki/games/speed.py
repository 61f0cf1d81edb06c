"""How fast the rules run in this process, and a signature of what they do."""

import hashlib
import statistics
import time
from collections.abc import Callable, Iterable
from typing import TypedDict

from zashiki.base.rng import Rng
from zashiki.core import workloads
from zashiki.core.pack import Pack
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.core.state import State
from zashiki.games import registry

Workload = Callable[[list[State], int, Rng], int]

PLAYERS = 2
_DEALS = 32
_SLICES = 5
_WORKLOADS: dict[str, Workload] = {
    "random games": workloads.random_games,
    "copy + list moves + apply": workloads.random_steps,
}


class Figures(TypedDict):
    rates: dict[str, float]
    """For each workload, the repetitions a second of CPU time."""
    signature: str


def measure(seconds: float) -> Figures:
    """Times each workload on the standard packs, for about `seconds`."""
    rulesets = [registry.ruleset(name) for name in registry.NAMES]
    rates = {
        f"{rules.title}: {label}": _rate(workload, _starts(rules.standard_pack(), PLAYERS), seconds)
        for rules in rulesets
        for label, workload in _WORKLOADS.items()
    }
    return Figures(rates=rates, signature=signature(rules.standard_pack() for rules in rulesets))


def signature(packs: Iterable[Pack]) -> str:
    """A digest of seeded games for every player count. A change that keeps the rules as they are keeps it too."""
    digests = []
    for pack in packs:
        for players in range(1, MAX_PLAYERS + 1):
            starts, rng = _starts(pack, players), Rng(0)
            digests += [workloads.random_games(starts, 8, rng), workloads.random_steps(starts, 600, rng)]
    return hashlib.sha256(str(digests).encode()).hexdigest()[:12]


def _starts(pack: Pack, players: int) -> list[State]:
    ruleset = registry.ruleset(pack.game)
    rules = ruleset(pack, players, ruleset.options_model())
    return [rules.start(rules.deal(Rng(seed))) for seed in range(_DEALS)]


def _rate(workload: Workload, starts: list[State], seconds: float) -> float:
    """The median of a few slices, in CPU time so that a busy machine matters less."""
    rng = Rng(0)

    def timed(count: int) -> float:
        started = time.process_time()
        workload(starts, count, rng)
        return max(time.process_time() - started, 1e-9)

    count = 1
    while timed(count) < seconds / (2 * _SLICES):
        count *= 2
    return count / statistics.median(timed(count) for _ in range(_SLICES))
