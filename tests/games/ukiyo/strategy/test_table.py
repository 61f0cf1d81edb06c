import pytest

import zashiki
from tests.support.ukiyo import pack
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.multiplayer import infer_hands
from zashiki.search.budget import Budget

LOW, HIGH = [1, 2, 3, 4, 5, 6, 7], [10, 11, 12, 13, 14, 15, 16]
FOUR_ACORNS = {"kind": "line", "symbol": "acorn", "length": 4, "direction": "straight"}


def duel(first, moves, **changes):
    """Seat 0 holds the low cards, and seat 1 the high ones."""
    game = zashiki.new_game("ukiyo", 2, pack=pack(**changes), deal={"first": first, "hands": [LOW, HIGH]})
    for move in moves:
        game.play(game.to_move[0], f"place {move}")
    return game


def stacked(*cards):
    return [f"{card} 0,0 0" for card in cards]


def finish(game, level, effort=3000):
    bot = zashiki.bot(level, 1, effort=effort)
    while game.to_move:
        game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
    return game.result


@pytest.mark.parametrize("level", ["club", "expert"])
def test_the_last_seat_keeps_the_card_whose_task_it_can_finish(level):
    moves = stacked(10, 1, 11, 4, 12, 5, 13, 6, 14, 7, 15)
    game = duel(1, moves, faces={15: "AAS SSS", 3: "AAS SSS"}, tasks={2: FOUR_ACORNS})
    assert finish(game, level).scores == (2, 0)


@pytest.mark.parametrize("level", ["club", "expert"])
def test_the_highest_card_spoils_a_rival_in_the_tie_break(level):
    moves = stacked(1, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15)
    game = duel(0, moves, faces={15: "AAS SSS", 2: "AAS SSS"}, tasks={2: FOUR_ACORNS})
    assert game.to_move == [1]
    assert finish(game, level).winners == (1,)


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_seat_with_no_other_hope_fills_the_grid_by_itself(level):
    game, bot = duel(0, [], tasks={1: {"kind": "full"}}), zashiki.bot(level, 1, effort=5000)
    while game.to_move:
        view = game.view(game.to_move[0])
        idle = "pass" if len(view.hand) == 1 else f"place {min(view.hand)} 0,0 0"
        game.play(view.seat, idle if view.seat else bot.choose(view))
    assert game.result.scores == (1, 0)


def test_a_rival_who_lines_up_acorns_is_thought_to_hold_that_task():
    moves = ["10 0,0 0", "1 0,2 0", "11 2,0 0"]
    cranes = {**FOUR_ACORNS, "symbol": "crane"}
    game = duel(1, moves, faces={10: "AAS SSS", 11: "ASS SSS"}, tasks={12: FOUR_ACORNS, 13: cranes})
    state = sample_state(game.view(0), Rng(0))
    history = [notation.parse(move) for _, move in game.moves]
    belief = infer_hands(Evaluator(state.components), state, history, Budget(effort=10**4), Rng(0))
    assert belief.weights[17 + 12] > belief.weights[17 + 13]
