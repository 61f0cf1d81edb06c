"""The race between a seat's tasks and those that its rivals may hold, now and after each placement.

A rival task is "held" if it holds, "locked" if the house rule has made it complete for whoever kept it, and "near" if
one card that a rival could still lay would complete it. All of this follows from the view.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from zashiki.base import bits
from zashiki.base.build import is_compiled
from zashiki.games.ukiyo.guide.lookahead import Lookahead, unchanged
from zashiki.games.ukiyo.guide.preview import affordable
from zashiki.games.ukiyo.guide.progress import progress
from zashiki.games.ukiyo.rules import moves
from zashiki.games.ukiyo.rules.state import LOCK_IN_BONUS, TableState
from zashiki.games.ukiyo.view.model import Holding, UkiyoView, holding

MOST_WORK = 2_000_000 if is_compiled() else 100_000
"""Task cost times placements tried, in looking two cards ahead for one task."""


def contest(view: UkiyoView, state: TableState, most_work: int = MOST_WORK) -> dict[str, Any]:
    """`standings[0]` is how things stand. `after` has the index of each placement's, by "x,y,turn" and card in hand."""
    if view.result:
        return _settled(view)
    components, tableau, race = state.components, state.tableau, _Race(view, state)
    now = race.standing(race.held, race.near)
    drawn = race.drawn()
    standings, after = [now], defaultdict[str, list[int]](lambda: [0] * len(view.hand))
    placements = list(components.placements(tableau, _set(view.hand))) if view.legal_moves else []
    previewed, outlooks = race.outlooks(placements, drawn, most_work)
    indexes: dict[tuple[int, int, Holding | None], int] = {(race.held, race.near, None): 0}
    for move, (held, near) in zip(placements, outlooks, strict=True):
        if (held, near) == (race.held, race.near):
            continue
        # Only the highest task that the move would complete for a rival is drawn.
        gained = held & ~race.held & race.rivals
        lit = holding(components, components.after(tableau, move), bits.highest(gained)) if gained else None
        index = indexes.setdefault((held, near, lit), len(indexes))
        if index == len(standings):
            standings.append(race.standing(held, near) | {"lit": [vars(lit)] if lit else []})
        way = f"{moves.x_of(move)},{moves.y_of(move)},{90 * moves.turns_of(move)}"
        after[way][view.hand.index(moves.card_of(move))] = index
    return {
        "rivals": bits.members(race.rivals),
        "drawn": [race.marks(card) for card in drawn],
        "standings": standings,
        "after": dict(after),
        "unpreviewed": bits.members(race.rivals & ~previewed),
    }


def _settled(view: UkiyoView) -> dict[str, Any]:
    """In a finished game, the winner's card has beaten every other that is complete."""
    assert view.result
    winning = view.last_cards[view.result.winners[0]]
    complete = {held.card for held in view.holding}.union(view.locked_in).intersection(view.last_cards)
    standing = {"rivals": {}, "threats": {str(card): winning for card in sorted(complete - {winning})}, "lit": []}
    return {"rivals": [], "drawn": [], "standings": [standing], "after": {}, "unpreviewed": []}


def _set(cards: Iterable[int]) -> int:
    return bits.from_members(list(cards))


class _Race:
    """Sets of cards are bits."""

    def __init__(self, view: UkiyoView, state: TableState) -> None:
        self._view, self._components, self._tableau = view, state.components, state.tableau
        self._lookahead = Lookahead(state.components, state.tableau)
        self.own = self.rivals = self._locked = self._may_lock = 0
        self._replies: dict[int, int] = {}
        """By rival task, the cards that a rival could still lay to complete it."""
        self._sooner = 0
        """The rival tasks that could win at once before the seat's can."""
        self._by_number = True
        """Whether a higher task beats the seat's. It does not while the seat has a turn to come that wins at once."""
        order = [(view.first + place) % view.players for place in range(view.players)]
        if view.phase == "play":
            self._read_play(state, order)
        else:
            self._read_tiebreak(order)
        self.held = state.components.holding(self.own | self.rivals, state.tableau)
        open_tasks = [card for card in self._replies if not bits.has(self.held | self._locked, card)]
        trials = len(state.components.placements(state.tableau, self.rivals))
        searched = bits.members(affordable(state.components, open_tasks, trials))
        self._completions = {card: self._lookahead.completion(card, self._replies[card]) for card in searched}
        self.near = _set(card for card, move in self._completions.items() if move != moves.PASS)

    def _read_play(self, state: TableState, order: list[int]) -> None:
        view = self._view
        self.own, self.rivals, self._locked = _set(view.hand), _set(view.unseen), _set(view.locked_in)
        for seat in order:
            placing = view.hand_sizes[seat] > 1
            if seat != view.seat:
                self._locked |= state.locked(seat) & self.rivals
            if seat != view.seat and placing:
                self._replies = {card: self.rivals & ~bits.bit(card) for card in view.unseen}
            if state.lock_in and placing and seat != order[-1]:
                self._may_lock |= self.own if seat == view.seat else self.rivals

    def _read_tiebreak(self, order: list[int]) -> None:
        view = self._view
        own = None if view.seat is None else view.last_cards[view.seat]
        self.own, self.rivals = _set([own] if own else []), _set(card for card in view.last_cards if card != own)
        waiting = [view.last_cards[seat] for seat in order[order.index(view.to_move[0]) :: -1]]
        self._replies = {card: bits.bit(card) for card in waiting if card != own}
        if self._components.first_to_complete:
            self._sooner = _set(takewhile(lambda card: card != own, waiting))
            self._by_number = own not in waiting

    def standing(self, held: int, near: int) -> dict[str, Any]:
        """The state of each rival task in the race, and the best that may beat each complete task of the seat."""
        racing = bits.members((held | near | self._locked) & self.rivals)
        threats = {}
        for own in bits.members((held | self._locked) & self.own):
            if beating := [card for card in racing if self._beats(card, own)]:
                threats[str(own)] = max(beating, key=lambda card: (bits.has(held | self._locked, card), card))
        states = {
            str(card): "locked" if bits.has(self._locked, card) else "held" if bits.has(held, card) else "near"
            for card in racing
        }
        return {"rivals": states, "threats": threats, "lit": []}

    def _beats(self, rival: int, own: int) -> bool:
        return bits.has(self._sooner, rival) or (self._by_number and self._rank(rival) > self._rank(own))

    def _rank(self, card: int) -> tuple[int, bool]:
        locked = bits.has(self._locked | self._may_lock, card)
        return card + LOCK_IN_BONUS * locked, locked

    def drawn(self) -> list[int]:
        """The highest rival task that holds, and the highest other in the race. More would hide the cards."""
        held = bits.members(self.held & self.rivals)
        others = sorted([*held[:-1], *bits.members(self.near)])
        return [*held[-1:], *others[-1:]] if self._view.placed else []

    def marks(self, card: int) -> dict[str, Any]:
        """The symbols that the task has; and if it is near, those that one card would add and those it would cover."""
        task, tableau = self._components.task(card), self._tableau
        if bits.has(self.held, card):
            return vars(holding(self._components, tableau, card)) | {"wanted": [], "spoiling": []}
        after = self._components.after(tableau, self._completions[card])
        cells, same = task.cells(after), unchanged(tableau, after)
        added = after.coordinates(cells & ~same & after.covered())
        kept = after.coordinates(same)
        return {
            "card": card,
            "cells": after.coordinates(cells & same),
            "wanted": [(x, y, "CSAB"[after.symbol_at(x - after.left, y - after.top)]) for x, y in added],
            "spoiling": [cell for cell in tableau.coordinates(progress(task, tableau).spoiling) if cell not in kept],
        }

    def outlooks(self, placements: list[int], drawn: list[int], most_work: int) -> tuple[int, list[tuple[int, int]]]:
        """The tasks that are previewed, and by placement those that would hold and those that would be near.

        Looking two cards ahead is slow, so until the seat's final placement it is done only for the drawn tasks.
        A task that is not looked at stays as it is.
        """
        cards = affordable(self._components, bits.members(self.own | self.rivals), len(placements))
        held = [found | (self.held & ~cards) for found in self._lookahead.holding_after(placements, cards)]
        in_reach, unknown = [0] * len(placements), self.near
        for card, replies in self._replies.items():
            if bits.has(cards & ~self._locked, card) and (card in drawn or len(self._view.hand) <= 2):
                trials = most_work // self._components.task(card).cost()
                found = self._lookahead.in_reach_after(placements, card, replies, trials)
                if found is not None:
                    task = bits.bit(card)
                    in_reach = [tasks | task if near else tasks for tasks, near in zip(in_reach, found, strict=True)]
                    unknown &= ~task
        return cards, [(now, (reach | unknown) & ~now) for now, reach in zip(held, in_reach, strict=True)]
