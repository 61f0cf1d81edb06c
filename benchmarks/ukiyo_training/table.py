"""Fits the network for two to four players by self-play, and rewrites `strategy/learned/table.json`.

A position learns from how the game ended and from the same seat's next position (temporal differences).

python -m benchmarks.ukiyo_training.table --fresh
"""

import numpy as np
from scipy.special import expit

from benchmarks.ukiyo_training.learner import Learner, rows_of, smoothing, train
from benchmarks.ukiyo_training.packs import any_pack
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.state import PLAY, TIEBREAK, start_table
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.learned.table_value import FIELDS, SHIFTS, UNSEEN, TableValue
from zashiki.games.ukiyo.strategy.search.playout import PlayoutPolicy

PACKS, GAMES_A_PACK = 30, 14
PLAYERS = (2, 2, 2, 3, 4, 4, 4)
HANDS = {2: 7, 3: 5, 4: 4}
LOCK_IN_SHARE = 0.2
RANDOM_SHARE = 0.04
"""Of the moves, so that the network also learns what bad positions are worth."""
TRACE = 0.6
"""The share of a target that comes from beyond the next position."""
WIN_WEIGHT = 2
"""Of the loss in who wins, beside that in which card does."""
STEPS, BATCH = 70, 384

SIZES = np.array([1 << width for width in FIELDS.values()])
FIELD_SHIFTS = np.array([SHIFTS[name] for name in FIELDS])
ORDER = [*range(16, 0, -1), 0]
"""A position's keys are in the order in which they are asked. Its outcomes are those 17, and a rival's highest card."""

LEARNER = Learner(np.kron(np.tri(3) / 2**0.5, smoothing([(size,) for size in SIZES])), 3 * 128)


def deal(components, rng):
    players, cards = rng.choice(PLAYERS), rng.sample(range(1, 17), 16)
    hands = [bits.from_members(cards[seat::players][: HANDS[players]]) for seat in range(players)]
    return start_table(components, 0, hands, rng.random() < LOCK_IN_SHARE)


def self_play(policy, state, rng):
    """For each seat, the keys after each of its moves, whether that move was random, and the game's outcome."""
    turns = [[] for _ in range(state.players)]
    while state.phase == PLAY:
        if is_random := rng.random() < RANDOM_SHARE:
            policy.value.set_mover(state)
        move = state.random_move(state.turn, policy.rng) if is_random else policy.choose(state)
        turns[state.turn].append((policy.value.keys(move), is_random))
        state.apply(state.turn, move)
    winner = policy.play_out(state)
    card = bits.lowest(state.hands[winner])
    by_rank = state.phase == TIEBREAK and card == bits.highest(state.in_hand())
    for seat, each in enumerate(turns):
        yield each, 16 + (seat != winner) if by_rank else 16 - card


def judge(keys):
    """Each key's chance, the chance of coming to it, and the function that makes a step."""
    asked = keys[keys > 0]
    roles = (asked >> SHIFTS["role"]) - 1
    features = (asked[:, None] >> FIELD_SHIFTS & SIZES - 1) + (SIZES.cumsum() - SIZES) + (roles * SIZES.sum())[:, None]
    rows = rows_of(features.ravel(), np.arange(len(asked) + 1) * len(SIZES), 3 * SIZES.sum())
    log_odds, descend = LEARNER.forward(rows, (asked >> SHIFTS["stage"]) - 128)
    chances = np.zeros(keys.shape)
    chances[keys > 0] = expit(log_odds)
    return chances, np.cumprod(np.hstack([np.ones((len(keys), 1)), 1 - chances]), axis=1), descend


def is_own(keys):
    return keys >> SHIFTS["role"] > UNSEEN


def play(network, rng):
    seats = []
    for _ in range(PACKS):
        _, components = any_pack(rng)
        policy = PlayoutPolicy(TableValue(Evaluator(components), network), Rng(rng.getrandbits(32)))
        for _ in range(GAMES_A_PACK):
            seats += self_play(policy, deal(components, rng), rng)
    keys = np.array([asked for turns, _ in seats for asked, _ in turns])[:, ORDER]
    chances, reached, _ = judge(keys)
    expected = np.hstack([chances * reached[:, :-1], reached[:, -1:]])
    targets, ends, at = np.empty_like(expected), [], 0
    for turns, outcome in seats:
        at += len(turns)
        ends += [outcome] * len(turns)
        target = np.eye(18)[outcome]
        for back, (_, is_random) in enumerate(reversed(turns), 1):
            targets[at - back] = target
            # A random move says nothing of the position before it.
            target = expected[at - back - 1] if is_random else TRACE * target + (1 - TRACE) * expected[at - back]
    won = np.pad(is_own(keys), ((0, 0), (0, 1)))[np.arange(len(keys)), ends]
    brier = np.mean(((expected[:, :-1] * is_own(keys)).sum(1) - won) ** 2)
    return (keys, targets), f"Brier score {brier:.4f}"


def learn(recent, rate, rng):
    all_keys, all_targets = map(np.concatenate, zip(*recent, strict=True))
    for batch in rng.integers(len(all_keys), size=(STEPS, BATCH)):
        keys, targets = all_keys[batch], all_targets[batch]
        chances, reached, descend = judge(keys)
        by_card = np.cumsum(targets[:, ::-1], axis=1)[:, :0:-1] * chances - targets[:, :-1]
        own = is_own(keys)
        wins = own * chances * reached[:, :-1]
        chance = wins.sum(1, keepdims=True)
        below = chance - wins.cumsum(1)
        error = (chance - (own * targets[:, :-1]).sum(1, keepdims=True)) / (chance * (1 - chance) + 0.001)
        by_win = error * (wins * (1 - chances) - chances * below)
        descend((by_card + WIN_WEIGHT * by_win)[keys > 0], rate)


if __name__ == "__main__":
    train("table", LEARNER, play, learn, __doc__)
