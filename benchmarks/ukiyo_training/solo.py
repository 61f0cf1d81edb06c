"""Fits the solo network by following plans, and rewrites `strategy/learned/solo.json`.

A position learns from whether its plan was carried out, and from the positions that followed (temporal differences).

python -m benchmarks.ukiyo_training.solo --fresh
"""

import statistics
from itertools import chain

import numpy as np
from scipy import sparse
from scipy.special import expit

from benchmarks.ukiyo_training.learner import Learner, rows_of, smoothing, train
from benchmarks.ukiyo_training.packs import any_pack
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.pack.compile import components as components_of
from zashiki.games.ukiyo.rules.state import ALL_CARDS
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.learned.network import UNIT
from zashiki.games.ukiyo.strategy.search.plan_value import BLOCKS
from zashiki.games.ukiyo.strategy.solo import best_plans
from zashiki.search.budget import Budget

GAMES = 50
HARD_SHARE = 0.5
"""Of the games. They have the standard pack's hardest challenges, where a plan's details matter most."""
PLANNING = (6000, 800)
"""The steps that look for plans, before the first card and before each later one."""
ATTEMPTS = 6
"""From each position of a game: half with the best plan, and half with others."""
RANDOM_SHARE = 0.04
TRACE = 0.8
STEPS, BATCH = 100, 768

LEARNER = Learner(smoothing(BLOCKS), 16)


def attempt(value, start, cards, rng):
    """Follows a plan with a shuffled deck. Yields each position's features, cards to come and target, last first."""
    tableau, positions = start.copy(), []
    for card in rng.sample(bits.members(cards), bits.count(cards)):
        features, left = value.features(tableau, cards), bits.count(cards)
        cards &= ~(1 << card)
        spot = value.best_spot(tableau, card, cards)
        if is_random := rng.random() < RANDOM_SHARE:
            spot, _ = rng.choice(value.choices(tableau, card, cards))
        positions.append((features, left, 1 / (1 + 2.71828 ** min(-value.worth / UNIT, 30)), is_random))
        value.spots.lay(tableau, card, spot, tableau)
    target = positions[-1][2]
    for features, left, best, is_random in reversed(positions):
        target = best if is_random else TRACE * target + (1 - TRACE) * best
        yield features, left, target


def game(network, rng):
    """Examples from along one game, which keeps to its plan until it finds a better, and whether it was won."""
    pack, components = any_pack(rng)
    challenges = pack.challenges
    if rng.random() < HARD_SHARE:
        pack = Ukiyo.standard_pack()
        components, challenges = components_of(pack), pack.challenges[-8:]
    tasks = bits.from_members(list(rng.choice(challenges).tasks))
    evaluator, luck, cards = Evaluator(components), Rng(rng.getrandbits(32)), ALL_CARDS & ~tasks
    tableau, value, examples = Tableau(), None, []
    for card in rng.sample(bits.members(cards), bits.count(cards)):
        budget = Budget(effort=PLANNING[value is not None] // components.slowdown(tasks) + 1)
        found = best_plans(evaluator, network, tasks, tableau, cards, budget, luck)
        if not value or found[0].log_odds(found[0].start, cards) > value.log_odds(tableau, cards):
            value, tableau = found[0], found[0].start.copy()
        others = rng.choices(found[:12], k=ATTEMPTS // 2)
        for each, start in [*((other, other.start) for other in others), *[(value, tableau)] * (ATTEMPTS // 2)]:
            examples += [] if each.plan.dropped else attempt(each, start, cards, rng)
        cards &= ~(1 << card)
        value.spots.lay(tableau, card, value.best_spot(tableau, card, cards), tableau)
    return examples, components.holding(tasks, tableau) == tasks


def play(network, rng):
    examples, wins = zip(*(game(network, rng) for _ in range(GAMES)), strict=True)
    features, heads, targets = zip(*chain(*examples), strict=True)
    ends = np.cumsum([0, *map(len, features)])
    rows = rows_of(np.fromiter(chain(*features), np.int32), ends, len(LEARNER.smoothing))
    return (rows, np.array(heads), np.array(targets)), f"won {statistics.fmean(wins):.0%}"


def learn(recent, rate, rng):
    rows, heads, targets = zip(*recent, strict=True)
    rows, heads, targets = sparse.vstack(rows), np.concatenate(heads), np.concatenate(targets)
    for batch in rng.integers(len(heads), size=(STEPS, BATCH)):
        log_odds, descend = LEARNER.forward(rows[batch], heads[batch])
        descend(expit(log_odds) - targets[batch], rate)


if __name__ == "__main__":
    train("solo", LEARNER, play, learn, __doc__)
