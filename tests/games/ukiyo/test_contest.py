"""What the guide says of rivals' tasks, and its offer to finish a solo game, checked by playing the moves."""

import itertools
import random

import pytest

import zashiki
from tests.games.ukiyo.test_guide import EVERY_KIND, guide_of, line, pack_of
from tests.support.packs import generate
from tests.support.ukiyo import ALWAYS, pack
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.guide.contest import contest
from zashiki.games.ukiyo.pack.compile import components
from zashiki.games.ukiyo.rules import moves

PACKS = {
    "standard": lambda: zashiki.load_pack("ukiyo-standard"),
    "table": lambda: zashiki.load_pack("ukiyo-table"),
    "every kind": lambda: pack_of(EVERY_KIND, must_touch=True),
    "generated": lambda: zashiki.load_pack(generate("ukiyo", 2, additions=True)),
}


def states_by_trial(view):
    """Each unseen task's state in ordinary play, by laying every card that a rival may hold in every way."""
    state, held = sample_state(view, Rng(0)), {held.card for held in view.holding}
    rules, unseen = components(view.pack), bits.from_members(list(view.unseen))
    near = 0
    if any(size > 1 for seat, size in enumerate(view.hand_sizes) if seat != view.seat):
        for move in rules.placements(state.tableau, unseen):
            near |= rules.holding(unseen & ~bits.bit(moves.card_of(move)), rules.after(state.tableau, move))
    return {
        str(card): "held" if card in held else "near" for card in view.unseen if card in held or bits.has(near, card)
    }


def after(found, view, move):
    _, card, place, turn = move.split()
    by_card = found["after"].get(f"{place},{turn}")
    return found["standings"][by_card[view.hand.index(int(card))] if by_card else 0]


@pytest.mark.parametrize(("name", "players"), [("standard", 2), ("table", 2), ("every kind", 3), ("generated", 4)])
def test_the_contest_and_its_previews_are_what_playing_gives(name, players):
    game, chance, seen = zashiki.new_game("ukiyo", players, pack=PACKS[name](), seed=3), random.Random(3), set()
    while game.view(None).phase == "play":
        (seat,) = game.to_move
        view = game.view(seat)
        if len(view.hand) == 2 and len(view.placed) % players < players - 1:
            found = contest(view, sample_state(view, Rng(0)), most_work=10**9)
            assert found["standings"][0]["rivals"] == states_by_trial(view)
            for move in chance.sample(view.legal_moves, 12):
                played = game.copy()
                played.play(seat, move)
                standing, now = after(found, view, move), played.view(seat)
                assert standing["rivals"] == states_by_trial(now), move
                (kept,) = now.hand
                beaten = any(int(card) > kept for card in standing["rivals"]) and kept in {h.card for h in now.holding}
                assert (str(kept) in standing["threats"]) == beaten
                assert all(lit in [vars(held) for held in now.holding] for lit in standing["lit"])
                seen.update(standing["rivals"].values())
        game.play(seat, chance.choice(view.legal_moves))
    assert "near" in seen


@pytest.mark.parametrize("name", PACKS)
def test_what_is_drawn_is_on_the_tableau_and_what_is_wanted_is_not(name):
    game, chance, marked = zashiki.new_game("ukiyo", 2, pack=PACKS[name](), seed=1), random.Random(1), 0
    while game.to_move:
        (seat,) = game.to_move
        game.play(seat, chance.choice(game.legal_moves(seat)))
        view, found = game.view(None), guide_of(game, None)["contest"]
        shown = {(view.left + x, view.top + y): at for y, row in enumerate(view.rows) for x, at in enumerate(row)}
        assert len(found["drawn"]) <= 2
        for marks in found["drawn"]:
            marked += 1
            assert all(tuple(cell) in shown for cell in marks["cells"] + marks["spoiling"])
            assert len(marks["wanted"]) <= 6
            assert all(shown.get((x, y)) != letter for x, y, letter in marks["wanted"])
    assert marked


def duel(tasks, faces, rounds, first=0, rules=None, **options):
    """Seat 0 holds cards 1 to 7, and seat 1 holds 8 to 14. Each has stacked `rounds` cards, lowest first."""
    hands = [list(range(1, 8)), list(range(8, 15))]
    deal = {"first": first, "hands": hands}
    game = zashiki.new_game("ukiyo", 2, pack=pack(faces, tasks, **rules or {}), deal=deal, **options)
    for turn, seat in itertools.product(range(rounds), (first, 1 - first)):
        game.play(seat, f"place {hands[seat][turn]} 0,0 0")
    return game


def test_a_task_one_card_away_is_drawn_and_can_be_blocked():
    game = duel({7: ALWAYS, 14: line("crane", 4)}, {12: "CCC SSS", 13: "CSS SSS"}, rounds=5)
    view, found = game.view(0), guide_of(game)["contest"]
    assert found["standings"][0] == {"rivals": {"14": "near"}, "threats": {"7": 14}, "lit": []}
    assert found["drawn"] == [{"card": 14, "cells": [[0, 0], [1, 0], [2, 0]], "wanted": [[3, 0, "C"]], "spoiling": []}]
    assert after(found, view, "place 6 0,0 0") == {"rivals": {}, "threats": {}, "lit": []}
    assert after(found, view, "place 6 0,2 0")["threats"] == {"7": 14}


def test_nothing_is_near_once_no_rival_has_a_placement_left():
    game = duel({7: ALWAYS, 14: line("crane", 4)}, {13: "CCC SSS", 15: "CSS SSS"}, rounds=5, first=1)
    game.play(1, "place 13 0,0 0")
    assert guide_of(game)["contest"]["standings"][0]["threats"] == {}


def test_a_task_that_may_be_locked_in_cannot_be_broken_and_scores_its_bonus():
    hands = [[1, 2, 3, 4, 5, 6, 15], list(range(8, 15))]
    cards = pack({13: "CCC SSS"}, {15: ALWAYS, 14: line("crane", 3)})
    game = zashiki.new_game("ukiyo", 2, pack=cards, deal={"first": 1, "hands": hands}, lock_in=True)
    for turn in range(11):
        game.play(1 - turn % 2, f"place {hands[1 - turn % 2][turn // 2]} 0,0 0")
    covered = after(guide_of(game)["contest"], game.view(0), "place 6 0,0 0")
    assert (covered["rivals"], covered["threats"]) == ({"14": "locked"}, {"15": 14})
    game.play(0, "place 6 0,0 0")
    assert guide_of(game)["contest"]["standings"][0]["threats"] == {"15": 14}


@pytest.mark.parametrize(("rule", "threats"), [("after_all", {"7": 14}), ("first_to_complete", {})])
def test_in_a_tie_break_a_rival_threatens_only_if_he_will_have_his_turn(rule, threats):
    tasks, faces = {7: line("acorn", 3), 14: line("crane", 3)}, {7: "AAA SSS", 14: "CCC SSS"}
    game = duel(tasks, faces, rounds=6, first=1, rules={"tiebreak": rule})
    assert after(guide_of(game)["contest"], game.view(0), "place 7 0,0 0")["threats"] == threats


@pytest.mark.parametrize("name", ["table", "every kind"])
def test_an_offered_finish_wins_in_any_order_and_never_breaks_a_task(name):
    cards, offered = PACKS[name](), []
    for seed in range(12):
        # The challenge is all the unplayed tasks that happen to hold after some careless moves.
        chance = random.Random(seed)
        deck = chance.sample(range(1, 17), 16)
        careless = zashiki.new_game("ukiyo", pack=cards, tasks=deck[-1:], deal={"deck": deck[:-1]})
        for _ in range(7):
            careless.play(0, chance.choice(careless.legal_moves(0)))
        tasks = {held.card for held in careless.view(0).holding} - set(deck[:8])
        rest = [card for card in deck[8:] if card not in tasks]
        for _ in range(2 if tasks else 0):
            deal = {"deck": deck[:8] + chance.sample(rest, len(rest))}
            game = zashiki.new_game("ukiyo", pack=cards, tasks=sorted(tasks), deal=deal)
            for _, move in careless.moves:
                game.play(0, move)
            offered.append(bool(guide_of(game)["finish"]))
            while offered[-1] and game.to_move:
                game.play(0, guide_of(game)["finish"])
                assert tasks <= {held.card for held in game.view(0).holding}
            assert not offered[-1] or game.result.winners
    assert sum(offered) >= 10
    assert offered[::2] == offered[1::2]


def test_no_finish_is_offered_if_one_card_to_come_is_harmful_everywhere():
    few_cranes = {"kind": "count", "symbol": "crane", "at_most": 2}
    for face, offered in (("CCS SSS", True), ("CCC SSS", False)):
        cards = pack({9: face}, {16: few_cranes})
        game = zashiki.new_game("ukiyo", pack=cards, tasks=[16], deal={"deck": list(range(1, 16))})
        game.play(0, "place 1 0,0 0")
        assert bool(guide_of(game)["finish"]) == offered


def test_no_finish_is_offered_until_every_task_holds():
    cards = pack({2: "CCC SSS"}, {15: ALWAYS, 16: line("crane", 3)})
    game = zashiki.new_game("ukiyo", pack=cards, tasks=[15, 16], deal={"deck": list(range(1, 15))})
    offers = []
    for card in (1, 2, 3):
        game.play(0, f"place {card} 0,0 0")
        offers.append(guide_of(game)["finish"])
    assert offers == [None, "place 3 0,1 180", None]
