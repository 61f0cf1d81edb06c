"""Hints and reviews, for any game. Both know only what the seat knew."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from zashiki.base import build
from zashiki.base.rng import Rng
from zashiki.bots.curve import reconciled
from zashiki.bots.player import check_to_move
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.search.coaching import Candidate, Coach, Comparison, Hint, Measure, Moment, Point, Replay, ReviewPolicy

__all__ = ["Hint", "Moment", "Point", "Review", "hint", "review"]

_SURVEY_SHARE = 0.5
_STANDARD_ERRORS = 3
_BATCHES = 4
"""Each batch has half the policy's trials, so a doubtful candidate gets up to twice the usual number."""


@dataclass(frozen=True)
class Review:
    measure: Measure
    curve: tuple[Point, ...]
    moments: tuple[Moment, ...]
    complete: bool
    """Whether the survey covered every choice."""


def hint(view: View) -> Hint:
    """What the expert would do now, and why. The same view always gets the same hint."""
    check_to_move(view, "a hint")
    return coach_of(view.game).hint(view)


def review(game: Game, seat: int, progress: Callable[[float], None] = lambda _: None) -> Review:
    """How a finished game went for one seat. `progress` is called with the share done, from 0 to 1."""
    if game.result is None:
        raise ValueError("only a finished game can be reviewed")
    coach, replay = coach_of(game.name), replay_of(game, seat)
    curve, candidates = [], []
    furthest, complete = 0, True
    for found in coach.survey(replay):
        if isinstance(found, Point):
            curve.append(found)
        elif isinstance(found, Candidate):
            candidates.append(found)
        else:
            complete = False
        furthest = max(furthest, found.at)
        progress(_SURVEY_SHARE * furthest / len(replay.steps))
    policy = coach.standard(game.players)
    chosen = _likeliest(candidates, policy)
    moments = []
    for done, candidate in enumerate(chosen):
        progress(_SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(chosen))
        if moment := confirm(candidate, policy):
            moments.append(moment)
    progress(1.0)
    moments.sort(key=lambda moment: (moment.at, moment.kind))
    measure = coach.measure(game.players)
    return Review(measure, reconciled(curve, moments, measure), tuple(moments), complete)


def coach_of(name: str) -> Coach[Any]:
    return registry.get(name).coach(thorough=build.is_compiled())


def replay_of(game: Game, seat: int) -> Replay[Any]:
    steps = game.view(seat).history[1:]
    return Replay(int(seat), steps, cache(lambda at: game.after(at).view(seat)))


def _likeliest(candidates: list[Candidate], policy: ReviewPolicy) -> list[Candidate]:
    ranked = sorted(candidates, key=lambda candidate: -abs(candidate.change))
    mistakes = [each for each in ranked if each.kind == "mistake" and -each.change >= policy.least_mistake / 2]
    lucks = [each for each in ranked if each.kind == "luck" and abs(each.change) >= policy.least_luck / 2]
    return mistakes[: policy.mistakes] + lucks[: policy.lucks]


def confirm(candidate: Candidate, policy: ReviewPolicy) -> Moment | None:
    """Tests a candidate on fresh random draws. Only these trials decide the change that is reported."""
    comparison = candidate.prepare()
    if comparison is None:
        return None
    is_mistake = candidate.kind == "mistake"
    sign = -1 if is_mistake or candidate.change < 0 else 1
    least = policy.least_mistake if is_mistake else policy.least_luck
    size = _significant_size(comparison, sign, least, policy.trials, f"confirm/{candidate.kind}/{candidate.at}")
    if size is None:
        return None
    change = round(sign * size, 3)
    return Moment(
        candidate.at,
        candidate.kind,
        change,
        comparison.played,
        comparison.better,
        comparison.reason,
        comparison.shortfall,
    )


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
