"""A first look through a game: the curve, and what may have been a mistake or luck."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from zashiki.core.rng import Rng
from zashiki.games.ukiyo import notation
from zashiki.games.ukiyo.coach import fortunes, reasons
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.coach.odds import Odds, odds_for
from zashiki.games.ukiyo.view import UkiyoView
from zashiki.search.coaching import Case, Point, Replay, Suspicion


@dataclass(frozen=True)
class _Turn:
    at: int
    odds: Odds
    played: int
    best: int
    """The better of the played move and a quick idea of the best."""
    before: float
    after: float


def survey(replay: Replay[UkiyoView], effort: Effort) -> Iterator[Point | Suspicion]:
    last, end = None, len(replay.steps)
    for at, step in enumerate(replay.steps):
        if step.seat != replay.seat:
            continue
        turn = _look(at, odds_for(replay.view(at), effort), notation.parse(str(step.move)))
        if last:
            yield Suspicion(at, "luck", turn.before - last.after, partial(_luck, replay, last, turn))
        yield Point(at, round(turn.before, 3))
        yield Suspicion(at, "mistake", turn.after - turn.before, partial(_mistake, turn))
        if at + 1 < end:
            yield Point(at + 1, round(turn.after, 3))
        last = turn
    result = replay.view(end).result
    assert last and result
    won = float(replay.seat in result.winners)
    yield Point(end, won)
    yield Suspicion(end, "luck", won - last.after, partial(_last_luck, replay, last, won))


def _look(at: int, odds: Odds, played: int) -> _Turn:
    moves = list(dict.fromkeys([played, odds.likely]))
    chances = odds.after(moves, Rng(f"glance/{at}"))
    return _Turn(at, odds, played, moves[chances.index(max(chances))], max(chances), chances[0])


def _mistake(turn: _Turn) -> Case | None:
    odds, played = turn.odds, turn.played
    if played == odds.advised:
        return None

    def trial(rng: Rng) -> float:
        own, better = odds.after([played, odds.advised], rng)
        return own - better

    return Case(trial, reasons.for_mistake(odds, played), (notation.spell(played),), (notation.spell(odds.advised),))


def _luck(replay: Replay[UkiyoView], last: _Turn, turn: _Turn) -> Case:
    """What happened between two of the seat's turns: a card turned up, or rivals moved."""
    odds, is_good = turn.odds, turn.before > last.after

    def trial(rng: Rng) -> float:
        return odds.after([turn.best], rng)[0] - last.odds.after([last.played], rng)[0]

    if odds.view.players == 1:
        return Case(trial, fortunes.of_card(odds, turn.best, is_good))
    return Case(trial, fortunes.of_rivals(replay.view(last.at + 1), odds.view, is_good))


def _last_luck(replay: Replay[UkiyoView], last: _Turn, won: float) -> Case:
    reason = fortunes.of_rivals(replay.view(last.at + 1), replay.view(len(replay.steps)), bool(won))
    return Case(lambda rng: won - last.odds.after([last.played], rng)[0], reason)
