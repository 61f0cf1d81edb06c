"""Fits a network to groups of positions with NumPy, and turns it into integers.

A network has an output, or head, for each round at a table and then for each solo round.
"""

import numpy as np

from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.strategy.evaluation.features import SIZE
from zashiki.games.ringyo.strategy.evaluation.network import FRACTION_BITS, LANE_BITS
from zashiki.games.ringyo.strategy.evaluation.units import UNIT

HIDDEN = 20
HEADS = 2 * ROUNDS
BATCH = 96  # In groups.
OUTLIER = 4  # An error of more actions than this counts only in proportion.
SOLO_WEIGHT = 0.6  # Solo samples are noisier.
ONE = 1 << FRACTION_BITS
_OUTPUTS = ("direct", "output")

# A head's weights are the sum of four rows: one that all share, its mode's, its round's and its own.
_MODES, _ROUNDS = np.divmod(np.arange(HEADS), ROUNDS)
SHARING = np.hstack([np.ones((HEADS, 1)), np.eye(2)[_MODES], np.eye(ROUNDS)[_ROUNDS] * 0.7, np.eye(HEADS) / 2])
SHARING = SHARING.astype(np.float32)


def untrained():
    """Layers whose output is 0."""
    return {
        "lowest": [0] * SIZE,
        "highest": [0] * SIZE,
        "hidden": [[0] * HIDDEN] * (SIZE + 1),
        "direct": [[0] * (SIZE + 1)] * HEADS,
        "output": [[0] * HIDDEN] * HEADS,
    }


class Model:
    """A network in floats, on standardised inputs, with its output in actions."""

    def __init__(self, rows, layers):
        """Takes its inputs' ranges from `rows`, and starts from the saved layers."""
        self.rng = np.random.default_rng(0)
        some = rows[:: len(rows) // 20_000 + 1, 0, :SIZE]
        self.lowest, self.highest = np.quantile(some, (0.001, 0.999), axis=0).round().astype(np.float32)
        some = some.clip(self.lowest, self.highest)
        self.mean = some.mean(0).round()
        self.scale = np.maximum(some.std(0), (self.highest - self.lowest) / 8)
        self.scale[self.scale == 0] = 1
        hidden = self._standardised(np.array(layers["hidden"]) / ONE)
        direct = self._standardised(np.array(layers["direct"]).T / ONE / UNIT).T
        output = np.array(layers["output"]) / UNIT
        idle = np.abs(output).max(0) < 0.01
        hidden[:, idle] = self.rng.normal(0, 0.5 / SIZE**0.5, (len(hidden), idle.sum()))
        output[:, idle] = self.rng.normal(0, 0.1, idle.sum())
        apart = np.linalg.pinv(SHARING)
        self.weights = [array.astype(np.float32) for array in (hidden, apart @ direct, apart @ output)]

    def _standardised(self, raw):
        return np.vstack([raw[:-1] * self.scale[:, None], raw[-1] + self.mean @ raw[:-1]])

    def _raw(self, weights):
        raw = np.round(weights[:-1] * ((self.highest > self.lowest) / self.scale)[:, None])
        return np.vstack([raw, np.round(weights[-1] - self.mean @ raw)]).astype(np.int64)

    def layers(self):
        hidden, direct, output = (array.astype(float) for array in self.weights)
        hidden = self._raw(hidden * ONE)
        largest = np.append(np.maximum(-self.lowest, self.highest), 1) @ np.abs(hidden)
        assert largest.max() < 1 << (LANE_BITS - 1), "a hidden unit could overflow"
        return {
            "lowest": self.lowest.astype(int).tolist(),
            "highest": self.highest.astype(int).tolist(),
            "hidden": hidden.tolist(),
            "direct": self._raw((SHARING @ direct).T * ONE * UNIT).T.tolist(),
            "output": (SHARING @ output * UNIT).round().astype(int).tolist(),
        }

    def inputs(self, rows):
        """Standardised, with a last column of ones for the biases."""
        inputs = rows.astype(np.float32)
        part = inputs[..., :SIZE]
        np.clip(part, self.lowest, self.highest, out=part)
        part -= self.mean
        part /= self.scale
        inputs[..., SIZE] = 1
        return inputs

    def forward(self, inputs, heads):
        """The outputs, and the hidden units."""
        hidden, direct, output = self.weights
        active = np.maximum(inputs.reshape(-1, len(hidden)) @ hidden, 0).reshape(*inputs.shape[:2], -1)
        outputs = active @ (SHARING @ output)[heads, :, None] + inputs @ (SHARING @ direct)[heads, :, None]
        return outputs[..., 0], active

    def correction(self, inputs, heads):
        """The outputs, or 0 in the last round, whose finished positions need no network."""
        return np.where(heads[:, None] % ROUNDS < ROUNDS - 1, self.forward(inputs, heads)[0], 0)

    def fit(self, inputs, heads, targets, epochs, mean_weight, decay, rate=0.004):
        """Adam, on errors less most of their group's mean. Each epoch calls `targets` afresh."""
        moments = [[np.zeros_like(array), np.zeros_like(array)] for array in self.weights]
        steps, done = epochs * (len(inputs) // BATCH), 0
        for _ in range(epochs):
            wanted, order = targets().astype(np.float32), self.rng.permutation(len(inputs))
            for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
                gradients = self._gradients(inputs[batch], heads[batch], wanted[batch], mean_weight)
                done += 1
                size = rate * min(done / 50, 1) * (1 - done / steps) * (1 - 0.99**done) ** 0.5
                for array, gradient, (first, second) in zip(self.weights, gradients, moments, strict=True):
                    gradient += decay / len(inputs) * array
                    first += 0.1 * (gradient - first)
                    second += 0.01 * (gradient * gradient - second)
                    array -= size * first / (np.sqrt(second) + 1e-6)

    def _gradients(self, inputs, heads, wanted, mean_weight):
        hidden, _, output = self.weights
        outputs, active = self.forward(inputs, heads)
        errors = outputs - wanted
        mean = errors.mean(1, keepdims=True)
        errors = (errors - mean).clip(-OUTLIER, OUTLIER)
        errors = (errors - errors.mean(1, keepdims=True) + mean_weight * mean) / errors.size
        errors[heads >= ROUNDS] *= SOLO_WEIGHT
        back = errors[..., None] * (SHARING @ output)[heads, None] * (active > 0)
        return [
            inputs.reshape(-1, len(hidden)).T @ back.reshape(-1, back.shape[-1]),
            SHARING[heads].T @ (errors[:, None] @ inputs)[:, 0],
            SHARING[heads].T @ (errors[:, None] @ active)[:, 0],
        ]


def spread(errors):
    """The standard deviation within groups."""
    return float(errors.var(1, ddof=1).mean() ** 0.5)


def scaled(networks, share):
    """The networks with their outputs multiplied by `share`."""
    return {
        name: layers | {part: np.rint(np.multiply(layers[part], share)).astype(int).tolist() for part in _OUTPUTS}
        for name, layers in networks.items()
    }
