"""The club bot's estimate of a seat's chance of winning a game of two to four. Compiled.

Each task has a chance of holding at the end, from its distance now and how much play is left. A last card wins if its
task holds and no higher one does, or if none holds and it is the highest.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ukiyo.rules.state import ALL_CARDS, TableState
from zashiki.games.ukiyo.rules.tableau import SQUARE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.global_goals import FullGoal, cards_to_fill
from zashiki.games.ukiyo.strategy.evaluation.weights import Weights

WIN: Final = 1 << 12
"""A certain win, wherever a chance is held as an integer."""

_SHIFT: Final = 12
_DISTANCES: Final = 40
_STAGES: Final = 6
_THREAT: Final = WIN // 40


@final
class WinEstimator:
    def __init__(self, evaluator: Evaluator, weights: Weights) -> None:
        self.evaluator = evaluator
        self._grid = vec[i64](weights["grid"])
        self._spare_task: i64 = weights["hands"][0]
        self._high_card_weight: i64 = weights["hands"][1]
        self._near_task_weight: i64 = weights["hands"][2]
        self._chances = vec[i64]([0] * (2 * _STAGES * _DISTANCES))
        """By stage, then one's own task or a rival's, then distance."""
        for curve in range(2 * _STAGES):
            terms = vec[i64](weights["rival" if curve % 2 else "own"][curve // 2 * 3 :])
            holding, near, decay = terms[0], terms[1], terms[2]
            self._chances[curve * _DISTANCES] = WIN * holding // 100
            chance = 16 * WIN * near // 100
            for distance in range(1, _DISTANCES):
                self._chances[curve * _DISTANCES + distance] = chance // 16
                chance = chance * decay // 100
        self._full_grid_cards: i64 = 0
        for card in range(1, 17):
            if isinstance(evaluator.goal(card), FullGoal):
                self._full_grid_cards |= bit(card)
        self.unseen: i64 = 0
        self._rivals: i64 = 1
        self._own: i64 = 0
        self._theirs: i64 = 0
        self._placements: i64 = 0
        self._rounds: i64 = 0
        self._later_seats: i64 = 0
        self._locked: i64 = 0
        """The unseen cards that a rival has locked in, if it kept one."""
        self._threats = vec[i64]([0] * 17)
        self.worths = vec[i64]([0] * 17)
        """After `evaluate`: by card, the chance of winning by keeping it."""

    def set_mover(self, state: TableState) -> None:
        """Takes the viewpoint of the seat to move, just after its placement. Rivals' hands are not read."""
        seat = state.turn
        hand = state.hands[seat]
        self.set_stage(
            ALL_CARDS & ~state.played & ~hand, state.players, count(hand) - 2, (state.first - 1 - seat) % state.players
        )
        if state.lock_in:
            # No later seat can break this seat's task, so it fares as the last seat's does.
            self._own = 4 * min(self._rounds, 2) * _DISTANCES
            for rival in range(state.players):
                self._locked |= state.locked(rival)

    def set_stage(self, unseen: i64, players: i64, rounds: i64, later_seats: i64) -> None:
        """`rounds` whole rounds are left, after `later_seats` other seats have finished this one."""
        self.unseen = unseen
        self._rivals = players - 1
        self._locked = 0
        stage = 2 * min(max(rounds, 0), 2) + (1 if later_seats else 0)
        self._own = 2 * stage * _DISTANCES
        self._theirs = self._own + _DISTANCES
        self._rounds = max(rounds, 0)
        self._later_seats = later_seats
        self._placements = self._rounds * players + later_seats

    def chance(self, card: i64, tableau: Tableau, own: bool) -> i64:
        """The chance that the card's task holds at the end, if this seat (`own`) or a rival keeps the card."""
        if not own and has(self._locked, card):
            return WIN
        if has(self._full_grid_cards, card):
            return self._full_grid_chance(SQUARE & ~tableau.covered(), own)
        distance = self.evaluator.goal(card).distance(tableau)
        return self._chances[(self._own if own else self._theirs) + min(distance, _DISTANCES - 1)]

    def _full_grid_chance(self, holes: i64, own: bool) -> i64:
        """The chance of a full grid. No cell can be emptied, so a seat with enough cards can fill it alone."""
        if holes == 0:
            return WIN
        turns = self._rounds + i64(not own and self._later_seats > 0)
        grid = self._grid
        percent = grid[0] + grid[1] * (turns + 1 - cards_to_fill(holes)) + grid[2] * (self._placements - turns)
        percent -= grid[3] * count(holes) // 10
        # The second term keeps a slope beyond the clamp, so that one more cell always counts.
        return WIN * min(max(percent, 2), 95) // 100 + min(max(percent, -80), 200)

    def find_threats(self, tableau: Tableau) -> i64:
        """Stores each unseen card's chance, and returns the cards whose chance is high enough to watch."""
        near: i64 = 0
        cards = self.unseen
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self._threats[card] = self.chance(card, tableau, False)
            if self._threats[card] > _THREAT:
                near |= bit(card)
        return near

    def evaluate(self, tableau: Tableau, kept: i64, watched: i64) -> i64:
        """The chance of winning with the `kept` cards. Cards not `watched` keep their chance from `find_threats`."""
        threats = self._threats
        while watched:
            threats[lowest(watched)] = self.chance(lowest(watched), tableau, False)
            watched &= watched - 1
        # A rival is likelier to end up with a high card, or with one whose task is near.
        total: i64 = 0
        failing: i64 = 0
        cards = self.unseen
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            weight = self._keep_weight(card)
            total += weight
            failing += weight * (WIN - threats[card])
        lower: i64 = 0
        lower_failing: i64 = 0
        best: i64 = 0
        second: i64 = 0
        cards = self.unseen | kept
        while kept:
            card = lowest(cards)
            cards &= cards - 1
            if not has(kept, card):
                weight = self._keep_weight(card)
                lower += weight * WIN
                lower_failing += weight * (WIN - threats[card])
                continue
            kept &= kept - 1
            own = self.chance(card, tableau, True)
            unbeaten = self._all_rivals((lower + failing - lower_failing) // total)
            highest = self._all_rivals(lower_failing // total)
            worth = (own * unbeaten + (WIN - own) * highest) >> _SHIFT
            self.worths[card] = worth
            second = max(second, min(best, worth))
            best = max(best, worth)
        return best + (second * self._spare_task // 100 * (WIN - best) >> _SHIFT)

    def _keep_weight(self, card: i64) -> i64:
        return (
            32
            + card * card * card * self._high_card_weight // 1024
            + (self._threats[card] * self._near_task_weight >> 9)
        )

    def _all_rivals(self, chance: i64) -> i64:
        product = chance
        for _ in range(self._rivals - 1):
            product = product * chance >> _SHIFT
        return product
