"""Measures the levels' ratings, which players' ratings rest on, and writes them to `games/bot_ratings.json`.

    python -m benchmarks.bot_ratings [--scale 4] [--jobs 2]

Levels meet in `zashiki lab arena`, two to a table, on the pack that the page offers for two. Club is fixed at 1500,
and the others are reached from it by adding up the gaps and their variances. A stopped run resumes.
"""

import argparse
import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any

from zashiki.bots import LEVELS
from zashiki.bots.player import LevelBot
from zashiki.core.view import View
from zashiki.games import built_in, registry
from zashiki.search.budget import Budget
from zashiki.search.strategy import Strategy

FILE = Path(__file__).parents[1] / "src/zashiki/games/bot_ratings.json"
ANCHOR, ANCHOR_RATING = "club", 1500
PAIRS = (("random", "casual"), ("casual", "club"), ("club", "strong"), ("club", "expert"))
"""The weaker and the stronger. Each level has one path to the anchor."""
GAMES = {"ukiyo": (600, 600, 600, 80), "ringyo": (100, 200, 200, 48)}
"""For each pair. The expert's games take nearly all the time."""
ERRORS_IN_AN_INTERVAL = 2 * 1.96


class Expert(LevelBot):
    """The expert of a rated game: it has its whole effort, however busy the machine is."""

    def __init__(self, seed: int) -> None:
        super().__init__("expert", seed)

    def _budget(self, strategy: Strategy[Any], view: View) -> Budget:
        return Budget(effort=strategy.budget(view, self.level).effort)


def meet(pack: built_in.Entry, weaker: str, stronger: str, games: int, jobs: int) -> dict[str, Any]:
    bot = "benchmarks.bot_ratings:Expert" if stronger == "expert" else stronger
    options = [f"--pack={pack.name}", f"--games={games}", f"--jobs={jobs}", "--seed=1700", "--json"]
    arena = [sys.executable, "-m", "zashiki", "lab", "arena", pack.game, bot, weaker]
    found = json.loads(subprocess.check_output([*arena, *options]))
    gap = found["measures"]["pairs.1-2.rating"]
    return {
        "levels": [weaker, stronger],
        "games": found["games"],
        "wins": round(found["measures"]["bots.1.wins"]["value"], 3),
        "gap": round(gap["value"]),
        "error": round((gap["high"] - gap["low"]) / ERRORS_IN_AN_INTERVAL),
    }


def ratings(pairs: list[dict[str, Any]]) -> dict[str, dict[str, int]]:
    """Each level's `rating`, and its standard `error` against the anchor."""
    found = {ANCHOR: (ANCHOR_RATING, 0.0)}
    for pair in reversed(pairs):  # In this order, one of the two is always rated already.
        weaker, stronger = pair["levels"]
        known, new, gap = (weaker, stronger, pair["gap"]) if weaker in found else (stronger, weaker, -pair["gap"])
        rating, error = found[known]
        found[new] = rating + gap, math.hypot(error, pair["error"])
    return {level: {"rating": found[level][0], "error": round(found[level][1])} for level in LEVELS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scale", type=int, default=1, help="play this many times as many games")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    measured = {}
    for game in registry.NAMES:
        pack = built_in.entries(game)[0]
        sizes = zip(PAIRS, GAMES[game], strict=True)
        pairs = [meet(pack, *levels, games * args.scale, args.jobs) for levels, games in sizes]
        measured[game] = {"pack": pack.name, "levels": ratings(pairs), "pairs": pairs}
    FILE.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(measured, indent=2))


if __name__ == "__main__":
    main()
