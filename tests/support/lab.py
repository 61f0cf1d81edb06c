"""Packs and files for the lab's tests. They use the example packs, which balancing never changes."""

import csv
import json
import time
from pathlib import Path

import zashiki

EXAMPLES = Path(__file__).parents[2] / "benchmarks" / "packs"

HELD_BOT = """
import os, time
from pathlib import Path

class Held:
    '''Plays its first legal move. While the file `hold` exists, each process stops at its fourth game.'''
    games = 0

    def __init__(self):
        Held.games += 1
        here = Path(__file__).parent
        if (here / "hold").exists():
            time.sleep(0.15)  # Quicker games go out in bundles, and one process could be given all that are left.
        while Held.games > 3 and (here / "hold").exists():
            (here / f"held-{os.getpid()}").touch()
            time.sleep(0.02)

    def choose(self, view):
        return view.legal_moves[0]
"""


def example(game):
    return zashiki.load_pack(EXAMPLES / f"{game}-example.toml").to_data()


def saved(pack, name="pack.json"):
    Path(name).write_text(json.dumps(pack), encoding="utf-8")
    return name


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def lines(path):
    """The file's lines, sorted, since workers finish in any order."""
    return sorted(Path(path).read_bytes().splitlines())


def wait_until(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline, "waited three minutes in vain"
        time.sleep(0.05)
