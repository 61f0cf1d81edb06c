"""Fits the Ringyō evaluation's weights by self-play on varied packs, and rewrites weights.toml as it goes.

python -m benchmarks.ringyo_tune solo --games 5000      (or `table`; use the compiled build)

It is an evolution strategy on one round at a time. The round is played twice, with the weights nudged one way and the
opposite way; each is followed by a round with the weights as they are, and judged by the evaluation after that, or
by the final score. Looking one round on, not to the end, takes most of the luck out of the comparison.
"""

import argparse
import gc
import random
import tomllib
from pathlib import Path

import zashiki
from benchmarks.ringyo_variants import vary
from zashiki.core.rng import Rng
from zashiki.core.state import NOBODY
from zashiki.games.ringyo import moves, scoring
from zashiki.games.ringyo.deal import RingyoOptions
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation import RESTING
from zashiki.games.ringyo.strategy.planner import Planner, Skill
from zashiki.games.ringyo.table import DEMANDS, PROVINCE
from zashiki.search.budget import Budget

ROOT = Path(__file__).parent.parent
WEIGHTS = ROOT / "src/zashiki/games/ringyo/strategy/weights.toml"
HEADER = "# The evaluation's weights in thousandths, for round 1, round 4 and the last round.\n"
HEADER += "# benchmarks/ringyo_tune.py fits them, and weights.py says what each means.\n"
NOT_FITTED = {"fee", "choice", "order", "foresight"}  # No Province phase turns on them.
ONLY = {
    "solo": {
        "route_far",
        "route_reset",
        "route_hidden",
        "route_goal",
        "goal_far",
        "next_goal",
        "face_up",
        "learn_demand",
        "learn_goal",
    },
    "table": {"claim_now", "rival_ahead", "rival_behind", "rival_later", "deny"},
}
NUDGES = {"distance": 10, "route_goal": 40, "exposure": 60, "rice_actions": 100, "project": 80, "locked": 100}
NUDGES |= dict.fromkeys(("action", "effort", "idle", "skill", "leftover", "wood", "rice", "income"), 70)
NUDGES |= dict.fromkeys(("learn_demand", "learn_goal", "log", "tree", "military", "empty"), 70)
NUDGES |= dict.fromkeys(("favor", "land", "face_up", "cut", "risk", "wish", "wish_effort", "study", "farm"), 300)
DEFAULT_NUDGE = 140
BATCH = 24
POOLED = 0.25  # Of what one of rounds 1 and 4 shows, the share that moves the other too.


def planner(state, seat, skill, rng):
    imagined = state.copy()
    imagined.reshuffle(seat, rng)
    return Planner(imagined, seat, skill, rng)


def play_until(state, stop, skills, rng):
    """Plays on until `stop(seat, move)`, and returns that move unplayed. Edo gets no time to plan."""
    while (seat := state.mover()) != NOBODY:
        budget = Budget(effort=10**6) if state.phase in (PROVINCE, DEMANDS) else Budget(seconds=0.0)
        for move in decide(planner(state, seat, skills[seat], rng), budget):
            if stop(seat, move):
                return move
            state.apply(seat, move)
    return None


def try_round(state, seat, nudged, skill, luck):
    """The state at the start of the next round, and how good it proves for the seat."""
    state, rng, now = state.copy(), Rng(luck), state.round
    skills = [skill] * state.players
    play_until(state, lambda *_: state.round > now, [*skills[:seat], nudged, *skills[seat + 1 :]], rng)
    later = state.copy()
    done = play_until(later, lambda mover, move: (mover, move) == (seat, moves.DONE), skills, Rng(luck))
    rivals = [rival for rival in range(state.players) if rival != seat]
    if done is not None:
        value = planner(later, seat, skill, Rng(luck)).judge.value(later, RESTING) / 1000
        return state, value - sum(state.seats[rival].demand_hp for rival in rivals) / max(len(rivals), 1) / 2
    to_beat = sum(map(state.score, rivals)) / len(rivals) if rivals else scoring.final_target(state)
    return state, state.score(seat) - to_beat


def anchor_shares(round_):
    late = POOLED + (1 - 2 * POOLED) * round_ / 3
    return (0, 0, 1) if round_ == 4 else (1 - late, late, 0)


def skill_of(anchors, width):
    whole = {name: [round(value) for value in values] for name, values in anchors.items()}
    return Skill(whole, widest=width, samples=24, foresees=False)


def one_game(rules, seed, anchors, names, width, slopes):
    """Adds what the game shows to `slopes`, and returns the seat's final margin."""
    luck = random.Random(seed)
    state, seat, skill = rules.start(rules.deal(Rng(seed))), luck.randrange(rules.players), skill_of(anchors, width)
    for round_ in range(5):
        signs = {name: luck.choice((-1, 1)) for name in names}
        trials = []
        for way in (1, -1):
            steps = {name: way * sign * NUDGES.get(name, DEFAULT_NUDGE) * 0.7 for name, sign in signs.items()}
            nudged = {name: [value + steps.get(name, 0) for value in values] for name, values in anchors.items()}
            trials.append(try_round(state, seat, skill_of(nudged, width), skill, f"{seed}/{round_}"))
        gap = max(min(trials[0][1] - trials[1][1], 15), -15)
        for name, sign in signs.items():
            for anchor, share in enumerate(anchor_shares(round_)):
                slopes[name][anchor] += sign * gap * share
        state, margin = max(trials, key=lambda trial: trial[1])
    return margin


def save(path, tables):
    lines = [HEADER.rstrip()]
    for mode, anchors in tables.items():
        lines += [
            "",
            f"[{mode}]",
            *(f"{name} = {[round(value) for value in values]}" for name, values in anchors.items()),
        ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=ONLY)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--width", type=int, default=5, help="of the beam")
    parser.add_argument("--rate", type=float, default=0.0015, help="nudges moved for each HP of gap, at the start")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game; benchmarks use low ones")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    tables = tomllib.loads(given.weights.read_text(encoding="utf-8"))
    anchors = tables[given.mode]
    skipped = NOT_FITTED.union(*(only for mode, only in ONLY.items() if mode != given.mode))
    names = [name for name in anchors if name not in skipped]
    bases = [zashiki.load_pack(ROOT / "benchmarks/packs/ringyo-example.toml"), Ringyo.standard_pack()]
    margins = []
    gc.disable()  # Nothing here makes cycles.
    for first in range(0, given.games, BATCH):
        slopes = {name: [0.0] * 3 for name in names}
        for seed in range(given.seed + first, given.seed + first + BATCH):
            base = bases[seed % 2]
            players = 1 if given.mode == "solo" else (2, 2, 3, 2, 4)[seed % 5]
            options = RingyoOptions(hard=players == 1 and seed % 7 == 0)
            rules = Ringyo(base if seed % 6 < 2 else vary(base, seed), players, options)
            margins.append(one_game(rules, seed, anchors, names, given.width, slopes))
        rate = given.rate * (1 - 0.85 * first / given.games)
        for name in names:
            nudge = NUDGES.get(name, DEFAULT_NUDGE)
            anchors[name] = [
                value + rate * nudge * slope for value, slope in zip(anchors[name], slopes[name], strict=True)
            ]
        save(given.weights, tables)
        if len(margins) % (10 * BATCH) == 0:
            print(f"{len(margins)} games: margin {sum(margins[-10 * BATCH :]) / 10 / BATCH:.1f}", flush=True)


if __name__ == "__main__":
    main()
