"""Puzzles, for any game: whether a position has one clearly best idea, and whether an answer finds it."""

import statistics
from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from zashiki.base.rng import Rng
from zashiki.bots.coach import coach_of
from zashiki.bots.player import Bot, bot
from zashiki.core.errors import IllegalMove
from zashiki.core.game import Game
from zashiki.games.puzzles import Position, Puzzle
from zashiki.search.puzzles import Answer, Judge, Tried

Outcome = Literal["solved", "near", "missed"]

PANEL = (("casual", None), ("club", None), ("expert", 300))
"""The levels and efforts of the bots whose tries are measured beside the judge's answers."""
TRIES = 4
"""For each of them."""
_STANDARD_ERRORS = 2.5
_HOPELESS = 1.75
"""The check gives up as soon as so many times the allowed number of answers look near the best."""
_KEPT = 4
"""Each batch that chooses the best answer keeps one in so many."""


class Checked(NamedTuple):
    puzzle: Puzzle
    lead: float
    """Of the best answer over the best of those that are not as good."""


class Attempt(NamedTuple):
    shown: Game
    """For the board."""
    unplayed: Answer
    """The last move, if `shown` stops before it."""
    is_complete: bool


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    reason: str


def judge_of(game: Game, seat: int, latest: Game | None = None) -> Judge:
    return coach_of(game.name).judge(game.view(seat), (latest or game).view(seat))


def examine(game: Game, seat: int, played: Answer | None = None) -> Checked | None:
    """The puzzle, if the position makes one. With `played`, that answer must be clearly worse.

    One set of trials chooses the best answer, and fresh ones alone decide whether it stands out. A third set, the one
    that a player's verdict uses, must then refuse the tempting answer.
    """
    judge = judge_of(game, seat)
    answers, standard = judge.answers(), judge.standard
    if not answers:
        return None
    position = Position.of(game, seat)
    game = position.replay()
    panel = (bot(level, seed, effort=effort) for level, effort in PANEL for seed in range(TRIES))
    tries = [answer_of(each, game, seat, judge) for each in panel]
    given = [played] if played else []
    by_key = {judge.key(answer): answer for answer in reversed([*answers, *given, *tries])}
    tries, given = ([by_key[judge.key(answer)] for answer in each] for each in (tries, given))
    best = _choose(judge, list(dict.fromkeys(by_key[judge.key(answer)] for answer in answers)))
    gaps = _confirm(judge, best, list(by_key.values()))
    if gaps is None or any(gaps[answer] < standard.lead for answer in given):
        return None
    worse = sorted((answer for answer in gaps if gaps[answer] >= standard.lead), key=gaps.__getitem__)
    popularity = Counter(tries)
    tempting = given[0] if given else max(worse, key=popularity.__getitem__)
    theme = judge.theme(best, tempting)
    if not theme:
        return None
    lead = min(gap for gap in gaps.values() if gap > standard.tolerance)
    found = statistics.fmean(gaps[answer] <= standard.tolerance for answer in tries)
    puzzle = Puzzle(position=position, best=best, tempting=tempting, theme=theme, found=round(found, 2))
    is_refused = _compare(judge_of(game, seat), puzzle, tempting).outcome == "missed"
    return Checked(puzzle, lead) if is_refused else None


def from_choice(game: Game, seat: int, at: int) -> Puzzle | None:
    """The puzzle that the position after `at` moves makes, if what the seat played there is a clear miss."""
    before = game.after(at)
    judge, later = judge_of(before, seat), tuple(move for mover, move in game.moves[at:] if mover == seat)
    played = next((later[:count] for count in range(1, len(later) + 1) if judge.is_complete(later[:count])), None)
    checked = played and examine(before, seat, played)
    return checked.puzzle if checked else None


def attempt(puzzle: Puzzle, moves: Answer) -> Attempt:
    """Raises IllegalMove if a move is illegal, or follows a complete answer."""
    game, seat = puzzle.position.replay(), puzzle.position.seat
    if not game.legal_moves(seat):
        raise IllegalMove("The puzzle's seat is not to move.")
    judge, before, played = judge_of(game, seat), game, Answer()
    for move in moves:
        if judge.is_complete(played):
            raise IllegalMove("The answer is complete before that move.")
        before = game.copy()
        played += (game.play(seat, move),)
    is_complete = judge.is_complete(played)
    if is_complete and not judge.is_shown(played):
        return Attempt(before, played[-1:], True)
    return Attempt(game, (), is_complete)


def answer_of(player: Bot, game: Game, seat: int, judge: Judge) -> Answer:
    game, moves = game.copy(), list[str]()
    while True:
        for move in player.plan(game.view(seat)):
            moves.append(game.play(seat, move))
            if judge.is_complete(tuple(moves)):
                return tuple(moves)


def verdict(puzzle: Puzzle, answer: Answer) -> Verdict:
    """On an answer that is legal and complete."""
    game, seat = puzzle.position.replay(), puzzle.position.seat
    latest = game.copy()
    answer = *(latest.play(seat, move) for move in answer[:-1]), latest.copy().play(seat, answer[-1])
    return _compare(judge_of(game, seat, latest), puzzle, answer)


def _compare(judge: Judge, puzzle: Puzzle, answer: Answer) -> Verdict:
    """Plays the answer and the best one through the same redeals. Any doubt goes to the player."""
    standard, trials = judge.standard, _Trials(judge, "verdict")
    best, tempting = answer if judge.key(answer) == judge.key(puzzle.best) else puzzle.best, puzzle.tempting
    trials.run([answer, best, tempting], standard.judging[0])
    for count in standard.judging[1:]:
        gap, error = trials.gap(best, answer)
        if abs(gap - standard.tolerance) < error:
            trials.run([answer, best], count)
    gap, error = trials.gap(best, answer)
    if gap <= max(standard.tolerance, error):
        return Verdict("solved", judge.merit(trials.tried(answer), trials.tried(tempting)))
    outcome: Outcome = "near" if gap < standard.lead else "missed"
    return Verdict(outcome, judge.shortfall(trials.tried(answer), trials.tried(best)))


class _Trials:
    """Answers' worths, trial by trial. An answer that is left out of one batch is left out of the rest."""

    def __init__(self, judge: Judge, seed: str) -> None:
        self._judge, self._seed = judge, seed
        self._count = 0
        self._worths: dict[Answer, list[float]] = {}

    def run(self, answers: list[Answer], count: int) -> None:
        answers = list(dict.fromkeys(answers))
        for _ in range(count):
            self._count += 1
            for answer, worth in zip(
                answers, self._judge.trial(answers, Rng(f"{self._seed}/{self._count}")), strict=True
            ):
                self._worths.setdefault(answer, []).append(worth)

    def mean(self, answer: Answer) -> float:
        return statistics.fmean(self._worths[answer])

    def tried(self, answer: Answer) -> Tried:
        return Tried(answer, self.mean(answer))

    def gap(self, best: Answer, answer: Answer) -> tuple[float, float]:
        """How far the answer is behind, and by how much chance might have put that out."""
        gaps = [ours - theirs for ours, theirs in zip(self._worths[best], self._worths[answer], strict=False)]
        return statistics.fmean(gaps), _STANDARD_ERRORS * statistics.stdev(gaps) / len(gaps) ** 0.5


def _choose(judge: Judge, answers: list[Answer]) -> Answer:
    trials = _Trials(judge, "choose")
    for count in judge.standard.choosing if len(answers) > 1 else ():
        trials.run(answers, count)
        answers = sorted(answers, key=trials.mean, reverse=True)[: len(answers) // _KEPT + 1]
    return answers[0]


def _confirm(judge: Judge, best: Answer, answers: list[Answer]) -> dict[Answer, float] | None:
    """How far each answer is behind the best. None if many are near it, or one is better."""
    standard, trials, doubtful = judge.standard, _Trials(judge, "confirm"), answers
    most_near = max(standard.most_near * len(answers), 1)
    gaps: dict[Answer, tuple[float, float]] = {}
    for count in standard.confirming:
        trials.run([best, *doubtful], count)
        gaps |= {answer: trials.gap(best, answer) for answer in doubtful}
        doubtful = [answer for answer, (gap, error) in gaps.items() if gap - error < standard.lead]
        if sum(gap < standard.lead for gap, _ in gaps.values()) > _HOPELESS * most_near:
            return None
    near = [gap for gap, error in gaps.values() if gap < standard.lead or gap <= error]
    is_clear = len(near) <= most_near and len(near) < len(gaps) and min(near) >= -standard.tolerance
    return {answer: gap for answer, (gap, _) in gaps.items()} if is_clear else None
