"""A longer look at a suspected mistake: it is cleared, or made ready for its trials against the hint's move."""

from functools import partial
from operator import attrgetter

from zashiki.games.ringyo.coach import reasons
from zashiki.games.ringyo.coach.allowance import Allowance, Searches, afforded
from zashiki.games.ringyo.coach.effort import Effort
from zashiki.games.ringyo.coach.futures import Futures, horizon_of
from zashiki.games.ringyo.coach.pieces import Decision, Moves, pieces
from zashiki.games.ringyo.coach.plans import Plan, best_plan, court_plan, plan_after, undisturbed
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.moves import DONE, verb_of
from zashiki.games.ringyo.strategy.units import UNIT
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Comparison, Replay

_QUICK = 8
"""A search with this part of a hint's steps clears most of what the hint's own would."""


class Cases:
    """They share one allowance, so the likeliest are to be prepared first. None is made once it is spent."""

    def __init__(self, replay: Replay[RingyoView], effort: Effort, futures: Futures) -> None:
        self.replay = replay
        self.effort = effort
        self.futures = futures
        self.allowance = Allowance(effort.steps.mistakes)

    def in_province(self, run: list[Decision]) -> Comparison | None:
        """The run's first piece against the hint's, each followed by the best round that can be found."""
        if self.allowance.left <= 0:
            return None
        position, played = undisturbed(self.replay.view(run[0].at)), run[0].moves
        # The player may have seen a better sequel than the search does.
        openings = dict.fromkeys((played, tuple(code for decision in run for code in decision.moves)))
        quick, full = Searches(self.effort.steps.hint // _QUICK), Searches(self.effort.steps.hint)
        try:
            values = {opening: plan_after(position, opening, quick).value for opening in openings}
            if best_plan(position, quick).value - max(values.values()) < UNIT:
                return None
            better = best_plan(position, full)
            # A player who follows one hint may be told by the next to go on with the same worker.
            if played[: len(better.piece)] == better.piece:
                return None
            sequels = [plan_after(position, opening, full) for opening in openings if values[opening] >= values[played]]
        finally:
            self.allowance.used += quick.cost + full.cost
        own = max(sequels, key=attrgetter("value"))
        return self._case(position, played, own, better) if better.value - own.value >= UNIT else None

    def at_court(self, decision: Decision) -> Comparison | None:
        if self.allowance.left <= 0:
            return None
        position, searches = undisturbed(self.replay.view(decision.at)), Searches(self.effort.steps.hint)
        better = best_plan(position, searches)
        own = None if better.moves[-1] == decision.moves[-1] else court_plan(position, decision.moves, searches)
        self.allowance.used += searches.cost
        return self._case(position, decision.moves, own, better) if own else None

    def _case(self, position: Position, played: Moves, own: Plan, better: Plan) -> Comparison | None:
        state, effort = Position.of(position.view).state, self.effort
        gap = partial(self.futures.gap, state, own.moves, _as_far_as(own.moves, better.moves), horizon_of(state))
        trial = afforded(gap, self.allowance, effort.most_trials, effort.steps.trial, effort.repeats)
        if trial is None:
            return None
        reason, shortfall = reasons.for_mistake(position, own, better)
        return Comparison(trial, reason, position.spell(played), position.spell(better.piece), shortfall)


def _as_far_as(own: Moves, better: Moves) -> Moves:
    """Where a reveal cuts the player's line short, a weaker beam takes over, so it must on the other line too."""
    if verb_of(own[-1]) == DONE:
        return better
    return tuple(code for piece in pieces(better)[: len(pieces(own))] for code in piece)
