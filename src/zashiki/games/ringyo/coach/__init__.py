"""The Ringyō coach."""

from collections.abc import Iterator

from zashiki.games.ringyo.coach.advice import Adviser, turn_of
from zashiki.games.ringyo.coach.effort import LIGHT, THOROUGH, Effort
from zashiki.games.ringyo.coach.puzzles import RingyoJudge
from zashiki.games.ringyo.coach.reasons.hints import for_plan
from zashiki.games.ringyo.coach.survey import Survey
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Candidate, Coach, Hint, Measure, Point, Replay, ReviewPolicy, Skipped
from zashiki.search.puzzles import Judge


class RingyoCoach(Coach[RingyoView]):
    @property
    def effort(self) -> Effort:
        return THOROUGH if self.thorough else LIGHT

    def hint(self, view: RingyoView) -> Hint:
        turn = turn_of(view)
        position, plan = turn.position, Adviser(self.effort.steps.hint).hint(turn)
        return Hint(position.spell(plan.first), for_plan(position, plan))

    def measure(self, players: int) -> Measure:
        return "margin" if players == 1 else "score"

    def assumption(self, players: int) -> str:
        who = "you play" if players == 1 else "everyone plays"
        if not self.thorough:
            return f"The numbers are rough, and assume that {who} on at the club bot's level or below."
        return f"The numbers assume that {who} on about as well as a quick expert."

    def round_of(self, replay: Replay[RingyoView], at: int) -> str:
        return f"Round {replay.view(at).round}"

    def standard(self, players: int) -> ReviewPolicy:
        return self.effort.policy

    def survey(self, replay: Replay[RingyoView]) -> Iterator[Point | Candidate | Skipped]:
        return Survey(replay, self.effort).findings()

    def judge(self, view: RingyoView, latest: RingyoView) -> Judge:
        return RingyoJudge(view, latest, self.effort)
