"""Whether a Ringyō review's expected scores and chances come true, in games between club bots.

python -m benchmarks.ringyo_outlook --players 2 --games 60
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
    parser.add_argument("--varied", action="store_true", help="vary the standard pack for each deal")
    given = parser.parse_args()
    errors, chances = [], []
    for seed in range(given.seed, given.seed + given.games):
        pack = vary(Ringyo.standard_pack(), seed) if given.varied else None
        game = zashiki.new_game("ringyo", given.players, pack=pack, seed=seed)
        play_with_error(game, [zashiki.bot("club", seed + seat) for seat in range(given.players)])
        *expected, result = points(game, seed % given.players, replace(THOROUGH, rollouts=given.rollouts))
        errors.append([point.value - result.value for point in expected])
        chances += [(point.chance, result.chance) for point in expected if point.chance is not None]
    for rounds, column in enumerate(zip(*errors, strict=False)):
        print(f"after {rounds} rounds, expected less real: {average(column)} HP")
    print(f"over the whole curve: {average([statistics.fmean(game) for game in errors])} HP")
    if chances:
        print(calibration_report(chances))


if __name__ == "__main__":
    main()
