"""Whether a Ringyō review's expected scores and chances come true, in games between quick experts.

python -m benchmarks.ringyo_outlook --players 2 --games 60

The deals take the standard pack, a generated one and `ringyo-provinces` in turn.
"""

import argparse
import statistics
from dataclasses import replace

import zashiki
from benchmarks.coach_checks import calibration_report, play_with_error
from benchmarks.intervals import average
from benchmarks.ringyo_variants import vary
from zashiki.games.ringyo.coach.effort import THOROUGH
from zashiki.games.ringyo.coach.outlook import outlook
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.ruleset import Ringyo

PACKS = ("standard", "generated", "provinces")
QUICK_EFFORT = 8000


def played(players, seed):
    packs = (None, vary(Ringyo.standard_pack(), seed), zashiki.packs("ringyo")["ringyo-provinces"])
    game = zashiki.new_game("ringyo", players, pack=packs[seed % len(PACKS)], seed=seed)
    play_with_error(game, [zashiki.bot("expert", seed + seat, effort=QUICK_EFFORT) for seat in range(players)])
    return game


def points(game, seat, effort):
    """The points of the seat's curve. The last is the result."""
    steps = game.view(seat).history
    weather = [at for at, step in enumerate(steps) if any(event.kind == "weather" for event in step.events)]
    moments = dict.fromkeys([0, *weather, len(game.moves)])
    return [outlook(Position.of(game.after(at).view(seat)), at, effort) for at in moments]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=5000, help="of the first deal")
    parser.add_argument("--rollouts", type=int, default=THOROUGH.rollouts, help="fewer give the same bias sooner")
    given = parser.parse_args()
    errors, chances = [], []
    for seed in range(given.seed, given.seed + given.games):
        game = played(given.players, seed)
        *expected, result = points(game, seed % given.players, replace(THOROUGH, rollouts=given.rollouts))
        errors.append([point.value - result.value for point in expected])
        chances += [(point.chance, result.chance) for point in expected if point.chance is not None]
    for rounds, column in enumerate(zip(*errors, strict=False)):
        print(f"after {rounds} rounds, expected less real: {average(column)} HP")
    for index, name in enumerate(PACKS):
        some = errors[(index - given.seed) % len(PACKS) :: len(PACKS)]
        print(f"on {name} packs: {average([statistics.fmean(game) for game in some])} HP")
    print(f"over the whole curve: {average([statistics.fmean(game) for game in errors])} HP")
    if chances:
        print(calibration_report(chances))


if __name__ == "__main__":
    main()
