"""A small neural network in integers, with one hidden layer and an output for each round. Compiled."""

from typing import Final, TypedDict, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.decks import ROUNDS

FRACTION_BITS: Final = 20
"""Sums have this many bits after the point. The output is in thousandths of an action."""
LANE_BITS: Final = 31
"""Two hidden units share one integer, which halves the work. So a unit's sum must fit in this many bits, signed."""
_HALF: Final[i64] = 1 << (LANE_BITS - 1)
_LANE: Final[i64] = (1 << LANE_BITS) - 1


class Layers(TypedDict):
    """A network as `benchmarks.ringyo_learning` saves it."""

    lowest: list[int]
    """Each input is held within the range that it had in training, which bounds the output on any pack."""
    highest: list[int]
    hidden: list[list[int]]
    """By input, a weight for each hidden unit. The last row is the bias."""
    direct: list[list[int]]
    """By head, each input's weight in the output, and then the bias. There is a head for each round at a table, then
    for each solo round."""
    output: list[list[int]]
    """By head, each hidden unit's weight in the output."""


@final
class Network:
    def __init__(self, layers: Layers, first_head: int) -> None:
        self.lowest = vec[i64](layers["lowest"])
        self.highest = vec[i64](layers["highest"])
        self.pairs: i64 = len(layers["hidden"][0]) // 2
        self.hidden = vec[i64](
            [row[unit] + (row[unit + 1] << LANE_BITS) for row in layers["hidden"] for unit in range(0, len(row), 2)]
        )
        self.direct = vec[vec[i64]]([vec[i64](row) for row in layers["direct"][first_head:]])
        self.output = vec[vec[i64]]([vec[i64](row) for row in layers["output"][first_head:]])


@final
class Activations:
    """A network at work in one round. It redoes only the inputs that differ from the last position's."""

    def __init__(self, network: Network, round: i64) -> None:
        size = len(network.lowest)
        self.network = network
        self.direct = network.direct[round]
        self.output = network.output[round]
        self.inputs = vec[i64]([0] * size)
        """Each input as it was last given. `held` has it within its range."""
        self.held = vec[i64]([0] * size)
        self.sums = network.hidden[size * network.pairs :]
        self.direct_sum: i64 = self.direct[size]
        for index in range(size):
            self._set(index, 0)

    def value(self, inputs: vec[i64]) -> i64:
        last = self.inputs
        for index in range(len(last)):
            if inputs[index] != last[index]:
                self._set(index, inputs[index])
        sums, output, total = self.sums, self.output, self.direct_sum
        for pair in range(len(sums)):
            first = ((sums[pair] + _HALF) & _LANE) - _HALF
            second = (sums[pair] + _HALF) >> LANE_BITS
            total += max(first, 0) * output[2 * pair] + max(second, 0) * output[2 * pair + 1]
        return total >> FRACTION_BITS

    def _set(self, index: i64, given: i64) -> None:
        network, sums = self.network, self.sums
        held = min(max(given, network.lowest[index]), network.highest[index])
        change = held - self.held[index]
        self.inputs[index] = given
        if change:
            self.held[index] = held
            self.direct_sum += change * self.direct[index]
            weights, start = network.hidden, index * len(sums)
            for pair in range(len(sums)):
                sums[pair] += change * weights[start + pair]


@final
class Networks:
    """What self-play has learned to add to the hand-made evaluation, while the seat works and once it is done."""

    def __init__(self, saved: dict[str, Layers], players: int) -> None:
        first_head = ROUNDS if players == 1 else 0
        self.working = Network(saved["working"], first_head)
        self.done = Network(saved["done"], first_head)
