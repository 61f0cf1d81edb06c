"""How often the expert wins each solo Ukiyo challenge of a pack, and how many of the same deals can be won at all.

python -m benchmarks.ukiyo_solo --seconds 0.1 --deals 30 --pack benchmarks/packs/ukiyo-example.toml
"""

import argparse
import statistics

import zashiki
from benchmarks.intervals import win_rate
from zashiki.base import build
from zashiki.games import registry

SEEDS_APART = 100_000  # Challenges with as many tasks would otherwise share their shuffles.


def expert_wins(game, seconds, effort):
    expert = zashiki.bot("expert", seed=0, seconds=seconds, effort=effort)
    while game.to_move:
        game.play(0, expert.choose(game.view(0)))
    return bool(game.result.winners)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, help="for each move, in place of the expert's own effort")
    parser.add_argument("--deals", type=int, default=30, help="for each challenge")
    parser.add_argument("--effort", type=int, help="likewise")
    parser.add_argument("--pack")
    parser.add_argument("--tier", help="plays only its challenges, and leaves out the solver")
    given = parser.parse_args()
    pack = zashiki.load_pack(given.pack) if given.pack else registry.ruleset("ukiyo").standard_pack()
    print(f"{pack.name}, {build.describe()}")
    wins = []
    for number, challenge in enumerate(pack.challenges, 1):
        if given.tier not in (None, challenge.tier):
            continue
        seeds = range(number * SEEDS_APART, number * SEEDS_APART + given.deals)
        games = [zashiki.new_game("ukiyo", pack=pack, challenge=number, seed=seed) for seed in seeds]
        verdicts = [] if given.tier else [zashiki.solve(game).verdict == "win" for game in games]
        winnable = f"; winnable {statistics.fmean(verdicts):.0%}" if verdicts else ""
        wins += [expert_wins(game, given.seconds, given.effort) for game in games]
        print(f"{number:>2} {challenge.tasks}: {win_rate(wins[-given.deals :])}{winnable}", flush=True)
    print(f"All: {win_rate(wins)} of {len(wins)} games")


if __name__ == "__main__":
    main()
