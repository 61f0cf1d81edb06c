"""What the solo expert gains by saving rice for diplomat 6, on paired deals, with a narrow beam.

python -m benchmarks.ringyo_saving --deals 200
"""

import argparse
import gc

from benchmarks.intervals import average
from benchmarks.ringyo_tune import lead
from benchmarks.ringyo_variants import vary
from zashiki.games.ringyo.pack.deal import RingyoOptions
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.strategy.levels import fitted_weights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--width", type=int, default=6, help="of the beam")
    parser.add_argument("--seed", type=int, default=6000, help="of the first deal")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--varied", action="store_true", help="vary the standard pack for each deal")
    given = parser.parse_args()
    fitted, pack, gains = fitted_weights(1), Ringyo.standard_pack(), []
    gc.disable()  # Searches make no cycles.
    for seed in range(given.seed, given.seed + given.deals):
        rules = Ringyo(vary(pack, seed) if given.varied else pack, 1, RingyoOptions(hard=given.hard))
        gains.append(lead(rules, seed, fitted, fitted | {"saving": [0, 0, 0]}, given.width))
    print(f"saving gains {average(gains)} HP, and changes {sum(map(bool, gains))} results of {len(gains)}")


if __name__ == "__main__":
    main()
