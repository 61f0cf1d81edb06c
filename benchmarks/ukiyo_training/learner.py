"""The floating-point twin of `learned/network.py`, with its gradient descent, and the loop that both trainings run."""

import argparse
import json
import random
import time
from collections import deque
from functools import reduce

import numpy as np
from scipy import sparse
from scipy.linalg import block_diag

from zashiki.games.ukiyo.strategy.learned.network import HIDDEN, UNIT, Network
from zashiki.games.ukiyo.strategy.learned.weights import path_of

HEAD_DECAY = 0.02
FEATURE_DECAY = 0.01
AVERAGING = 0.99
LARGEST_SUM = 24
"""A hidden unit that has gone beyond this is scaled down, since the integer network's lanes wrap round at 64."""


def smoothing(shapes):
    """A matrix through which a change to one feature's weights also moves those of the higher values in its block."""
    blocks = [reduce(np.kron, [np.tri(side) / side**0.5 for side in shape]) for shape in shapes]
    return block_diag(*blocks)


def rows_of(indices, ends, width):
    """A row of ones for each list of indices."""
    return sparse.csr_array((np.ones(len(indices), np.float32), indices, ends), shape=(len(ends) - 1, width))


class Learner:
    """Each weight is the sum of a part of its own and a shared part, so that rare features learn from their kin."""

    def __init__(self, smoothing, heads):
        self.smoothing = smoothing.astype(np.float32)
        noise = np.random.default_rng(0).normal
        shape = len(smoothing), HIDDEN
        parts = noise(0, 0.02, shape), noise(0, 0.1, shape), np.zeros((heads, HIDDEN + 1)), noise(0, 0.1, HIDDEN + 1)
        self.parts = [part.astype(np.float32) for part in parts]
        self.means, self.squares = ([np.zeros_like(part) for part in self.parts] for _ in range(2))
        self.averages = [part.copy() for part in self.parts]
        self.peaks = np.full(HIDDEN, LARGEST_SUM, np.float32)
        self.activity = np.ones(HIDDEN)
        """For each hidden unit, the share of the latest rows in which it was above 0."""
        self.steps = 0

    def load(self, path):
        saved = json.loads(path.read_text(encoding="utf-8"))
        features, heads = np.reshape(saved["features"], (-1, HIDDEN)), np.reshape(saved["heads"], (-1, HIDDEN + 1))
        shared = np.median(heads, axis=0)
        self.parts = [(part / UNIT).astype(np.float32) for part in (features, 0 * features, heads - shared, shared)]
        self.averages = [part.copy() for part in self.parts]

    def revive(self, rng):
        """Starts afresh each hidden unit that has all but stopped responding."""
        for unit in np.flatnonzero(self.activity < 0.015):
            fresh = rng.normal(0, 0.05, len(self.smoothing)), rng.normal(0, 0.05, len(self.smoothing)), 0, 0.01
            for part, average, value in zip(self.parts, self.averages, fresh, strict=True):
                part[..., unit] = average[..., unit] = value

    def _weights(self, parts):
        return parts[0] + self.smoothing @ parts[1], parts[2] + parts[3]

    def integers(self):
        """The running average of the weights, which is steadier than the latest."""
        features, heads = self._weights(self.averages)
        scales = self.peaks / LARGEST_SUM
        scaled = {"features": features / scales, "heads": heads * np.append(scales, 1)}
        return {name: np.rint(each * UNIT).astype(int).ravel().tolist() for name, each in scaled.items()}

    def forward(self, rows, heads):
        """The log-odds for each row, and a function that takes the loss's slope in each and makes one step."""
        features, outputs = self._weights(self.parts)
        sums, chosen = rows @ features, outputs[heads]
        hidden = np.maximum(sums, 0)
        self.peaks = np.maximum(self.peaks, np.abs(sums).max(0))
        self.activity = (sums > 0).mean(0)

        def descend(slopes, rate):
            slopes = slopes.astype(np.float32)[:, None]
            by_feature = rows.T @ (slopes * chosen[:, :-1] * (hidden > 0))
            by_head = rows_of(heads, np.arange(len(heads) + 1), len(outputs)).T @ np.hstack([slopes * hidden, slopes])
            self._step([by_feature, self.smoothing.T @ by_feature, by_head, by_head.sum(0)], rate)

        return np.einsum("ij,ij->i", hidden, chosen[:, :-1]) + chosen[:, -1], descend

    def _step(self, slopes, rate):
        """Adam, with decay of the unshared parts."""
        self.steps += 1
        rate *= min(self.steps / 30, 1) * (1 - 0.999**self.steps) ** 0.5
        states = zip(self.parts, slopes, self.means, self.squares, self.averages, strict=True)
        for (part, slope, mean, square, average), decay in zip(states, (FEATURE_DECAY, 0, HEAD_DECAY, 0), strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * (mean / (np.sqrt(square) + 0.01) + decay * part)
            average += (1 - AVERAGING) * (part - average)


def train(name, learner, play, learn, description):
    """Each generation calls `play(network, rng)` for examples, then `learn(recent examples, rate)`, and saves."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--generations", type=int, default=150)
    parser.add_argument("--rates", type=float, nargs=2, default=(0.005, 0.0005), metavar=("FIRST", "LAST"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fresh", action="store_true", help="starts from nothing, not from the present weights")
    given = parser.parse_args()
    if not given.fresh:
        learner.load(path_of(name))
    rng, recent = random.Random(given.seed), deque(maxlen=12)
    for generation, rate in enumerate(np.geomspace(*given.rates, given.generations), 1):
        examples, report = play(Network(**learner.integers()), rng)
        recent.append(examples)
        draws = np.random.default_rng(rng.getrandbits(32))
        if generation % 5 == 1 and generation < given.generations // 2:
            learner.revive(draws)
        learn(recent, float(rate), draws)
        path_of(name).write_text(json.dumps(learner.integers(), separators=(",", ":")) + "\n", encoding="utf-8")
        print(f"{generation}: {report}; {time.process_time():.0f} s", flush=True)
