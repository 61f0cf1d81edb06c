"""Fits the Ringyō evaluation's weights by self-play on varied packs, and rewrites weights.toml as it goes.

python -m benchmarks.ringyo_tune solo --deals 3000      (or `table`; use the compiled build)

It is SPSA. For each deal every weight is nudged at random, and the result plays against the opposite nudges: in two
solo games, or at one table. The weights then move towards the winner. Only final scores count, since an evaluation
fitted to its own later values learns to score too early. The saved weights are a running mean, to reduce noise.
"""

import argparse
import gc
import random
import tomllib
from pathlib import Path

import zashiki
from benchmarks.ringyo_variants import vary
from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY
from zashiki.games.ringyo.pack.deal import RingyoOptions
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.table import DEMANDS, PROVINCE
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.search.planner import Planner, Skill
from zashiki.search.budget import Budget

ROOT = Path(__file__).parent.parent
WEIGHTS = ROOT / "src/zashiki/games/ringyo/strategy/weights.toml"
HEADER = "# The evaluation's weights in thousandths, for round 1, round 4 and the last round.\n"
HEADER += "# benchmarks/ringyo_tune.py fits them, and weights.py says what each means.\n"
NOT_FITTED = {"fee", "choice", "order", "foresight"}  # They never affect a Province phase.
ROUTE = {"route_far", "route_reset", "route_hidden", "route_goal", "goal_far", "next_goal", "face_up"}
ONLY = {
    "solo": {*ROUTE, "reveal_demand", "reveal_goal", "saving"},
    "table": {"claim_now", "rival_ahead", "rival_behind", "rival_later", "deny"},
}
NUDGES = {"distance": 10, "route_goal": 40, "reveal_demand": 40, "reveal_goal": 40, "project": 80, "locked": 100}
NUDGES |= dict.fromkeys(("action", "effort", "idle", "skill", "leftover", "wood", "rice", "income", "log"), 100)
NUDGES |= dict.fromkeys(("exposure", "rice_actions", "military", "empty", "route_far", "route_reset", "claim_now"), 100)
NUDGES |= dict.fromkeys(
    ("favor", "land", "face_up", "cut", "risk", "objective", "objective_effort", "study", "farm"), 300
)
DEFAULT_NUDGE = 200
MAX_LEAD = 25  # In HP. A larger lead is clipped.
MEAN_SPAN = 0.4  # The share of the deals so far that the saved mean spans.


def play(rules, seed, weights, width):
    """A whole game with a set of weights for each seat. Bids and gifts are chosen without planning."""
    skills = [Skill(rounded(fitted), widest=width, samples=24, foresees=False) for fitted in weights]
    state, rng = rules.start(rules.deal(Rng(seed))), Rng(seed)
    while (seat := state.mover()) != NOBODY:
        imagined = state.copy()
        imagined.reshuffle(seat, rng)
        budget = Budget(effort=10**6) if state.phase in (PROVINCE, DEMANDS) else Budget(seconds=0.0)
        for move in decide(Planner(imagined, seat, skills[seat], rng), budget):
            state.apply(seat, move)
    return state


def lead(rules, seed, ours, theirs, width):
    """How many HP the first weights score above the second."""
    if rules.players == 1:
        first, second = (play(rules, seed, [fitted], width) for fitted in (ours, theirs))
        return first.score(0) - scoring.final_target(first) - second.score(0) + scoring.final_target(second)
    end = play(rules, seed, [ours, theirs] * (rules.players // 2), width)
    return sum(end.score(seat) * (-1) ** seat for seat in range(rules.players)) / (rules.players // 2)


def random_nudges(names, rng):
    """Rounds 1 and 4 mostly move together, and the last round by itself."""
    nudges = {}
    for name in names:
        level, tilt, last = (rng.choice((-1, 1)) * NUDGES.get(name, DEFAULT_NUDGE) for _ in range(3))
        nudges[name] = [level + tilt / 3, level - tilt / 3, last * 2 / 3]
    return nudges


def moved(fitted, nudges, share):
    return fitted | {
        name: [value + share * step for value, step in zip(fitted[name], steps, strict=True)]
        for name, steps in nudges.items()
    }


def rounded(fitted):
    """The weights as integers. Those for rivals are chances, so they are never negative."""
    return {
        name: [round(max(value, 0) if name.startswith("rival") else value) for value in values]
        for name, values in fitted.items()
    }


def save(path, tables):
    lines = [HEADER.rstrip()]
    for mode, fitted in tables.items():
        lines += ["", f"[{mode}]", *(f"{name} = {values}" for name, values in rounded(fitted).items())]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=ONLY)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--width", type=int, default=6, help="of the beam")
    parser.add_argument("--rate", type=float, default=0.003, help="nudges moved for each HP of lead, at the start")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal; benchmarks use low ones")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    tables = tomllib.loads(given.weights.read_text(encoding="utf-8"))
    fitted = mean = tables[given.mode]
    skipped = NOT_FITTED.union(*(only for mode, only in ONLY.items() if mode != given.mode))
    names = [name for name in fitted if name not in skipped]
    example = zashiki.load_pack(ROOT / "benchmarks/packs/ringyo-example.toml")
    bases = [example, example, Ringyo.standard_pack()]  # The example pack is freer, so it shows up bad weights more.
    gc.disable()  # Searches make no cycles.
    for dealt, seed in enumerate(range(given.seed, given.seed + given.deals), 1):
        rng = random.Random(seed)
        base, players = rng.choice(bases), 1 if given.mode == "solo" else rng.choice((2, 2, 2, 4))
        options = RingyoOptions(hard=players == 1 and rng.random() < 0.15)
        rules = Ringyo(base if rng.random() < 0.5 else vary(base, seed), players, options)
        nudges = random_nudges(names, rng)
        gap = lead(rules, seed, moved(fitted, nudges, 1), moved(fitted, nudges, -1), given.width)
        rate = given.rate * (1 - 0.7 * dealt / given.deals)
        fitted = moved(fitted, nudges, rate * max(min(gap, MAX_LEAD), -MAX_LEAD))
        drift = {name: [now - old for now, old in zip(fitted[name], mean[name], strict=True)] for name in names}
        mean = moved(mean, drift, min(2 / (MEAN_SPAN * dealt), 1))
        if dealt % 100 == 0 or dealt == given.deals:
            save(given.weights, tables | {given.mode: mean})
            print(f"{dealt} deals", flush=True)


if __name__ == "__main__":
    main()
