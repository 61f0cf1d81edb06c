"""Self-play that makes training samples: groups of like positions, each with the finished round that it led to.

Only differences within a group matter to a search. A group shares its pack and its luck, so they cancel out.
"""

import random
from collections import defaultdict

import numpy as np

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import DONE, move
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE, WORKING
from zashiki.games.ringyo.strategy.phases.next_round import NextRound
from zashiki.games.ringyo.strategy.phases.trials import next_width
from zashiki.games.ringyo.strategy.search.beam import Beam, junctions_taken
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import NONE, Step, moves_to
from zashiki.search.budget import Budget

GROUP = 6
COMPARISONS = 2  # The groups of finished positions that are taken from each round.
EXPLORATION = 2000  # The random error in the search that finds unfinished positions, in thousandths of an action.


def unlimited():
    return Budget(effort=10**7)


def observe(evaluator, state, stage, taken=0, extra=0):
    """The networks' inputs, and then the hand-made value plus `extra`, in hundredths of an action."""
    by_hand = evaluator.value(state, stage, taken) - evaluator.correction + extra
    row = np.empty(len(evaluator.features.values) + 1, np.int32)
    row[:-1], row[-1] = np.frombuffer(evaluator.features.values, np.int64), 100 * by_hand // evaluator.prices.action
    return row


class SelfPlay:
    """Seat 0 learns. By network, `groups` lists (round, the positions, the finished positions that they led to).

    The `explorer` skill finds the positions. `steady`, which trusts its networks less, plays on from them.
    """

    def __init__(self, steady, explorer):
        self.steady = steady
        self.explorer = explorer
        self.groups = defaultdict(list)

    def play(self, state, seed):
        self.rng, self.luck = Rng(seed), random.Random(seed)
        opening = NextRound(state, 0, self.steady, Budget(effort=0), self.rng)
        opening.to_province(state)
        while state.round < ROUNDS - 1:
            if self.luck.random() < 0.2:
                state.seats[0].foreseen = self.luck.getrandbits(state.parts.weather_per_round)
            planner = Planner(state, 0, self.explorer, self.rng)
            next_round = NextRound(state, 0, self.steady, unlimited(), self.rng)
            steady = next_round.planner(state, 0)
            ends = [steady.line(state, steady.evaluator, unlimited(), 3).last.state, *self._explore(planner)]
            for _ in range(COMPARISONS):
                starts = self._compare(planner, ends, next_round)
            state = self.luck.choice(starts[1:4])

    def _beam(self, planner, width, noise=0):
        return Beam(planner.evaluator, width, unlimited(), planner.evaluator.prices.worth(noise), self.rng, True)

    def _explore(self, planner):
        """Walks through a round, finishing it from each of a group of steps. Returns the ends, best first."""
        evaluator, step, ends = planner.evaluator, Step(0, planner.state, None, NONE), {}
        while True:
            beam = self._beam(planner, GROUP, EXPLORATION)
            beam.search(step, self.luck.randint(1, 4))
            level = list(beam.level)
            if len(level) < GROUP or all(step.state.seats[0].must_answer() for step in level):
                return [ends[value] for value in sorted(ends, reverse=True)]
            starts, finishes = [], []
            for step in level:
                beam = self._beam(planner, 1)
                last = beam.search(step)
                ends[beam.best_value] = last.state
                taken = junctions_taken(step.state.seats[0], step.junction != NONE)
                starts.append(observe(evaluator, step.state, WORKING, taken, step.reveal_bonus))
                finishes.append(observe(evaluator, last.state, WORK_DONE, 0, last.reveal_bonus))
            self.groups["working"].append((planner.state.round, starts, finishes))
            step = self.luck.choice(level[:3])

    def _compare(self, planner, ends, next_round):
        """Plays the next round after several ends of this one, in one redeal. Returns where each started."""
        next_round.redeal()
        rounds_left = planner.evaluator.prices.rounds_left
        dones, starts, finishes, states = [], [], [], []
        for index, end in enumerate((ends[:1] + ends[:2] + self.luck.choices(ends, k=GROUP))[:GROUP]):
            end = end.copy()
            for _ in range(self.luck.choice((2, 3, 4) if index == 0 else (0, 0, 1, 3))):
                self._disturb(end)
            dones.append(observe(planner.evaluator, end, WORK_DONE))
            states.append(state := next_round.after(end))
            extra, later = next_round.unvalued(state), next_round.planner(state, 0)
            starts.append(observe(later.evaluator, state, WORKING, 0, extra))
            finishes.append(observe(*self._finish(later, next_round, next_width(rounds_left)), WORK_DONE, 0, extra))
        self.groups["done"].append((planner.state.round, dones, finishes))
        if rounds_left > 1:
            self.groups["working"].append((planner.state.round + 1, starts, finishes))
        return states

    def _finish(self, planner, next_round, width):
        """An evaluator, and the end of the round that it plans. Only in solo are reveals worth planning again for."""
        while True:
            last = planner.line(planner.state, planner.evaluator, unlimited(), width).last
            moves = list(moves_to(planner.state, 0, last, True))
            if planner.state.players > 1 or moves[-1] == move(DONE):
                return planner.evaluator, last.state
            state = planner.state.copy()
            for code in moves:
                state.apply(0, code)
            planner = next_round.planner(state, 0)

    def _disturb(self, state):
        """A random change, which shows the worth of things that the search would never choose to have or lack."""
        daimyo, luck = state.seats[0], self.luck
        province = daimyo.province
        area = bits.bit(luck.choice(bits.members(province.land)))
        kind = luck.choice(["rice", "study", "structure", "military"] + ["gift", "log"] * 2 + ["area"] * 5)
        if kind == "gift":
            daimyo.gain(luck.choice([gift for gift in state.parts.gifts if not len(gift.options)]))
        elif kind == "rice":
            daimyo.rice = max(daimyo.rice + luck.choice((-2, 1, 2, 4)), 0)
        elif kind == "log":
            daimyo.store(luck.randrange(len(daimyo.logs)))
        elif kind == "study":
            daimyo.studied = min(max(daimyo.studied + luck.choice((-1, 1)), 0), len(state.parts.forestry))
        elif kind == "structure":
            index = luck.randrange(len(state.parts.structures))
            daimyo.built ^= bits.bit(index) if state.parts.structures[index].is_unlocked(daimyo.built) else 0
        elif kind == "military":
            daimyo.military = luck.randrange(5)
        elif area & province.paddies and luck.random() < 0.6:
            province.farms ^= area
        elif area & province.trees and luck.random() < 0.6:
            province.grow(area)
        elif area & province.floods and luck.random() < 0.5:
            province.floods &= ~area
            province.paddies |= area
        elif area & (province.empty() | province.floods):
            province.plant(area)
        else:
            province.clear(area)
