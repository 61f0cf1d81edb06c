import datetime

import pytest

import zashiki
from zashiki.games.ukiyo.daily import daily
from zashiki.games.ukiyo.hindsight import HINDSIGHT_EFFORT, how_to_win

MONDAY = datetime.date(2027, 1, 4)


def played_out(game, moves):
    for move in moves:
        game.play(0, move)
    return game


def stacked(**setup):
    """A game in which every card was put on the first."""
    game = zashiki.new_game("ukiyo", seed=1, **setup)
    while game.to_move:
        game.play(0, f"place {game.view(0).hand[0]} 0,0 0")
    return game


@pytest.mark.parametrize("day", range(7))
def test_each_days_deal_can_be_won_by_the_real_rules(day):
    today = daily(MONDAY + datetime.timedelta(days=day))
    game = zashiki.new_game("ukiyo", deal=today.deal, **today.options)
    assert played_out(game, zashiki.solve(game, effort=2_000_000).moves).result.winners == (0,)


def test_a_day_has_one_deal_and_the_week_gets_harder():
    sunday = MONDAY + datetime.timedelta(days=6)
    assert daily(MONDAY) == daily(MONDAY) != daily(MONDAY + datetime.timedelta(days=7))
    assert daily(MONDAY).options["challenge"] <= 5 < daily(sunday).options["challenge"]


def test_the_win_shown_keeps_all_the_players_moves_that_the_solver_can_win_from():
    lost = stacked(challenge=1)
    progress = []
    found = how_to_win(lost, progress.append)
    assert played_out(lost.after(0), found.moves).result.winners == (0,)
    assert found.moves[: found.kept] == tuple(move for _, move in lost.moves[: found.kept])
    assert zashiki.solve(lost.after(found.kept + 1), effort=HINDSIGHT_EFFORT).verdict != "win"
    assert progress == sorted(progress) and progress[-1] > 0


def test_a_deal_that_cannot_be_won_is_called_so():
    pack = zashiki.new_game("ukiyo").record()["pack"]
    pack["cards"][0]["task"] = {"kind": "count", "symbol": "crane", "at_least": 36}
    assert how_to_win(stacked(pack=pack, tasks=[1]), lambda _: None).verdict == "none"
