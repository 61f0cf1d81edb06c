"""The check that makes a puzzle, the verdict on an answer, and the built-in puzzles."""

from collections import Counter

import pytest

import zashiki
from zashiki.base import build
from zashiki.bots import puzzles as checks
from zashiki.games import puzzles
from zashiki.search.puzzles import Judge, Standard

UKIYO, RINGYO = puzzles.of_game("ukiyo"), puzzles.of_game("ringyo")
compiled = pytest.mark.skipif(not build.is_compiled(), reason="takes hours interpreted")


def outcome(puzzle, answer):
    return checks.verdict(puzzle, tuple(answer)).outcome


class Scripted(Judge):
    """Answers are the first few legal moves, and `worth(index, rng)` is what each is worth in a trial."""

    standard = Standard(1, 3, 0.25, choosing=(4,), confirming=(8, 8), judging=(8, 8))

    def __init__(self, game, worth):
        self.moves, self.worth = game.legal_moves(0), worth

    def answers(self):
        return [(move,) for move in self.moves[:8]]

    def key(self, answer):
        return min(self.moves.index(answer[0]), 7)

    def trial(self, answers, rng):
        return [self.worth(self.key(answer), rng) for answer in answers]

    def is_complete(self, moves):
        return bool(moves)

    goal = is_shown = theme = merit = shortfall = lambda *_: "Words"


@pytest.fixture
def examine(monkeypatch):
    game = zashiki.new_game("ukiyo", seed=1, challenge=1)
    game.play(0, game.legal_moves(0)[0])
    monkeypatch.setattr(checks, "PANEL", (("random", None),))

    def run(worth, played=None):
        judge = Scripted(game, worth)
        monkeypatch.setattr(checks, "judge_of", lambda *_: judge)
        found = checks.examine(game, 0, None if played is None else judge.answers()[played])
        return found and [outcome(found.puzzle, answer) for answer in judge.answers()[:4]]

    return run


def test_a_clear_best_makes_a_puzzle_and_its_equals_solve_it(examine):
    assert examine(lambda index, _: {1: 9.5, 2: 10}.get(index, 0)) == ["missed", "solved", "solved", "missed"]
    assert examine(lambda index, _: {1: 8, 2: 10}.get(index, 0)) == ["missed", "near", "solved", "missed"]


def test_many_good_answers_make_no_puzzle(examine):
    assert not examine(lambda index, _: 10 * (index < 3))


def test_an_answer_that_was_only_lucky_when_it_was_chosen_makes_no_puzzle(examine):
    trials = Counter()

    def lucky_at_first(index, _):
        trials[index] += 1
        return 100 * (index == 2 and trials[index] <= 4)

    assert not examine(lucky_at_first)


def test_a_choice_makes_a_puzzle_only_if_it_was_a_clear_miss(examine):
    assert examine(lambda index, _: {1: 8, 2: 10}.get(index, 0), played=0)
    assert not examine(lambda index, _: {1: 8, 2: 10}.get(index, 0), played=1)


def test_with_the_last_card_the_verdict_is_the_rules():
    puzzle = next(each for each in UKIYO if each.position.players == 1 and not each.position.replay().view(0).unseen)
    for move in puzzle.position.replay().legal_moves(0):
        game = puzzle.position.replay()
        game.play(0, move)
        assert (outcome(puzzle, [move]) == "solved") == bool(game.result.winners)


@pytest.mark.parametrize("puzzle", [next(each for each in UKIYO if each.position.players > 1), RINGYO[0]])
def test_a_puzzle_is_the_same_whatever_was_hidden(puzzle):
    seat = puzzle.position.seat
    games = [puzzle.position.replay().view(seat).redeal(seed) for seed in (1, 2)]
    assert games[0].record()["deal"] != games[1].record()["deal"]
    assert puzzles.Position.of(games[0], seat) == puzzles.Position.of(games[1], seat) == puzzle.position


@pytest.mark.slow
@pytest.mark.parametrize(("found", "least"), [(UKIYO, 24), (RINGYO, 18)])
def test_each_game_has_puzzles_of_every_grade_easiest_first(found, least):
    assert len({each.id for each in found}) == len(found) >= least
    assert list(dict.fromkeys(each.grade for each in found)) == ["easy", "medium", "hard"]
    for each in found:
        assert checks.attempt(each, each.best).is_complete
        assert checks.attempt(each, each.tempting).is_complete


def is_legal(puzzle, answer):
    try:
        return checks.attempt(puzzle, answer).is_complete
    except zashiki.IllegalMove:
        return False


@compiled
@pytest.mark.parametrize("turns_a_card", [False, True])
def test_the_best_plan_is_accepted_in_another_order(turns_a_card):
    chosen = (each for each in RINGYO if ("goal" in each.best) == turns_a_card)
    hiring_first = ((each, tuple(sorted(each.best, key=lambda move: move != "hire"))) for each in chosen)
    puzzle, plan = next((each, plan) for each, plan in hiring_first if plan != each.best and is_legal(each, plan))
    assert outcome(puzzle, plan) == "solved"


@compiled
@pytest.mark.slow
@pytest.mark.parametrize("puzzle", {each.theme: each for each in UKIYO + RINGYO}.values(), ids=lambda each: each.theme)
def test_each_theme_gets_verdicts_with_reasons(puzzle):
    """If this fails after a change to the bots, mine the puzzles again."""
    good, bad = (checks.verdict(puzzle, answer) for answer in (puzzle.best, puzzle.tempting))
    assert (good.outcome, bad.outcome) == ("solved", "missed")
    assert good.reason
    assert bad.reason


@compiled
@pytest.mark.slow
@pytest.mark.parametrize("theme", ["Building", "Bidding", "A block"])
def test_a_tempting_choice_in_a_game_makes_a_puzzle_and_the_best_does_not(theme):
    puzzle = next(each for each in UKIYO + RINGYO if each.theme == theme)
    seat, at = puzzle.position.seat, len(puzzle.position.moves)

    def after_playing(answer):
        game = puzzle.position.replay()
        for move in answer:
            game.play(seat, move)
        return checks.from_choice(game, seat, at)

    assert after_playing(puzzle.tempting).id == puzzle.id
    assert after_playing(puzzle.best) is None
