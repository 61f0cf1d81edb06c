"""Simulations a second: our plain ISMCTS on Ukiyo beside OpenSpiel's C++ MCTS on its own 6×6 game, pentago.

Each plays whole two-player games against itself with the same number of simulations a move, in alternate rounds.

python -m benchmarks.ukiyo_simulations
"""

import argparse
import time

import pyspiel

import zashiki
from benchmarks.intervals import average
from zashiki.base import build
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.search import ismcts
from zashiki.search.budget import Budget


def ukiyo_rate(seed, simulations):
    rng = Rng(seed)
    state = sample_state(zashiki.new_game("ukiyo", 2, seed=seed).view(None), rng)
    done, start = 0, time.process_time()
    while (seat := state.mover()) >= 0:
        budget = Budget(effort=simulations)
        state.apply(seat, ismcts.search(state, seat, budget, rng))
        done += budget.steps
    return done / (time.process_time() - start)


def pentago_rate(seed, simulations):
    game = pyspiel.load_game("pentago")
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, evaluator, 2 * ismcts.EXPLORATION, simulations, 1000, False, seed, False)
    state = game.new_initial_state()
    done, start = 0, time.process_time()
    while not state.is_terminal():
        root = bot.mcts_search(state)
        state.apply_action(root.best_child().action)
        done += root.explore_count
    return done / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--simulations", type=int, default=10_000)
    given = parser.parse_args()
    rates = [
        (ukiyo_rate(seed, given.simulations), pentago_rate(seed, given.simulations)) for seed in range(given.rounds)
    ]
    print(f"{build.describe()}; thousands of simulations a second of processor time")
    print(f"Ukiyo {average([ukiyo / 1000 for ukiyo, _ in rates])}")
    print(f"pentago {average([pentago / 1000 for _, pentago in rates])}")
    print(f"ratio {average([ukiyo / pentago for ukiyo, pentago in rates])}")


if __name__ == "__main__":
    main()
