"""Whether one more card would complete a task, found by trying every placement. Compiled."""

from typing import final

from mypy_extensions import i64

from zashiki.base.bits import count
from zashiki.games.ukiyo.rules.moves import PASS, card_of, turns_of, x_of, y_of
from zashiki.games.ukiyo.rules.state import Components
from zashiki.games.ukiyo.rules.tableau import STRIDE, Tableau


def unchanged(before: Tableau, after: Tableau) -> i64:
    """The cells of `after` that showed the same symbol before a card was laid."""
    return before.matching(after, STRIDE * (before.top - after.top) + before.left - after.left)


@final
class Lookahead:
    """Questions about one tableau. The `cards` of each are those that may be laid to complete the task of `card`."""

    def __init__(self, components: Components, tableau: Tableau) -> None:
        self._components = components
        self._tableau = tableau
        self._scratch = Tableau()
        self._trials: i64 = 0

    def holding_after(self, moves: list[int], tasks: i64) -> list[int]:
        """By move, the subset of `tasks` that would hold."""
        return [self._components.holding(tasks, self._try(self._tableau, move)) for move in moves]

    def completion(self, card: i64, cards: i64) -> i64:
        """Of the placements that complete the task, the one that supplies fewest of its symbols; or PASS."""
        task = self._components.task(card)
        best: i64 = PASS
        fewest: i64 = 64
        for move in self._components.placements(self._tableau, cards):
            after = self._try(self._tableau, move)
            if task.holds(after):
                supplied = count(task.cells(after) & ~unchanged(self._tableau, after))
                if supplied < fewest:
                    best, fewest = move, supplied
        return best

    def in_reach_after(self, moves: list[int], card: i64, cards: i64, trials: i64) -> list[bool] | None:
        """By move, whether the task would hold or be one card away. None if that takes over `trials` placements."""
        task = self._components.task(card)
        found: list[bool] = []
        after = Tableau()
        # Most moves leave a completion as it was, so the first and the latest found are tried before all others.
        first: i64 = PASS
        latest: i64 = PASS
        self._trials = 0
        for move in moves:
            after.become(self._try(self._tableau, move))
            if task.holds(after) or self._completes(after, first, card) or self._completes(after, latest, card):
                found.append(True)
                continue
            reply = self._any_completion(after, card, cards)
            found.append(reply != PASS)
            if reply != PASS:
                latest = reply
                first = first or reply
            if self._trials > trials:
                return None
        return found

    def _any_completion(self, tableau: Tableau, card: i64, cards: i64) -> i64:
        task = self._components.task(card)
        for move in self._components.placements(tableau, cards):
            if task.holds(self._try(tableau, move)):
                return move
        return PASS

    def _completes(self, tableau: Tableau, move: i64, card: i64) -> bool:
        """The move was legal on another tableau, and may not be on this one."""
        if move == PASS or not self._is_legal(tableau, move):
            return False
        return self._components.task(card).holds(self._try(tableau, move))

    def _is_legal(self, tableau: Tableau, move: i64) -> bool:
        face = self._components.face(card_of(move), turns_of(move))
        column, row = x_of(move) - tableau.first_x(), y_of(move) - tableau.first_y()
        if column < 0 or row < 0 or column >= tableau.columns_for(face) or row >= tableau.rows_for(face):
            return False
        return not self._components.must_touch or tableau.touches(face, x_of(move), y_of(move))

    def _try(self, tableau: Tableau, move: i64) -> Tableau:
        """The tableau after the move, which is good until the next is tried."""
        self._trials += 1
        self._scratch.become(tableau)
        self._components.lay(self._scratch, move)
        return self._scratch
