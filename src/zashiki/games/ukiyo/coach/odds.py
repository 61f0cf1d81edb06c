"""A seat's chance of winning after a move, from its view alone."""

import statistics
from abc import ABC, abstractmethod
from functools import cache, cached_property

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.state import SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy import STRATEGY, solo, table
from zashiki.games.ukiyo.strategy.endgame import Endgame
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.strategy.race import WIN, Race
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget

_PLENTY = 1 << 40
_EXACT_CARDS = 3
_OTHER_CARDS = 3


class Odds(ABC):
    """For a view whose seat is to move."""

    def __init__(self, view: UkiyoView, state: UkiyoState, effort: Effort) -> None:
        """The state is a redeal of the view."""
        self.view = view
        self.state = state
        self.effort = effort
        self.kit = Kit(state.components)

    @cached_property
    def advised(self) -> int:
        """The hint's move."""
        return self._expert(self.effort.hint)

    @cached_property
    def likely(self) -> int:
        """A quick idea of the best move."""
        return self._expert(self.effort.glance)

    def _expert(self, effort: int) -> int:
        return STRATEGY.plan(self.view, "expert", Budget(effort=effort), Rng("hint"))[0]

    @abstractmethod
    def after(self, moves: list[int], rng: Rng) -> list[float]:
        """An estimate for each move, all from the same imagined deals."""

    def gap(self, played: int, rng: Rng) -> float:
        """The chance after this move, less that after the hint's."""
        own, better = self.after([played, self.advised], rng)
        return own - better

    def exactly(self, move: int) -> float | None:
        """The chance with best play after the move, if it can be worked out."""
        return None

    def _wins(self, race: Race, option: int) -> float:
        games = self.effort.games
        return sum(race.sample(option, game, Budget(effort=_PLENTY)) >= WIN for game in range(games)) / games


class TableOdds(Odds):
    state: TableState

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        history = [notation.parse(step.move) for step in self.view.history if step.move]
        belief = table.believe(self.kit, self.state, history, Budget(effort=_PLENTY), rng)
        futures = table.Futures(self.kit, self.state, moves, belief, rng)
        return [self._wins(futures, option) for option in range(len(moves))]


class SoloOdds(Odds):
    state: SoloState

    def __init__(self, view: UkiyoView, state: SoloState, effort: Effort) -> None:
        super().__init__(view, state, effort)
        self.later = solo.undrawn(state)
        self._ending = cache(self._work_out)

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        exact = [chance for move in moves if (chance := self.exactly(move)) is not None]
        if len(exact) == len(moves):
            return exact
        luck = rng.next()
        return [self._by_plan(solo.after_move(self.state, move), 0, self.later, luck) for move in moves]

    def exactly(self, move: int) -> float | None:
        return self._ending(move) if bits.count(self.later) <= _EXACT_CARDS else None

    def gap(self, played: int, rng: Rng) -> float:
        """Each plan is chosen once a next card is seen, as a player's would be, or a loose move would look too bad."""
        if None not in (self.exactly(played), self.exactly(self.advised)):
            return super().gap(played, rng)
        card, luck = rng.choice(bits.members(self.later)), rng.next()
        own, better = (
            self._by_plan(solo.after_move(self.state, move), card, self.later & ~bits.bit(card), luck)
            for move in (played, self.advised)
        )
        return own - better

    def luck_of_card(self, rng: Rng) -> float:
        """The chance with this card next, less the chance with any next. All are judged alike, so errors cancel."""
        turned_up, others, luck = self.state.turned_up(), bits.members(self.later), rng.next()
        either = self.later | bits.bit(turned_up)
        cards = [turned_up, *(others.pop(rng.below(len(others))) for _ in range(min(_OTHER_CARDS, len(others))))]
        own, *rest = (self._by_plan(self.state.tableau, card, either & ~bits.bit(card), luck) for card in cards)
        return (own - statistics.fmean(rest or [own])) * (1 - 1 / len(bits.members(either)))

    def obstacle(self, move: int) -> int | None:
        """After the move: the task that it would help most to be let off, if one stands out."""
        tasks, after = bits.members(self.state.tasks), solo.after_move(self.state, move)
        if len(tasks) == 1:
            return None
        *_, second, first = sorted((self._by_plan(after, 0, self.later, 0, bits.bit(task)), task) for task in tasks)
        return first[1] if first[0] - second[0] >= self.effort.standard.least_mistake else None

    def _work_out(self, move: int) -> float | None:
        budget = Budget(effort=self.effort.exact)
        chance = Endgame(self.kit, self.state.tasks, budget).chance(solo.after_move(self.state, move), self.later)
        return None if budget.over else chance / WIN

    def _by_plan(self, tableau: Tableau, card: int, later: int, luck: int, spared: int = 0) -> float:
        """Chooses a plan by trial, then counts its wins on other shuffles. `card` comes next, unless it is 0."""
        rng, budget = Rng(f"plan/{luck}"), Budget(effort=self.effort.planning)
        cards = later | bits.bit(card) if card else later
        part = budget.share(200)
        heats = solo.Builds(card, later, rng)
        for builder in solo.likely_plans(self.kit, self.state.tasks & ~spared, tableau, cards, part, rng):
            heats.add(builder, solo.UNCHOSEN)
        budget.absorb(part)
        final = solo.Builds(card, later, Rng(f"shuffle/{luck}"))
        final.add(heats.builders[heats.run(len(heats.builders), 1, budget)[0]], solo.UNCHOSEN)
        return self._wins(final, 0)


def odds_for(view: UkiyoView, effort: Effort) -> Odds:
    state = sample_state(view, Rng(0))
    assert isinstance(state, SoloState | TableState)
    return SoloOdds(view, state, effort) if isinstance(state, SoloState) else TableOdds(view, state, effort)
