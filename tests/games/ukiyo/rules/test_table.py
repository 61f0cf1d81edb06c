"""Two to four players: turns, the showing of last cards, the tie-break and undo."""

from collections import Counter

import pytest

import zashiki
from tests.support.playing import assert_even
from tests.support.ukiyo import ALWAYS, pack
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state

HANDS = [[1, 2, 3, 4, 14], [5, 6, 7, 8, 16], [9, 10, 11, 12, 15]]
ACORNS = {"kind": "count", "symbol": "acorn", "at_least": 1}
ACORN_FACES = dict.fromkeys((14, 15, 16), "AAA AAA")


def table(**changes):
    """Seat 1 starts, so seat 0 plays last."""
    return zashiki.new_game("ukiyo", 3, pack=pack(**changes), deal={"first": 1, "hands": HANDS})


def to_last_cards(**changes):
    """The seats keep 14, 16 and 15, over a pile that shows six sakura."""
    game = table(**changes)
    for turn in range(4):
        for seat in (1, 2, 0):
            assert game.to_move == [seat]
            game.play(seat, f"place {HANDS[seat][turn]} 0,0 0")
    return game


def tiebreak(game, *moves):
    for seat, move in zip((0, 2, 1), moves, strict=False):
        assert game.to_move == [seat]
        game.play(seat, move)
    return game.result and (game.result.winners, game.result.scores)


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 5), (4, 4)])
def test_hand_sizes(players, size):
    view = zashiki.new_game("ukiyo", players, seed=1).view(0)
    assert (len(view.hand), view.hand_sizes, len(view.unseen)) == (size, (size,) * players, 16 - size)


def test_the_highest_last_card_whose_task_holds_wins():
    result = to_last_cards(tasks={14: ALWAYS, 15: ALWAYS}).result
    assert (result.winners, result.scores) == ((2,), (14, 0, 15))


def test_last_cards_are_shown_only_when_everyone_is_down_to_one():
    game = to_last_cards()
    assert game.after(11).view(None).last_cards == ()
    assert game.view(None).last_cards == (14, 16, 15)


def test_the_tiebreak_runs_in_reverse_and_with_no_task_the_highest_card_wins():
    assert tiebreak(to_last_cards(), "pass", "place 15 0,0 0", "pass") == ((1,), (0, 0, 0))


def test_a_last_card_counts_placed_or_not():
    changes = {"faces": ACORN_FACES, "tasks": {14: ACORNS, 15: ACORNS}}
    assert tiebreak(to_last_cards(**changes), "place 14 0,0 0", "pass", "pass") == ((2,), (14, 0, 15))


def test_after_all_lets_a_later_player_spoil_a_task():
    game = to_last_cards(faces={14: "AAA AAA"}, tasks={14: ACORNS})
    assert tiebreak(game, "place 14 0,0 0", "place 15 0,0 0", "pass") == ((1,), (0, 0, 0))


def test_first_to_complete_wins_at_once_over_a_higher_card():
    game = to_last_cards(faces=ACORN_FACES, tasks={14: ACORNS, 16: ACORNS}, tiebreak="first_to_complete")
    assert tiebreak(game, "place 14 0,0 0") == ((0,), (14, 16, 0))


def test_first_to_complete_counts_a_pass_but_only_on_ones_own_turn():
    game = to_last_cards(faces=ACORN_FACES, tasks={15: ACORNS, 16: ACORNS}, tiebreak="first_to_complete")
    assert tiebreak(game, "place 14 0,0 0", "pass") == ((2,), (0, 16, 15))


def acorns_then_covered(acorn_card=8, **options):
    """Seat 1 keeps 16, whose task is an acorn. Its `acorn_card` shows some, and the next card covers them."""
    cards = pack(faces={acorn_card: "AAA AAA"}, tasks={16: ACORNS, **options.pop("tasks", {})})
    game = zashiki.new_game("ukiyo", 3, pack=cards, deal={"first": 1, "hands": HANDS}, **options)
    for turn in range(4):
        for seat in (1, 2, 0):
            game.play(seat, f"place {HANDS[seat][turn]} 0,0 0")
    return game


def test_a_task_that_holds_after_its_final_placement_is_locked_in():
    game = acorns_then_covered(lock_in=True, tasks={15: ALWAYS})
    view = game.view(None)
    assert (game.result.winners, game.result.scores) == ((1,), (0, 18, 17))
    assert view.locked_in == (15, 16) and 16 not in [task.card for task in view.holding]
    assert view.score_sheet[1].values == ("Not complete", "Locked in, +2", "Locked in, +2")
    assert zashiki.load_game(game.record()).result == view.redeal(1).result == game.result


@pytest.mark.parametrize(
    "changes", [{}, {"lock_in": False}, {"lock_in": True, "acorn_card": 7}, {"lock_in": True, "acorn_card": 12}]
)
def test_nothing_is_locked_in_without_the_rule_or_by_another_placement(changes):
    game = acorns_then_covered(**changes)
    assert (game.view(1).phase, game.view(1).locked_in) == ("tiebreak", ())
    assert ("lock_in" in game.record()["options"]) == bool(changes.get("lock_in"))


@pytest.mark.parametrize(("last", "winner"), [(9, 0), (10, 1)])
def test_a_task_that_is_locked_in_scores_two_extra_and_wins_a_tie(last, winner):
    hands = [[1, 2, 3, 4, 5, 6, 7], [8, 12, 13, 14, 15, 16, last]]
    cards = pack(tasks={7: ALWAYS, last: ALWAYS})
    game = zashiki.new_game("ukiyo", 2, pack=cards, deal={"first": 0, "hands": hands}, lock_in=True)
    for turn in range(12):
        game.play(turn % 2, f"place {hands[turn % 2][turn // 2]} 0,0 0")
    assert (game.result.winners, game.result.scores, game.view(0).locked_in) == ((winner,), (9, last), (7,))


def test_only_its_holder_knows_that_a_task_is_locked_in_and_undo_frees_it():
    game = acorns_then_covered(lock_in=True).after(10)
    assert game.view(1).locked_in == (16,)
    assert game.view(1).history[-1].events[0].text.endswith(", and locked in task 16")
    for seat in (0, 2, None):
        view = game.view(seat)
        assert {view.redeal(seed).view(seat).to_json() for seed in range(12)} == {view.to_json()}
    game.undo(1)
    assert game.view(1).locked_in == ()


def test_solo_has_no_lock_in():
    with pytest.raises(ValueError, match="lock_in needs at least two players"):
        zashiki.new_game("ukiyo", lock_in=True)


def test_a_random_tiebreak_move_passes_as_often_as_it_makes_any_placement():
    rng = Rng(2)
    state = sample_state(to_last_cards(must_touch=True).view(0), rng)
    assert_even(Counter(state.random_move(0, rng) for _ in range(20_000)), list(state.moves(0)))


@pytest.mark.parametrize(
    ("played", "seat", "move", "reason"),
    [
        (0, 0, "place 1 0,0 0", "not your turn"),
        (0, 1, "pass", "passing is only for the tie-break"),
        (0, 1, "place 1 0,0 0", "Card 1 is not in your hand"),
        (0, 1, "place 13 0,0 0", "Card 13 is not in your hand"),
        (0, 1, "place 17 0,0 0", "There is no card 17"),
        (1, 2, "place 5 0,0 0", "Card 5 has already been played"),
        (12, 0, "place 15 0,0 0", "Your last card is card 14"),
    ],
)
def test_refusals(played, seat, move, reason):
    with pytest.raises(zashiki.IllegalMove, match=reason):
        to_last_cards().after(played).play(seat, move)


@pytest.mark.parametrize(
    ("played", "seat", "reason"),
    [(0, 1, "no move to take back"), (2, 1, "Another player has moved since"), (12, 0, "revealed the last cards")],
)
def test_undo_is_refused(played, seat, reason):
    with pytest.raises(zashiki.IllegalMove, match=reason):
        to_last_cards().after(played).undo(seat)


def test_undo_returns_the_card_and_the_turn():
    game = to_last_cards().after(2)
    game.undo(2)
    assert (game.to_move, game.view(2).hand) == ([2], tuple(HANDS[2]))
