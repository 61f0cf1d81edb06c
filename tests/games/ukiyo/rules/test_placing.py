"""Where a card may lie, and what the tableau then shows."""

import random
from collections import Counter

import pytest

import zashiki
from tests.support.playing import assert_even
from tests.support.ukiyo import drawn, solo
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state


def laid(*places, **changes):
    game = solo(**changes)
    for card, place in enumerate(places, 1):
        game.play(0, f"place {card} {place}")
    return game


@pytest.mark.parametrize(("turn", "picture"), [(0, "CSA BBC"), (90, "BC BS CA"), (180, "CBB ASC"), (270, "AC SB CB")])
def test_a_card_turns_clockwise(turn, picture):
    assert drawn(laid(f"0,0 {turn}", faces={1: "CSA BBC"})) == picture.split()


def test_the_first_card_goes_at_the_origin_in_all_four_rotations_even_if_they_look_alike():
    assert solo().legal_moves(0) == [f"place 1 0,0 {turn}" for turn in (0, 90, 180, 270)]


def test_a_card_lies_on_top_and_may_leave_holes():
    game = laid("0,0 0", "-1,-2 90", "3,1 90", faces={2: "AAA AAA", 3: "BBB BBB"})
    assert drawn(game) == [
        "AA....",
        "AA....",
        "AASS..",
        ".SSSBB",
        "....BB",
        "....BB",
    ]
    assert (game.view(0).left, game.view(0).top) == (-1, -2)


def test_a_card_may_hide_another_whole():
    assert drawn(laid("0,0 0", "0,0 180", faces={2: "AAA BBB"})) == ["BBB", "AAA"]


@pytest.mark.parametrize(
    ("places", "reason"),
    [
        (["1,0 0"], "first card always goes at 0,0"),
        (["0,0 0", "4,0 0"], "six symbols wide"),
        (["0,0 0", "-4,0 90"], "six symbols wide"),
        (["0,0 0", "0,4 90"], "six symbols tall"),
        (["0,0 0", "0,-5 0"], "six symbols tall"),
        (["0,0 0", "-3,0 0", "1,0 0"], "six symbols wide"),
        (["0,0 0", "900,0 0"], "six symbols wide"),
    ],
)
def test_the_square_floats_but_never_grows(places, reason):
    game = laid(*places[:-1])
    with pytest.raises(zashiki.IllegalMove, match=reason):
        game.play(0, f"place {len(places)} {places[-1]}")


def test_must_touch_allows_a_corner_but_no_gap():
    assert drawn(laid("0,0 0", "3,2 0", must_touch=True)) == ["SSS...", "SSS...", "...SSS", "...SSS"]
    assert drawn(laid("0,0 0", "0,3 0")) == ["SSS", "SSS", "...", "SSS", "SSS"]
    with pytest.raises(zashiki.IllegalMove, match="must overlap the tableau or touch it"):
        laid("0,0 0", "0,3 0", must_touch=True)


@pytest.mark.parametrize("must_touch", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_legal_moves_agree_with_trying_every_cell(must_touch, seed):
    game, rng = laid("0,0 0", must_touch=must_touch), random.Random(seed)
    while game.to_move:
        view = game.view(0)
        covered = set().union(*(cells(card.x, card.y, card.turn) for card in view.placed))
        near = {(x + dx, y + dy) for x, y in covered for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        expected = [
            f"place {view.hand[0]} {x},{y} {turn}"
            for turn in (0, 90, 180, 270)
            for y in range(-7, 8)
            for x in range(-7, 8)
            if all(max(axis) - min(axis) < 6 for axis in zip(*covered, *cells(x, y, turn), strict=True))
            and (not must_touch or near & cells(x, y, turn))
        ]
        assert list(view.legal_moves) == expected
        game.play(0, rng.choice(expected))


def cells(x, y, turn):
    width, height = (2, 3) if turn % 180 else (3, 2)
    return {(x + dx, y + dy) for dx in range(width) for dy in range(height)}


@pytest.mark.parametrize("must_touch", [False, True])
def test_a_random_placement_is_even_in_a_lopsided_box(must_touch):
    rng = Rng(1)
    state = sample_state(laid("0,0 0", "3,0 0", must_touch=must_touch).view(0), rng)
    assert_even(Counter(state.random_move(0, rng) for _ in range(20_000)), list(state.moves(0)))


@pytest.mark.parametrize("text", ["PLACE 2 -1,2 90", "  place  2  -1 , 2\t90 ", "place 2 −1,2 90"])
def test_a_move_may_be_typed_loosely(text):
    assert laid("0,0 0").play(0, text) == "place 2 -1,2 90"


@pytest.mark.parametrize("text", ["", "place", "place 2 1 1 0", "place 2 1,1 45", "place 2 ١,1 0", "plant C1"])
def test_bad_notation_is_told_from_an_illegal_move(text):
    with pytest.raises(zashiki.NotationError):
        laid("0,0 0").play(0, text)
