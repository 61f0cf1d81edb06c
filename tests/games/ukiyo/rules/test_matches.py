"""Matches: the start moves on, and wins count before scores."""

import pytest

import zashiki
from tests.support.playing import play_out
from zashiki import Result
from zashiki.core.match import Match


def test_a_match_is_a_game_for_each_player_and_survives_being_saved():
    game = zashiki.new_game("ukiyo", 3, seed=4, match=True, names=["Ai", "Bo", "Cy"])
    starts, results = [], []
    for number in (1, 2, 3):
        assert (game.match.number, game.match.games, game.view(None).match.winners) == (number, 3, None)
        assert game.view(0).redeal(1).view(0) == game.view(0)
        starts += game.to_move
        game = zashiki.load_game(play_out(game, number).record())
        results.append(game.result)
        game = game.next_game(number) if number < 3 else game
    standings = game.view(None).match
    assert starts == [(starts[0] + step) % 3 for step in range(3)]
    assert standings.wins == tuple(sum(result.winners == (seat,) for result in results) for seat in range(3))
    assert standings.winners
    assert game.names == ("Ai", "Bo", "Cy")
    with pytest.raises(ValueError, match="no more games"):
        game.next_game()


@pytest.mark.parametrize(
    ("games", "winners"),
    [
        ([(0, 1, 0), (0, 1, 0), (1, 0, 16)], (0,)),
        ([(0, 3, 0), (1, 0, 4)], (1,)),
        ([(0, 4, 0), (1, 0, 4)], (0, 1)),
    ],
)
def test_most_wins_then_most_points_then_shared(games, winners):
    *earlier, last = (Result((winner,), tuple(scores)) for winner, *scores in games)
    assert Match(len(games), tuple(earlier)).standings(2, last).winners == winners


@pytest.mark.parametrize(("match", "reason"), [(False, "not part of a match"), (5, "not over yet")])
def test_there_is_no_next_game_yet(match, reason):
    with pytest.raises(ValueError, match=reason):
        zashiki.new_game("ukiyo", 2, match=match).next_game()
