"""The coach with the settings of a compiled install. The other tests here use its light settings, for speed."""

import pytest

import zashiki
from tests.support.coaching import assert_plain, before_last_workers, cranes_game, mistakes, play_on
from zashiki.base import build
from zashiki.bots import coach
from zashiki.search.coaching import Candidate

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not build.is_compiled(), reason="takes hours interpreted")]


@pytest.fixture
def light_effort():
    """Overrides the fixture that lightens the coach."""
    assert all(coach.coach_of(name).thorough for name in ("ukiyo", "ringyo"))


@pytest.mark.parametrize("name", ["ukiyo", "ringyo"])
@pytest.mark.parametrize("players", [1, 2])
def test_a_hint_is_legal_plain_and_repeatable(name, players):
    game = play_on(zashiki.new_game(name, players, seed=1), lambda game: len(game.moves) >= 6)
    seat = game.to_move[0]
    hint = coach.hint(game.view(seat))
    assert coach.hint(zashiki.load_game(game.record()).view(seat)) == hint
    assert_plain(hint.reason)
    assert [game.play(seat, move) for move in hint.moves] == list(hint.moves) != []


def test_a_review_finds_a_missed_solo_win_and_nothing_else():
    game = cranes_game(11, moves=12)
    game.play(0, "place 12 0,2 0")
    (mistake,) = mistakes(coach.review(game, 0))
    assert (mistake.at, mistake.change) == (12, -1)
    retry = game.after(12)
    retry.play(0, *mistake.better)
    assert retry.result.winners == (0,)


def test_a_wasted_round_is_surveyed_and_confirmed():
    """Only this mistake is confirmed, since a whole game at this effort takes minutes on a slow machine."""
    game = before_last_workers(1, seed=3)
    at = len(game.moves)
    game.play(0, "done")
    shipped = coach.coach_of("ringyo")
    found = shipped.survey(coach.replay_of(play_on(game), 0))
    candidate = next(each for each in found if isinstance(each, Candidate) and (each.kind, each.at) == ("mistake", at))
    mistake = coach.confirm(candidate, shipped.standard(1))
    assert mistake.played == ("done",)
    assert mistake.change < -10
