"""The Ukiyo coach."""

from collections.abc import Iterator

from zashiki.games.ukiyo.coach import reasons
from zashiki.games.ukiyo.coach.effort import Effort, effort_for
from zashiki.games.ukiyo.coach.odds import odds_for
from zashiki.games.ukiyo.coach.survey import survey
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.coaching import Candidate, Coach, Hint, Measure, Point, Replay, ReviewPolicy


class UkiyoCoach(Coach[UkiyoView]):
    def effort(self, players: int) -> Effort:
        return effort_for(players, self.thorough)

    def hint(self, view: UkiyoView) -> Hint:
        odds = odds_for(view, self.effort(view.players))
        return Hint((notation.spell(odds.advised),), reasons.for_hint(odds))

    def measure(self, players: int) -> Measure:
        return "chance"

    def standard(self, players: int) -> ReviewPolicy:
        return self.effort(players).standard

    def survey(self, replay: Replay[UkiyoView]) -> Iterator[Point | Candidate]:
        return survey(replay, self.effort(replay.view(0).players))
