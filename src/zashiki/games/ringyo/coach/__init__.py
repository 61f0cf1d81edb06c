"""The Ringyō coach."""

from collections.abc import Iterator

from zashiki.games.ringyo.coach import reasons
from zashiki.games.ringyo.coach.budgets import EqualBudgets
from zashiki.games.ringyo.coach.effort import LIGHT, THOROUGH, Effort
from zashiki.games.ringyo.coach.plans import advise, without_rival_moves
from zashiki.games.ringyo.coach.survey import Survey
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Candidate, Coach, Hint, Measure, Point, Replay, ReviewPolicy, Skipped


class RingyoCoach(Coach[RingyoView]):
    @property
    def effort(self) -> Effort:
        return THOROUGH if self.thorough else LIGHT

    def hint(self, view: RingyoView) -> Hint:
        position = without_rival_moves(view)
        plan = advise(position, EqualBudgets(self.effort.steps.hint))
        return Hint(position.spell(plan.first), reasons.for_plan(position, plan))

    def measure(self, players: int) -> Measure:
        return "margin" if players == 1 else "score"

    def standard(self, players: int) -> ReviewPolicy:
        return self.effort.policy

    def survey(self, replay: Replay[RingyoView]) -> Iterator[Point | Candidate | Skipped]:
        return Survey(replay, self.effort).findings()
