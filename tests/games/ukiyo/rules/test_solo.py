"""Challenges."""

import pytest

import zashiki
from tests.support.ukiyo import ALWAYS, pack, solo

ACORNS = {"kind": "count", "symbol": "acorn", "at_least": 1}


def stacked(**changes):
    game = solo(**changes)
    for card in range(1, 14):
        assert game.result is None
        game.play(0, f"place {card} 0,0 0")
    return game.result.winners, game.result.scores


def test_all_the_tasks_make_a_win():
    assert stacked(faces={13: "AAA AAA"}, tasks={14: ALWAYS, 15: ALWAYS, 16: ACORNS}) == ((0,), (3,))


def test_only_the_final_tableau_counts():
    assert stacked(faces={12: "AAA AAA"}, tasks={14: ALWAYS, 15: ALWAYS, 16: ACORNS}) == ((), (2,))


def test_the_player_sees_which_cards_remain_but_not_their_order():
    view = zashiki.new_game("ukiyo", tasks=list(range(5, 17)), deal={"deck": [3, 4, 1, 2]}).view(0)
    assert (view.hand, view.unseen) == ((3,), (1, 2, 4))


@pytest.mark.parametrize(("move", "reason"), [("place 2 0,0 0", "which is card 1"), ("pass", "must place a card")])
def test_the_card_turned_up_must_be_placed(move, reason):
    with pytest.raises(zashiki.IllegalMove, match=reason):
        solo().play(0, move)


def test_there_is_no_undo():
    game = solo()
    game.play(0, "place 1 0,0 0")
    with pytest.raises(zashiki.IllegalMove, match="revealed the next card"):
        game.undo(0)


def test_a_challenge_sets_its_cards_aside_and_the_first_is_the_default():
    data = pack() | {"challenges": [{"tier": "Easy", "tasks": [9, 4]}, {"tier": "Hard", "tasks": [1]}]}
    views = [zashiki.new_game("ukiyo", pack=data, challenge=challenge).view(0) for challenge in (None, 1, 2)]
    assert [(view.tasks, len(view.hand + view.unseen)) for view in views] == [((4, 9), 14), ((4, 9), 14), ((1,), 15)]
