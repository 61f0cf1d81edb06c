import pytest

import zashiki
from tests.support.playing import play_randomly
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.search import ismcts
from zashiki.search.budget import Budget


def search(view, effort, secrets=0):
    move = ismcts.search(sample_state(view, Rng(secrets)), view.seat, Budget(effort=effort), Rng(1))
    return rules_of(view).spell(move)


def wins(game, move):
    game = game.copy()
    game.play(0, move)
    return bool(game.result.winners)


def test_it_finds_a_rare_winning_move():
    games = (play_randomly(zashiki.new_game("ukiyo", tasks=[2], seed=seed), 14, seed) for seed in range(50))
    game = next(game for game in games if 1 <= sum(wins(game, move) for move in game.legal_moves(0)) <= 4)
    assert wins(game, search(game.view(0), 300))


@pytest.mark.parametrize(("name", "moves", "effort"), [("ukiyo", 10, 300), ("ringyo", 0, 6)])
def test_the_secrets_in_its_state_never_change_its_move(name, moves, effort):
    game = play_randomly(zashiki.new_game(name, 2, seed=1), moves)
    view = game.view(game.to_move[-1])
    (move,) = {search(view, effort, secrets) for secrets in range(3)}
    assert move in view.legal_moves
