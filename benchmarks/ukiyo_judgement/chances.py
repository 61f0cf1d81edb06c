"""Whether the Ukiyo coach's chances come true in games between quick experts, on deals that fitting never sees.

With --fit it prints the weights for `coach/calibration.py` instead.

python -m benchmarks.ukiyo_judgement.chances 2 --games 300
python -m benchmarks.ukiyo_judgement.chances 3 4 --fit
"""

import argparse
import random
from itertools import cycle

import numpy as np
from scipy.optimize import minimize

from benchmarks.coach_checks import calibration_report
from benchmarks.ukiyo_judgement.games import expert_game
from zashiki.base import bits, build
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.coach import calibration
from zashiki.games.ukiyo.coach.effort import effort_for
from zashiki.games.ukiyo.coach.odds import odds_for
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.strategy.multiplayer import is_last_placement

FIRST_UNSEEN_SEED = 10_000
TURNS_A_GAME = 3


def turns(counts, seeds, folder, names):
    """For a few random turns of each game: the mover's odds, its move, and whether it won."""
    for seed, players in zip(seeds, cycle(counts)):
        game = expert_game(players, seed, folder, random.Random(seed).choice(names))
        for at in random.Random(seed).sample(range(len(game.moves)), TURNS_A_GAME):
            seat, move = game.moves[at]
            odds = odds_for(game.after(at).view(seat), effort_for(players, build.is_compiled()))
            yield odds, notation.parse(move), seat in game.result.winners


def terms(odds, move):
    """What the model is given, or None where the coach does not use it."""
    state = odds.state
    if state.players > 1:
        return None if is_last_placement(state) else calibration.table_terms(state, *odds.estimates([move], Rng(0))[0])
    if odds.exactly(move) is not None:
        return None
    return calibration.solo_terms(bits.count(odds.later), odds.estimate(move, 0))


def fitted(rows):
    """Logistic regression, with a slight pull towards zero."""
    inputs, won = map(np.array, zip(*rows, strict=True))

    def loss(weights):
        return np.logaddexp(0, np.where(won, -1, 1) * (inputs @ weights)).sum() + weights @ weights / 2

    return tuple(round(float(weight), 3) for weight in minimize(loss, np.zeros(inputs.shape[1])).x)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("players", type=int, nargs="+", choices=(1, 2, 3, 4))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--pack", metavar="NAME", help="a built-in pack, in place of the standard and generated ones")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--keep", metavar="FOLDER", help="keeps the games there for the next run")
    given = parser.parse_args()
    first = 0 if given.fit else FIRST_UNSEEN_SEED
    names = [None, None, "ukiyo-table"] if given.fit else [given.pack]
    found = turns(given.players, range(first, first + given.games), given.keep, names)
    if given.fit:
        print(fitted([(row, won) for odds, move, won in found if (row := terms(odds, move))]))
    else:
        print(calibration_report([(odds.after([move], Rng(0))[0], won) for odds, move, won in found]))


if __name__ == "__main__":
    main()
