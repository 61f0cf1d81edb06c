"""Plain information-set Monte Carlo tree search, for any game: the baseline for measuring the bots. Compiled.

Each simulation redeals all that the seat cannot see, walks one shared tree by UCB among the moves that are legal in
that deal, adds a node and plays randomly to the end. It knows nothing of a game but who won.
"""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import count, has
from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY, State
from zashiki.search.budget import Budget

EXPLORATION: Final = 0.7
"""UCB's constant, for rewards from 0 to 1."""

_WIN: Final = 1 << 16
_MAX_NODES: Final = 1 << 20
_ROOT: Final = 0


@final
class Node:
    """A move in the tree, with the statistics of the simulations that made it."""

    def __init__(self, number: i64, parent: i64, seat: i64, move: i64) -> None:
        self.number = number
        self.parent = parent
        self.seat = seat
        self.move = move
        self.visits: i64 = 0
        self.offers: i64 = 1
        """How often the move was legal when UCB chose at its parent."""
        self.total: i64 = 0
        self.mean: i64 = 0
        self.uncertainty: i64 = 0

    def reward(self, amount: i64) -> None:
        self.visits += 1
        self.total += amount
        self.mean = self.total // self.visits
        self.uncertainty = int(_WIN / math.sqrt(float(self.visits)))


@final
class Tree:
    """The seat's own `choices` are legal in every deal, and become the nodes from 1 on."""

    def __init__(self, seat: i64, choices: vec[i64]) -> None:
        self.seat = seat
        self.choices = choices
        self._means = vec[i64]([0] * len(choices))
        self._uncertainties = vec[i64]([0] * len(choices))
        """Copies of the choices' `mean` and `uncertainty`, in flat arrays since every simulation reads them all."""
        self.nodes = vec[Node]([Node(_ROOT, NOBODY, NOBODY, 0)])
        self._slots = vec[i64]([0] * 4096)
        """An open hash table of node numbers, by parent and move. The root marks a free slot."""
        self._bonuses = vec[i64]([0, 0])
        """UCB's exploration term by number of offers, before it is divided by the square root of the visits."""

    def _slot(self, parent: i64, seat: i64, move: i64) -> i64:
        last = len(self._slots) - 1
        slot = (((move % 0xFFFFFFB + 977 * parent + seat) & 0x7FFFFFFF) * 0x9E3779B1 >> 20) & last
        while self._slots[slot] != _ROOT:
            node = self.nodes[self._slots[slot]]
            if node.move == move and node.parent == parent and node.seat == seat:
                break
            slot = (slot + 1) & last
        return slot

    def child(self, parent: i64, seat: i64, move: i64) -> Node:
        """The root, if there is none."""
        return self.nodes[self._slots[self._slot(parent, seat, move)]]

    def _add(self, parent: i64, seat: i64, move: i64) -> Node:
        node = Node(len(self.nodes), parent, seat, move)
        self.nodes = append(self.nodes, node)
        if 4 * len(self.nodes) > len(self._slots):
            self._slots = vec[i64]([0] * (2 * len(self._slots)))
            for other in self.nodes:
                self._slots[self._slot(other.parent, other.seat, other.move)] = other.number
        self._slots[self._slot(parent, seat, move)] = node.number
        return node

    def _open(self) -> Node:
        """A new node for one of the seat's moves, or once all are tried the best by UCB."""
        nodes = self.nodes
        if len(nodes) <= len(self.choices):
            return self._add(_ROOT, self.seat, self.choices[len(nodes) - 1])
        bonus = self._bonuses[len(self._bonuses) - 1]
        means = self._means
        uncertainties = self._uncertainties
        best: i64 = 0
        highest: i64 = -1
        for index in range(len(means)):
            value = (means[index] << 16) + bonus * uncertainties[index]
            if value > highest:
                best = index
                highest = value
        return nodes[best + 1]

    def _select(self, parent: i64, state: State, seat: i64, rng: Rng) -> Node:
        """A new node for a move not tried yet, or else the best by UCB. The root, when the tree is full."""
        has_room = len(self.nodes) < _MAX_NODES
        move = state.random_move(seat, rng)
        if has_room and self.child(parent, seat, move).number == _ROOT:  # The usual case, which lists no moves.
            return self._add(parent, seat, move)
        moves = state.moves(seat)
        best = self.nodes[_ROOT]
        highest: i64 = -1
        untried: i64 = 0
        for move in moves:
            node = self.child(parent, seat, move)
            if node.number == _ROOT:
                moves[untried] = move
                untried += 1
                continue
            node.offers += 1
            value = node.mean + (self._bonuses[node.offers] * node.uncertainty >> 16)
            if value > highest:
                best = node
                highest = value
        return self._add(parent, seat, moves[rng.below(untried)]) if untried and has_room else best

    def simulate(self, state: State, rng: Rng) -> None:
        """One simulation, which uses up the state."""
        self._bonuses = append(self._bonuses, int(_WIN * EXPLORATION * math.sqrt(math.log(float(len(self._bonuses))))))
        first = node = self._open()
        path = vec[Node](capacity=16)
        while node.number != _ROOT:
            state.apply(node.seat, node.move)
            path = append(path, node)
            mover = self.seat if state.may_move(self.seat) else state.mover()
            if mover == NOBODY or not node.visits:
                break
            node = self._select(node.number, state, mover, rng)
        state.play_out(rng)
        winners = state.winners()
        for node in path:
            node.reward(_WIN // count(winners) if has(winners, node.seat) else 0)
        self._means[first.number - 1] = first.mean
        self._uncertainties[first.number - 1] = first.uncertainty


def search(state: State, seat: i64, budget: Budget, rng: Rng) -> i64:
    """The seat's most visited move. A step of the budget is one simulation. The state's secrets are never used."""
    choices = state.moves(seat)
    rng.shuffle(choices)
    tree = Tree(seat, choices)
    while True:
        world = state.copy()
        world.reshuffle(seat, rng)
        tree.simulate(world, rng)
        if not budget.spend():
            break
    best = tree.nodes[1]
    for node in tree.nodes[1 : len(choices) + 1]:
        if (node.visits, node.total) > (best.visits, best.total):
            best = node
    return best.move
