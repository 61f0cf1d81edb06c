"""Play at a table of two to four. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.rules.state import PLAY, TableState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.belief import Belief
from zashiki.games.ukiyo.strategy.frame import fix, frames, middle_frame
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.strategy.prospects import Prospects
from zashiki.games.ukiyo.strategy.race import WIN, Race, ranking
from zashiki.games.ukiyo.strategy.tactics import Tactics
from zashiki.games.ukiyo.strategy.weights import weights_for
from zashiki.search.budget import Budget

_SAME_CARD: Final = 20
"""What a move loses in the queue for each better placement of its card."""


@final
class Futures(Race):
    """Each option is a move. A trial deals the rivals likely hands and plays the game out."""

    def __init__(self, kit: Kit, state: TableState, moves: list[int], belief: Belief, rng: Rng) -> None:
        super().__init__(rng)
        self.state = state
        self.moves = vec[i64](moves)
        self.belief = belief
        self.tactics = Tactics(kit, weights_for(state.players), self.luck)
        if state.phase != PLAY or is_last_placement(state):
            self.tactics.tries = 40
            self.passes = 32

    def trial(self, option: i64, budget: Budget) -> i64:
        seat = self.state.turn
        world = self.state.copy()
        self.belief.redeal(world, self.luck)
        world.apply(seat, self.moves[option])
        fix(world.tableau, self.luck.below(frames(world.tableau)))
        self.tactics.steps = 1
        winner = self.tactics.play_out(world)
        budget.spend(self.tactics.steps)
        return WIN if winner == seat else 0


def is_last_placement(state: TableState) -> bool:
    return count(state.in_hand()) == state.players + 1


def at_a_glance(kit: Kit, state: TableState, budget: Budget, rng: Rng) -> tuple[list[int], vec[i64]]:
    """As many of the legal moves as the budget allows, in random order, with the worth of each."""
    moves = state.moves(state.turn)
    rng.shuffle(moves)
    hand = state.hands[state.turn]
    prospects = Prospects(kit, weights_for(state.players))
    prospects.take_seat(state)
    if state.phase != PLAY:
        prospects.look(state.in_hand() & ~hand, state.players, 0, (state.turn - state.first) % state.players)
    after = Tableau()
    worths = vec[i64]()
    for move in moves:
        after.become(state.tableau)
        if move != PASS:
            kit.components.lay(after, move)
        fix(after, middle_frame(after))
        kept = hand & ~bit(card_of(move)) if state.phase == PLAY else hand
        worths = append(worths, prospects.judge(after, kept, prospects.unseen))
        if not budget.spend():
            break
    return list(moves[: len(worths)]), worths


def club(kit: Kit, state: TableState, budget: Budget, rng: Rng) -> i64:
    moves, worths = at_a_glance(kit, state, budget, rng)
    return moves[ranking(worths)[0]]


def candidates(kit: Kit, state: TableState, budget: Budget, rng: Rng) -> list[int]:
    """Moves from the likeliest down. Each card's later placements give way to other cards' first, for variety."""
    moves, worths = at_a_glance(kit, state, budget, rng)
    listed = vec[i64]([0] * 17)
    for index in ranking(worths):
        card = card_of(moves[index])
        worths[index] -= _SAME_CARD * min(listed[card], 16)
        listed[card] += 1
    return [moves[index] for index in ranking(worths)]


def believe(kit: Kit, state: TableState, history: list[int], budget: Budget, rng: Rng) -> Belief:
    belief = Belief(kit, state)
    if state.phase == PLAY:
        part = budget.share(200)
        belief.study(history, len(history) // state.players + count(state.hands[state.turn]) - 1, part, rng)
        budget.absorb(part)
    return belief


def expert(kit: Kit, state: TableState, history: list[int], budget: Budget, rng: Rng) -> i64:
    part = budget.share(500)
    moves = candidates(kit, state, part, rng)
    budget.absorb(part)
    futures = Futures(kit, state, moves, believe(kit, state, history, budget, rng), rng)
    futures.heat = 32 if count(state.hands[state.turn]) > 2 else 8
    return moves[futures.run(len(moves), 1, budget)[0]]
