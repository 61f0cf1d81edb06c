"""A review's first pass: the chance at each turn, and the candidates for mistakes, luck and praise."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from zashiki.base.rng import Rng
from zashiki.games.ukiyo.coach import causes, luck
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.coach.odds import Odds, SoloOdds, odds_for
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.coaching import Candidate, Comparison, Point, Replay


@dataclass(frozen=True)
class _Turn:
    at: int
    odds: Odds
    played: int
    before: float
    """The chance after the hint's move. The better of two estimates would be biased upwards."""
    after: float


def survey(replay: Replay[UkiyoView], effort: Effort) -> Iterator[Point | Candidate]:
    last, end = None, len(replay.steps)
    for at, step in enumerate(replay.steps):
        if step.seat != replay.seat:
            continue
        turn = _evaluate(at, odds_for(replay.view(at), effort), notation.parse(str(step.move)))
        if last:
            yield from _luck_between(replay, last, turn)
        yield Point(at, turn.before)
        yield Candidate(at, "mistake", turn.after - turn.before, partial(_mistake, turn))
        least = effort.standard.least_mistake
        if turn.after >= max(turn.before - least / 2, least) and not _alike(turn.odds, turn.played, turn.odds.obvious):
            (obvious,) = turn.odds.after([turn.odds.obvious], Rng(f"glance/{at}"))
            yield Candidate(at, "praise", turn.after - obvious, partial(_praise, turn))
        last = turn
    result = replay.view(end).result
    if result is None:
        yield from [Point(last.at + 1, last.after)] if last else []
        return
    assert last
    won = float(replay.seat in result.winners)
    if last.at + 1 < end:
        yield Point(last.at + 1, last.after)
        yield Candidate(end, "luck", won - last.after, partial(_last_luck, replay, last, won))
    yield Point(end, won)


def _evaluate(at: int, odds: Odds, played: int) -> _Turn:
    moves = list(dict.fromkeys([played, odds.advised]))
    chances = dict(zip(moves, odds.after(moves, Rng(f"glance/{at}")), strict=True))
    return _Turn(at, odds, played, chances[odds.advised], chances[played])


def _alike(odds: Odds, move: int, other: int) -> bool:
    """On an empty table, one placement of a card is the same as another."""
    return move == other or (not odds.view.placed and card_of(move) == card_of(other))


def _within(trial: Callable[[Rng], float], shown: float) -> Callable[[Rng], float]:
    """Trials are measured apart from the graph, but none may take the chance `shown` below 0 or above 1."""
    return lambda rng: min(max(trial(rng), -shown), 1 - shown)


def _mistake(turn: _Turn) -> Comparison | None:
    odds, played = turn.odds, turn.played
    if _alike(odds, played, odds.advised):
        return None
    return Comparison(
        _within(partial(odds.gap, played, odds.advised), turn.before),
        played=(notation.spell(played),),
        better=(notation.spell(odds.advised),),
        explain=partial(causes.of_mistake, odds, played),
    )


def _praise(turn: _Turn) -> Comparison:
    """A move counts as hard to find if it does much better than the club bot's."""
    odds, played = turn.odds, turn.played
    trial = _within(partial(odds.gap, played, odds.obvious), 1 - turn.after)
    return Comparison(trial, played=(notation.spell(played),), explain=partial(causes.of_praise, odds, played))


def _luck_between(replay: Replay[UkiyoView], last: _Turn, turn: _Turn) -> Iterator[Point | Candidate]:
    """What happened between two of the seat's turns: a card turned up, or rivals moved."""
    odds = turn.odds

    def by_difference(rng: Rng) -> float:
        return odds.after([odds.advised], rng)[0] - last.odds.after([last.played], rng)[0]

    change, trial = turn.before - last.after, _within(by_difference, last.after)

    def prepare() -> Comparison:
        if isinstance(odds, SoloOdds):
            return Comparison(trial, luck.of_card(odds, odds.advised, change > 0))
        return Comparison(trial, luck.of_rivals(replay.view(last.at + 1), odds.view, change > 0))

    yield Point(last.at + 1, last.after)
    yield Candidate(turn.at, "luck", change, prepare)


def _last_luck(replay: Replay[UkiyoView], last: _Turn, won: float) -> Comparison:
    reason = luck.of_rivals(replay.view(last.at + 1), replay.view(len(replay.steps)), bool(won))
    return Comparison(_within(lambda rng: won - last.odds.after([last.played], rng)[0], last.after), reason)
