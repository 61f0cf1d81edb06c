"""Fits the weights of the Ukiyo expert's table play by self-play, and prints them for `strategy/evaluation/weights.py`.

Each step nudges all the weights at random, plays the nudge against its opposite, and moves towards the winner (SPSA).

python -m benchmarks.ukiyo_tune 2
python -m benchmarks.ukiyo_tune 3 4 --club
"""

import argparse
import random
from itertools import product

from benchmarks.intervals import percent
from benchmarks.ukiyo_judgement.games import deal
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.rules.state import PLAY
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import fix_frame
from zashiki.games.ukiyo.strategy.evaluation.weights import expert_weights_for, weights_for
from zashiki.games.ukiyo.strategy.search.playout import PlayoutPolicy

SEEDS = [*range(0, 60, 3), *range(1, 60, 3)]
"""Half the deals have the standard pack, and the others 20 generated ones."""
DEALS_A_STEP = 40
NUDGE = 12
RATE = 0.3


def openings(counts):
    """For each pack and number of players, an evaluator and a start to deal anew."""
    found = []
    for seed, players in product(SEEDS, counts):
        state = sample_state(deal(players, seed).view(None), Rng(0))
        fix_frame(state.tableau, 0)
        found.append((Evaluator(state.components), state))
    return found


def duel(opening, first, second, deals, rng):
    """For each deal, the first weights' share: one seat plays by them and the others by the second, and vice versa."""
    evaluator, start = opening
    sides = PlayoutPolicy(evaluator, first, rng), PlayoutPolicy(evaluator, second, rng)
    shares = []
    for _ in range(deals):
        for seat in range(start.players):
            start.reshuffle(seat, rng)
        seat = rng.below(start.players)
        wins = []
        for own, other in (sides, sides[::-1]):
            state = start.copy()
            while state.phase == PLAY:
                state.apply(state.turn, (own if state.turn == seat else other).choose(state))
            wins.append(own.tiebreak_winner(state) == seat)
        shares.append((1 + wins[0] - wins[1]) / 2)
    return shares


def moved(weights, signs, step):
    return {
        name: [min(max(value + step * sign, 0), 100) for value, sign in zip(values, signs[name], strict=True)]
        for name, values in weights.items()
    }


def rounded(weights):
    return {name: [round(value) for value in values] for name, values in weights.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("players", type=int, nargs="+", choices=(2, 3, 4))
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--club", action="store_true", help="fit club's weights instead")
    given = parser.parse_args()
    starts, rng, chooser = openings(given.players), Rng(0), random.Random(0)
    before = weights = (weights_for if given.club else expert_weights_for)(given.players[0])
    for step in range(given.steps):
        signs = {name: chooser.choices((-1, 1), k=len(values)) for name, values in weights.items()}
        sides = [rounded(moved(weights, signs, nudge)) for nudge in (NUDGE, -NUDGE)]
        lead = sum(duel(chooser.choice(starts), *sides, DEALS_A_STEP, rng)) - DEALS_A_STEP / 2
        weights = moved(weights, signs, lead * RATE * (1 - step / given.steps))
    print(rounded(weights))
    shares = [share for start in starts for share in duel(start, rounded(weights), before, 200, rng)]
    print(f"Against the weights before: {percent(shares)}")


if __name__ == "__main__":
    main()
