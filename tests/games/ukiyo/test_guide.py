import json
import random

import pytest

import zashiki
from tests.support.packs import SIZES, generate
from zashiki.games.ukiyo.guide import guide
from zashiki.games.ukiyo.guide.catalogue import catalogue

FACES = ["AAC BSS", "CSC AAB", "SCA SAC", "CAS CBB"]


def line(symbol, length, direction="any"):
    return {"kind": "line", "symbol": symbol, "length": length, "direction": direction}


def shape(*rows):
    return {"kind": "shape", "rows": list(rows)}


def count(symbol, **limits):
    return {"kind": "count", "symbol": symbol, **limits}


EVERY_KIND = [
    {"kind": "full"},
    line("acorn", 3),
    line("crane", 3, "diagonal"),
    line("sakura", 3, "straight"),
    shape("SS", "A."),
    shape("C.A"),
    count("butterfly", at_most=3),
    count("crane", at_least=6, at_most=8),
    {"kind": "group", "symbol": "acorn", "size": 4},
    {"kind": "apart", "symbol": "crane"},
    {"kind": "every_line", "symbol": "crane"},
    {"kind": "any_of", "tasks": [line("butterfly", 3), shape("SS", "SS")]},
    {"kind": "all_of", "tasks": [line("acorn", 2), {"kind": "any_of", "tasks": [shape("BS"), line("crane", 3)]}]},
    {"kind": "not", "task": line("acorn", 2) | {"times": 2}},
    {"kind": "more", "symbol": "crane", "than": "acorn"},
    shape("SS", "A.") | {"mirror": False},
]


def pack_of(tasks, **rules):
    cards = [
        {"number": index + 1, "face": FACES[index % len(FACES)].split(), "task": tasks[index % len(tasks)]}
        for index in range(16)
    ]
    return zashiki.load_pack({"format": 1, "game": "ukiyo", "name": "Test", "cards": cards, "rules": rules})


def solo(task, *moves):
    """Card 16 has the task, and the others come in order. Card 1 at 0,0 shows AAC over BSS."""
    game = zashiki.new_game("ukiyo", players=1, pack=pack_of([task]), tasks=[16], deal={"deck": list(range(1, 16))})
    for move in moves:
        game.play(0, move)
    return game


def guide_of(game, seat=0):
    """As the browser gets it."""
    return json.loads(json.dumps(guide(game.view(seat))))


def positions(seed, players, **rules):
    """Every position of a random game, with the seat to move."""
    game = zashiki.new_game("ukiyo", players=players, pack=pack_of(EVERY_KIND, **rules), seed=seed)
    chance = random.Random(seed)
    while game.to_move:
        (seat,) = game.to_move
        yield game, seat
        game.play(seat, chance.choice(game.legal_moves(seat)))


def test_the_room_shrinks_until_the_square_is_fixed():
    game = solo({"kind": "full"})
    assert guide_of(game)["room"] is None
    game.play(0, "place 1 0,0 0")
    assert guide_of(game)["room"] == [-3, -4, 9, 10]
    assert guide_of(game)["rooms_after"]["3,4,0"] == [0, 0, 6, 6]
    game.play(0, "place 2 3,4 0")
    assert guide_of(game)["room"] == [0, 0, 6, 6]


def test_a_placement_that_completes_a_task_names_its_cells():
    effects = guide_of(solo(line("acorn", 4), "place 1 0,0 0"))["effects"]
    completed = {"card": 16, "cells": [[0, 0], [1, 0], [2, 0], [3, 0]]}
    assert effects["place 2 2,-1 0"] == {"completes": [completed], "breaks": []}
    assert "place 2 3,-1 0" not in effects


def test_a_placement_that_breaks_a_task_says_so():
    effects = guide_of(solo(line("acorn", 4), "place 1 0,0 0", "place 2 2,-1 0"))["effects"]
    assert effects["place 3 0,0 0"] == {"completes": [], "breaks": [16]}


@pytest.mark.parametrize(
    ("task", "text", "helping", "spoiling"),
    [
        ({"kind": "full"}, "6 of 36", [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]], []),
        (line("acorn", 4), "2 of 4", [[0, 0], [1, 0]], []),
        (line("crane", 4, "diagonal"), "1 of 4", [[2, 0]], []),
        (count("sakura", at_least=5), "2 of 5", [[1, 1], [2, 1]], []),
        (count("sakura", at_most=1), "1 too many", [], [[1, 1], [2, 1]]),
        (count("crane", at_most=1), "1 showing", [[2, 0]], []),
        ({"kind": "group", "symbol": "acorn", "size": 5}, "2 of 5", [[0, 0], [1, 0]], []),
        ({"kind": "apart", "symbol": "acorn"}, "2 touching", [], [[0, 0], [1, 0]]),
        ({"kind": "every_line", "symbol": "sakura"}, "1 row, 2 columns", [[1, 1], [2, 1]], []),
        ({"kind": "any_of", "tasks": [line("crane", 4), line("acorn", 3)]}, "2 of 3", [[0, 0], [1, 0]], []),
        ({"kind": "all_of", "tasks": [shape("B"), line("crane", 4)]}, "1 of 2 parts", [[2, 0], [0, 1]], []),
        ({"kind": "more", "symbol": "crane", "than": "acorn"}, "1 to 2", [[2, 0]], []),
        ({"kind": "not", "task": line("acorn", 2)}, "not met", [], [[0, 0], [1, 0]]),
        (line("acorn", 2) | {"times": 2}, "1 of 2 made", [[0, 0], [1, 0]], []),
        ({"kind": "group", "symbol": "sakura", "size": 1, "times": 3}, "1 of 3 made", [[1, 1], [2, 1]], []),
        (shape("CA", "S."), "3 of 3", [[1, 0], [2, 0], [2, 1]], []),
        (shape("CA", "S.") | {"mirror": False}, "2 of 3", [[1, 0], [2, 0]], []),
    ],
)
def test_progress_on_one_card(task, text, helping, spoiling):
    progress = guide_of(solo(task, "place 1 0,0 0"))["progress"]["16"]
    assert (progress["text"], progress["helping"], progress["spoiling"]) == (text, helping, spoiling)


def test_the_nearest_way_prefers_empty_cells_to_covering():
    progress = guide_of(solo(shape("SS", "SS"), "place 1 0,0 0"))["progress"]["16"]
    assert progress["wanted"] == [[1, 2, "S"], [2, 2, "S"]]


def test_the_nearest_way_stays_in_the_room():
    progress = guide_of(solo(line("acorn", 4, "straight"), "place 1 0,0 0", "place 2 3,4 0"))["progress"]["16"]
    assert progress["text"] == "2 of 4"
    assert all(0 <= x < 6 and 0 <= y < 6 for x, y, _ in progress["wanted"])


@pytest.mark.parametrize("seed", range(4))
def test_progress_is_whole_exactly_when_the_rules_say_that_a_task_holds(seed):
    for game, seat in positions(seed, players=2):
        holding = {held.card for held in game.view(seat).holding}
        for card, progress in guide_of(game, seat)["progress"].items():
            assert (progress["share"] == 1) == (int(card) in holding), (card, game.view(seat).rows)


@pytest.mark.parametrize(("seed", "players", "must_touch"), [(1, 2, False), (2, 4, True)])
def test_previews_are_what_playing_the_move_gives(seed, players, must_touch):
    chance = random.Random(seed)
    for game, seat in positions(seed, players, must_touch=must_touch):
        found = guide_of(game, seat)
        before = {held.card for held in game.view(seat).holding}
        placements = [move for move in game.legal_moves(seat) if move != "pass"]
        for move in chance.sample(placements, 4) + list(found["effects"])[:4]:
            _, card, place, turn = move.split()
            after = game.copy()
            after.play(seat, move)
            now = {held.card for held in after.view(seat).holding}
            kept = set(found["watched"]) - ({int(card)} if game.view(seat).phase == "play" else set())
            effect = found["effects"].get(move, {"completes": [], "breaks": []})
            assert {held["card"] for held in effect["completes"]} == kept & now - before
            assert set(effect["breaks"]) == kept & before - now
            assert found["rooms_after"][f"{place},{turn}"] == guide_of(after, None)["room"]


@pytest.mark.parametrize("size", SIZES)
def test_any_pack_can_be_guided_to_the_end(size):
    pack = zashiki.load_pack(generate("ukiyo", 1, size=size, additions=True))
    game = zashiki.new_game("ukiyo", players=1, pack=pack, tasks=[1, 2, 3], seed=1)
    while game.to_move:
        game.play(0, game.legal_moves(0)[0])
        holding = {held.card for held in game.view(0).holding}
        progress = guide_of(game)["progress"]
        assert {card for card in (1, 2, 3) if progress[str(card)]["share"] == 1} == holding & {1, 2, 3}


def test_the_tie_break_watches_every_last_card_even_the_one_placed():
    hands = [[1, 5, 9, 2], [3, 7, 11, 6], [4, 8, 12, 10], [13, 15, 16, 14]]
    game = zashiki.new_game("ukiyo", players=4, pack=pack_of([line("acorn", 3)]), deal={"first": 0, "hands": hands})
    for turn in range(3):
        for seat, hand in enumerate(hands):
            game.play(seat, f"place {hand[turn]} 0,0 0")
    assert [held["card"] for held in guide_of(game, 3)["effects"]["place 14 2,-1 0"]["completes"]] == [2, 6, 10, 14]


def test_it_tells_nothing_of_other_hands():
    mine, rest = [1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14, 15, 16]
    guides = []
    for theirs in (rest[:7], rest[2:]):
        game = zashiki.new_game(
            "ukiyo", players=2, pack=pack_of(EVERY_KIND), deal={"first": 1, "hands": [mine, theirs]}
        )
        game.play(1, "place 10 0,0 0")
        guides.append((guide_of(game, 0), guide_of(game, None)))
    assert guides[0] == guides[1]
    assert guides[0][1]["watched"] == []
    assert guides[0][1]["effects"] == {}


def test_the_catalogue_words_each_task_of_the_pack():
    sentences = catalogue(pack_of([line("acorn", 4), line("butterfly", 5, "diagonal")]))["sentences"]
    assert sentences == ["A line of 4 acorns.", "A diagonal of 5 butterflies."] * 8
