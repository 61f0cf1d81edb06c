"""Judges Ukiyo puzzles. An answer is one placement, or a pass."""

import statistics
from collections import Counter
from functools import cache, partial

from zashiki.base import bits
from zashiki.base.english import counted
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.coach import causes, reasons
from zashiki.games.ukiyo.coach.changes import changes, task_name, task_numbers
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.coach.odds import Odds, SoloOdds, TableOdds
from zashiki.games.ukiyo.guide.finish import safe_move
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import PLAY, SoloState, TableState
from zashiki.games.ukiyo.strategy.multiplayer import candidates, is_last_placement
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.games.ukiyo.strategy.search.hand_belief import HandBelief
from zashiki.games.ukiyo.strategy.search.playout import PlayoutPolicy
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget
from zashiki.search.puzzles import Answer, Judge, Standard, Tried

_TABLE = Standard(0.1, 0.2, 0.25, choosing=(2, 4, 8), confirming=(4, 6, 12), judging=(32, 64))
_EXACT = Standard(0.1, 0.2, 0.12, choosing=(1,), confirming=(2,), judging=(2,))
_ESTIMATED = Standard(0.1, 0.2, 0.12, choosing=(1, 2, 4), confirming=(2, 2, 4), judging=(6, 6))
_EXACT_CARDS = 2
"""With no more cards to come, there is time to work out every placement."""
_MOST_IN_HAND = 10
"""At a table, in all hands. With more, trial games take too long."""
_SHORTLIST = 32
"""The moves that the check tries at a table, by their learned value. A player's own move is always tried."""
_GAMES_A_TRIAL = 3
_TIEBREAK_TRIES = 40
_MOST_SLOWDOWN = 4
"""A pack whose tasks take longer than this to judge makes no puzzles."""


def judge(view: UkiyoView, effort: Effort) -> Judge:
    state = sample_state(view, Rng(0))
    if isinstance(state, SoloState):
        return _SoloJudge(SoloOdds(view, state, effort))
    assert isinstance(state, TableState)
    return _TableJudge(_EvenOdds(view, state, effort))


def _move(answer: Answer) -> int:
    return notation.parse(answer[0])


class _EvenOdds(TableOdds):
    """The player has not watched the rivals play, so every hand is taken to be as likely as another."""

    def _belief(self, rng: Rng) -> HandBelief:
        return HandBelief(self.evaluator, self.state)


class _UkiyoJudge(Judge):
    odds: Odds

    def is_complete(self, moves: Answer) -> bool:
        return bool(moves)

    def answers(self) -> list[Answer]:
        view = self.odds.view
        is_suitable = view.placed and self.odds.state.slowdown() <= _MOST_SLOWDOWN
        return [(move,) for move in view.legal_moves] if is_suitable else []


class _SoloJudge(_UkiyoJudge):
    odds: SoloOdds

    def __init__(self, odds: SoloOdds) -> None:
        self.odds = odds
        self.later = len(odds.view.unseen)
        self.standard = _EXACT if self.later <= _EXACT_CARDS else _ESTIMATED

    def goal(self) -> str:
        if not self.later:
            return "This is the last card. Place it so that every task holds."
        return f"Place this card for the best chance of winning, with {counted(self.later, 'card')} to come."

    def is_shown(self, answer: Answer) -> bool:
        return True

    def answers(self) -> list[Answer]:
        """There are none where the board would offer to finish the game, and so give the answer away."""
        return [] if safe_move(self.odds.view, self.odds.state) else super().answers()

    def trial(self, answers: list[Answer], rng: Rng) -> list[float]:
        moves = [_move(answer) for answer in answers]
        if self.later <= _EXACT_CARDS or len(moves) <= 2:
            return self.odds.after(moves, rng)
        return self.odds.roughly(moves, rng)

    def theme(self, best: Answer, tempting: Answer) -> str:
        return "Finishing" if self.later <= _EXACT_CARDS else "Planning ahead"

    def merit(self, answer: Tried, tempting: Tried) -> str:
        return reasons.for_move(self.odds, _move(answer.moves))

    def shortfall(self, answer: Tried, best: Tried) -> str:
        odds, move = self.odds, _move(answer.moves)
        found = changes(odds, move, odds.view.tasks)
        if not self.later:
            return f"That leaves {task_numbers(each.card for each in found if not each.holds)} incomplete."
        broken = "".join(f"That {each.words()}. " for each in found if each.held and not each.holds)
        if odds.exactly(move) == 0:
            return f"{broken}No order of the cards left can then win."
        trials, about = odds.endings(move), "about " * (self.later > _EXACT_CARDS)
        chances = f"Your chance is then {about}{answer.worth:.0%}, where {about}{best.worth:.0%} is possible."
        failed = Counter(card for each in trials for card in odds.view.tasks if not each.holds(card)).most_common(1)
        weakest = "".join(f" Most often it is {task_name(odds.view.pack, card)} that fails." for card, _ in failed)
        return broken + chances + weakest


class _TableJudge(_UkiyoJudge):
    odds: _EvenOdds
    standard = _TABLE

    def __init__(self, odds: _EvenOdds) -> None:
        self.odds = odds
        self._is_fork = cache(partial(forked_card, odds))

    def goal(self) -> str:
        view = self.odds.view
        if view.phase != "play":
            return "This is the tie-break. Place your last card, or pass, for the best chance of winning."
        turns = len(view.hand) - 1
        left = "This is your last turn." if turns == 1 else f"You have {turns} turns left."
        return f"{left} Find the card and the place that give you the best chance of winning."

    def is_shown(self, answer: Answer) -> bool:
        return self.odds.state.phase != PLAY or not is_last_placement(self.odds.state)

    def answers(self) -> list[Answer]:
        odds, every = self.odds, super().answers()
        if not every or bits.count(odds.state.in_hand()) > _MOST_IN_HAND:
            return []
        if odds.state.phase != PLAY:
            return every
        ranked = candidates(odds.value, odds.state, Budget(effort=odds.effort.hint), Rng("shortlist"))
        return [(notation.spell(move),) for move in ranked[:_SHORTLIST]]

    def trial(self, answers: list[Answer], rng: Rng) -> list[float]:
        state, games = self.odds.state, []
        for _ in range(_GAMES_A_TRIAL):
            start, luck = state.copy(), rng.next()
            start.reshuffle(state.turn, rng)
            games.append([self._wins(start, _move(answer), luck) for answer in answers])
        return [statistics.fmean(each) for each in zip(*games, strict=True)]

    def _wins(self, start: TableState, move: int, luck: int) -> bool:
        policy, state = PlayoutPolicy(self.odds.value, Rng(luck)), start.copy()
        policy.tiebreak.tries = _TIEBREAK_TRIES
        state.apply(start.turn, move)
        return policy.play_out(state) == start.turn

    def theme(self, best: Answer, tempting: Answer) -> str | None:
        odds, move = self.odds, _move(best)
        if odds.state.phase != PLAY:
            return "The tie-break"
        cause = causes.between(odds, move, _move(tempting), "").cause
        if cause and self._is_fork(move) and not self._is_fork(_move(tempting)):
            return "A fork"
        return {"discarded_winner": "The card to keep", "missed_block": "A block", "task_lost": "Your task"}.get(cause)

    def merit(self, answer: Tried, tempting: Tried) -> str:
        odds, move = self.odds, _move(answer.moves)
        found = causes.between(odds, move, _move(tempting.moves), "a tempting move")
        if odds.state.phase != PLAY:
            chances = f"It won {answer.worth:.0%} of trial games, and a tempting move {tempting.worth:.0%}."
            return found.reason if found.cause else f"{reasons.for_move(odds, move)} {chances}"
        kept = changes(odds, move, (card for card in odds.view.hand if card != card_of(move)))
        completes = any(each.holds and not each.held for each in kept)
        reason = found.reason if found.cause and not completes else reasons.for_move(odds, move)
        if card := self._is_fork(move):
            return f"{reason} No reply can stop you completing task {card} on your next turn."
        return reason

    def shortfall(self, answer: Tried, best: Tried) -> str:
        chances = f"This won {answer.worth:.0%} of trial games, and the best move {best.worth:.0%}."
        return f"{chances} {self._how_it_loses(_move(answer.moves), _move(best.moves))}".strip()

    def _how_it_loses(self, move: int, best: int) -> str:
        odds = self.odds
        if shortfall := causes.between(odds, best, move, "your move").shortfall:
            return shortfall
        lost = [each for each in odds.endings(move) if not each.won]
        ways = Counter(each.winning_card if each.holds(each.winning_card) else 0 for each in lost)
        if not ways:
            return ""
        ((card, _),) = ways.most_common(1)
        how = f"with {task_name(odds.view.pack, card)}" if card else "with the highest card, when no task held"
        return f"A rival most often won {how}."


def forked_card(odds: Odds, move: int) -> int:
    """With two players: a card whose task does not hold yet, but can be completed after any reply. Otherwise 0."""
    components = odds.state.components
    after = components.after(odds.state.tableau, move)
    hand = [card for card in odds.view.hand if card != card_of(move)]
    if odds.view.players > 2 or len(hand) < 2:
        return 0
    replies = components.placements(after, bits.from_members(list(odds.view.unseen)))
    tableaux = [components.after(after, reply) for reply in replies]
    for card in reversed(hand):
        finish = Endgame(odds.evaluator, bits.bit(card), Budget(effort=odds.effort.hint))
        others = [bits.bit(other) for other in hand if other != card]
        is_sure = all(any(finish.chance(tableau, other) for other in others) for tableau in tableaux)
        if is_sure and not components.task(card).holds(after):
            return card
    return 0
