"""Trains the Ringyō expert's networks by self-play, and rewrites networks.json after each cycle.

python -m benchmarks.ringyo_learning --cycles 8 --games 400      (use the compiled build)

One network values a finished Province phase by how the next round then goes. The other values an unfinished one by
how a greedy search finishes it. Both learn only what the hand-made evaluation gets wrong. The first cycles make the
bot worse, since its search exploits their errors. Later ones learn from those very plans.
"""

import argparse
import gc
import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

import zashiki
from benchmarks.ringyo_learning.fitting import Model, scaled, spread, untrained
from benchmarks.ringyo_learning.samples import SelfPlay
from benchmarks.ringyo_variants import vary
from zashiki.base.rng import Rng
from zashiki.games.ringyo.pack.deal import RingyoOptions
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.strategy.evaluation.network import Networks
from zashiki.games.ringyo.strategy.levels import fitted_weights
from zashiki.games.ringyo.strategy.search.planner import Skill

ROOT = Path(__file__).parents[2]
NETWORKS = ROOT / "src/zashiki/games/ringyo/strategy/networks.json"
PLAYERS = (1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4)
RECENT_CYCLES = 3  # Unfinished positions are kept only this long, since their values depend on the search.
STEADY_TRUST = 0.6  # The share of the networks' output that is used in playing on from a sample.
SAVED_TRUST = 0.8  # The same for the saved networks. A search exploits errors, so less than all plays as well.


def pack_for(seed):
    rng, packs = random.Random(seed), zashiki.packs("ringyo")
    standard, example = Ringyo.standard_pack(), zashiki.load_pack(ROOT / "benchmarks/packs/ringyo-example.toml")
    if rng.random() < 0.55:
        return rng.choice((standard, packs["ringyo-provinces"]))
    data = vary(rng.choice((standard, standard, example)), seed).to_data()
    if rng.random() < 0.25:  # Wilder weather.
        data["weather_per_round"] = rng.choice((5, 6))
        data["rules"]["rain_feeds"] = rng.choice(("all", "matching", "matching"))
    return zashiki.load_pack(data)


def gather(layers, seeds):
    """By network: each group's head, its positions and the finished positions that they led to."""
    skills = {
        players: [
            Skill(fitted_weights(players), 1, 24, foresees=False, networks=Networks(scaled(layers, trust), players))
            for trust in (STEADY_TRUST, 1)
        ]
        for players in set(PLAYERS)
    }
    groups = defaultdict(list)
    for seed in seeds:
        rng = random.Random(f"table/{seed}")
        players = rng.choice(PLAYERS)
        rules = Ringyo(pack_for(seed), players, RingyoOptions(hard=players == 1 and rng.random() < 0.15))
        self_play = SelfPlay(*skills[players])
        self_play.play(rules.start(rules.deal(Rng(seed))), seed)
        for name, found in self_play.groups.items():
            groups[name] += [(round + ROUNDS * (players == 1), starts, ends) for round, starts, ends in found]
    return {name: [np.array(column) for column in zip(*found, strict=True)] for name, found in groups.items()}


def joined(cycles, name):
    """The heads, the two sets of rows, and the rise in the hand-made value between them, in actions."""
    heads, starts, ends = (np.concatenate(column) for column in zip(*(cycle[name] for cycle in cycles), strict=True))
    return heads, starts, ends, (ends[..., -1] - starts[..., -1]) / 100


def refit(layers, cycles):
    heads, starts, ends, rise = joined(cycles, "done")
    done = Model(starts, layers["done"])
    inputs, later = done.inputs(starts), done.inputs(ends)
    before = spread(rise + done.correction(later, heads + 1) - done.correction(inputs, heads))
    done.fit(inputs, heads, lambda: rise + done.correction(later, heads + 1), epochs=12, mean_weight=0.05, decay=100)
    print(f"{len(heads)} groups, on which the last cycle's error was {before:.2f} actions", flush=True)

    heads, starts, ends, rise = joined(cycles[-RECENT_CYCLES:], "working")
    working, targets = Model(starts, layers["working"]), rise + done.correction(done.inputs(ends), heads)
    working.fit(working.inputs(starts), heads, lambda: targets, epochs=6, mean_weight=0.3, decay=20)
    return {"working": working.layers(), "done": done.layers()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cycles", type=int, default=8)
    parser.add_argument("--games", type=int, default=400, help="in each cycle")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal; benchmarks use low ones")
    parser.add_argument("--networks", type=Path, default=NETWORKS)
    parser.add_argument("--afresh", action="store_true", help="start from nothing, not from the saved networks")
    given = parser.parse_args()
    layers = dict.fromkeys(("working", "done"), untrained())
    if not given.afresh:
        layers = scaled(json.loads(given.networks.read_bytes()), 1 / SAVED_TRUST)
    gc.disable()  # Searches make no cycles.
    cycles = []
    for first in range(given.seed, given.seed + given.cycles * given.games, given.games):
        cycles.append(gather(layers, range(first, first + given.games)))
        layers = refit(layers, cycles)
        saved = json.dumps(scaled(layers, SAVED_TRUST), separators=(",", ":"))
        given.networks.write_text(saved + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
