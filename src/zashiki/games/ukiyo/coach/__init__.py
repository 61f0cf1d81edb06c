"""The Ukiyo coach."""

from collections.abc import Iterator

from zashiki.games.ukiyo.coach import calibration, puzzles, reasons
from zashiki.games.ukiyo.coach.effort import Effort, effort_for
from zashiki.games.ukiyo.coach.odds import Odds, odds_for
from zashiki.games.ukiyo.coach.survey import survey
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.coaching import Candidate, Coach, Hint, Measure, Point, Replay, ReviewPolicy
from zashiki.search.puzzles import Judge


class UkiyoCoach(Coach[UkiyoView]):
    def effort(self, players: int) -> Effort:
        return effort_for(players, self.thorough)

    def hint(self, view: UkiyoView) -> Hint:
        odds = odds_for(view, self.effort(view.players))
        return Hint((notation.spell(odds.advised),), reasons.for_hint(odds), _aim(odds))

    def measure(self, players: int) -> Measure:
        return "chance"

    def assumption(self, players: int) -> str:
        return calibration.SOLO_ASSUMPTION if players == 1 else calibration.TABLE_ASSUMPTION

    def round_of(self, replay: Replay[UkiyoView], at: int) -> str:
        view = replay.view(at)
        if view.players == 1:
            return f"Card {len(view.placed) + 1}"
        return f"Round {at // view.players + 1}" if view.phase == "play" else "Tie-break"

    def standard(self, players: int) -> ReviewPolicy:
        return self.effort(players).standard

    def survey(self, replay: Replay[UkiyoView]) -> Iterator[Point | Candidate]:
        return survey(replay, self.effort(replay.view(0).players))

    def judge(self, view: UkiyoView, latest: UkiyoView) -> Judge:
        return puzzles.judge(view, self.effort(view.players))


def _aim(odds: Odds) -> tuple[str, ...]:
    """In solo, the later cards of a trial game that the hint's move won."""
    trials = odds.endings(odds.advised) if odds.view.players == 1 else []
    return next((tuple(notation.spell(move) for _, move in each.moves[1:]) for each in trials if each.won), ())
