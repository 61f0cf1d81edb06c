"""Hints and reviews, for any game. Both know only what the seat knew."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from operator import attrgetter
from typing import Any

from zashiki.base import build
from zashiki.base.rng import Rng
from zashiki.bots.player import check_to_move
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.search.coaching import (
    Candidate,
    Coach,
    Comparison,
    Explanation,
    Hint,
    Measure,
    Moment,
    Point,
    Replay,
    ReviewPolicy,
)

__all__ = ["Hint", "Moment", "Point", "Review", "hint", "review", "review_in_stages"]

_SURVEY_SHARE = 0.5
_STANDARD_ERRORS = 3
_BATCHES = 4
"""Each batch has half the policy's trials, so a doubtful candidate gets up to twice the usual number."""


@dataclass(frozen=True)
class Review:
    measure: Measure
    assumption: str
    curve: tuple[Point, ...] = ()
    moments: tuple[Moment, ...] = ()
    """Mistakes and luck, in the order of play."""
    praise: tuple[Moment, ...] = ()
    complete: bool = True
    """Whether the survey covered every choice."""

    def adding(self, moment: Moment) -> "Review":
        in_order = partial(sorted, key=attrgetter("at", "kind"))
        if moment.kind == "praise":
            return replace(self, praise=tuple(in_order((*self.praise, moment))))
        return replace(self, moments=tuple(in_order((*self.moments, moment))))


def hint(view: View) -> Hint:
    """What the expert would do now, and why. The same view always gets the same hint."""
    check_to_move(view, "a hint")
    return coach_of(view.game).hint(view)


def review(game: Game, seat: int) -> Review:
    """How a finished game went for one seat."""
    *_, (_, finished) = review_in_stages(game, seat)
    return finished


def review_in_stages(game: Game, seat: int, unfinished: bool = False) -> Iterator[tuple[float, Review]]:
    """The share done, from 0 to 1, and all that has been found so far. A stage only ever adds to the one before.

    With `unfinished`, a game that was given up is reviewed as far as it went.
    """
    if game.result is None and not unfinished:
        raise ValueError("only a finished game can be reviewed")
    coach, replay = coach_of(game.name), replay_of(game, seat)
    so_far = Review(coach.measure(game.players), coach.assumption(game.players))
    candidates, furthest = [], 0
    for found in coach.survey(replay):
        if isinstance(found, Point):
            so_far = replace(so_far, curve=(*so_far.curve, found))
        elif isinstance(found, Candidate):
            candidates.append(found)
        else:
            so_far = replace(so_far, complete=False)
        furthest = max(furthest, found.at)
        yield _SURVEY_SHARE * furthest / max(len(replay.steps), 1), so_far
    policy = coach.standard(game.players)
    chosen = _likeliest(candidates, policy)
    for done, candidate in enumerate(chosen):
        yield _SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(chosen), so_far
        if moment := confirm(candidate, policy):
            # Luck belongs to the move that brought it.
            so_far = so_far.adding(replace(moment, round=coach.round_of(replay, moment.at - (moment.kind == "luck"))))
    yield 1.0, so_far


def coach_of(name: str) -> Coach[Any]:
    return registry.get(name).coach(thorough=build.is_compiled())


def replay_of(game: Game, seat: int) -> Replay[Any]:
    steps = game.view(seat).history[1:]
    return Replay(int(seat), steps, cache(lambda at: game.after(at).view(seat)))


def _likeliest(candidates: list[Candidate], policy: ReviewPolicy) -> list[Candidate]:
    large = [each for each in candidates if _sign(each) * each.change >= _least(each, policy) / 2]
    large.sort(key=lambda each: (each.least is None, -abs(each.change)))
    most = {"mistake": policy.mistakes, "luck": policy.lucks, "praise": policy.praises}
    return [each for kind in most for each in [each for each in large if each.kind == kind][: most[kind]]]


def _sign(candidate: Candidate) -> int:
    return -1 if candidate.kind == "mistake" or (candidate.kind == "luck" and candidate.change < 0) else 1


def _least(candidate: Candidate, policy: ReviewPolicy) -> float:
    if candidate.least is not None:
        return candidate.least
    return policy.least_luck if candidate.kind == "luck" else policy.least_mistake


def confirm(candidate: Candidate, policy: ReviewPolicy) -> Moment | None:
    """Tests a candidate on fresh random draws. Only these trials decide the change that is reported."""
    comparison = candidate.prepare()
    if comparison is None:
        return None
    sign, seed = _sign(candidate), f"confirm/{candidate.kind}/{candidate.at}"
    size = _significant_size(comparison, sign, _least(candidate, policy), policy.trials, seed)
    if size is None:
        return None
    explanation = comparison.explain() if comparison.explain else Explanation(comparison.reason)
    change = round(sign * size, 3)
    return Moment(candidate.at, candidate.kind, change, comparison.played, comparison.better, **vars(explanation))


def _significant_size(comparison: Comparison, sign: int, least: float, trials: int, seed: str) -> float | None:
    """The mean of the trials in the direction of `sign`, if it is at least `least` and well clear of their noise."""
    sizes: list[float] = []
    for batch in range(1, _BATCHES + 1):
        sizes += [sign * comparison.trial(Rng(f"{seed}/{batch}/{number}")) for number in range(trials // 2)]
        mean, noise = statistics.fmean(sizes), statistics.stdev(sizes) / len(sizes) ** 0.5
        if mean + noise < least:
            break
        if len(sizes) >= trials and mean >= max(least, _STANDARD_ERRORS * noise):
            return mean
    return None
