"""How often a bot wins each solo Ukiyo challenge of a pack, and how many of the same deals can be won at all.

python -m benchmarks.ukiyo_solo expert:0.1 --deals 30 --pack benchmarks/packs/ukiyo-example.toml
"""

import argparse
import statistics

import zashiki
from benchmarks.entrants import Entrant
from benchmarks.intervals import percent
from benchmarks.match import match
from zashiki.base import build
from zashiki.games import registry

SEEDS_APART = 100_000  # Challenges with as many tasks would otherwise share their shuffles.


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("entrant", type=Entrant.parse, help=Entrant.__doc__)
    parser.add_argument("--deals", type=int, default=30, help="for each challenge")
    parser.add_argument("--pack")
    given = parser.parse_args()
    pack = zashiki.load_pack(given.pack) if given.pack else registry.ruleset("ukiyo").standard_pack()
    print(f"{pack.name}, {build.describe()}")
    wins = []
    for number, challenge in enumerate(pack.challenges, 1):
        first = number * SEEDS_APART
        outcome = match("ukiyo", given.entrant, deals=given.deals, seed=first, pack=given.pack, challenge=number)
        games = (zashiki.new_game("ukiyo", pack=pack, challenge=number, seed=first + at) for at in range(given.deals))
        winnable = statistics.fmean(zashiki.solve(game).verdict == "win" for game in games)
        print(f"{number:>2} {challenge.tasks}: {percent(outcome.wins)}; winnable {winnable:.0%}; {outcome.clock}")
        wins += outcome.wins
    print(f"All: {percent(wins)} of {len(wins)} games")


if __name__ == "__main__":
    main()
