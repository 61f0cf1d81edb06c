"""The standard pack keeps the facts known of the game, and no built-in pack asks anything impossible."""

from collections import Counter

import pytest

import zashiki
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.text.tasks import describe

PACK = Ukiyo.standard_pack()
each_pack = pytest.mark.parametrize("pack", zashiki.packs("ukiyo").values(), ids=list(zashiki.packs("ukiyo")))


def test_the_known_tasks_are_there():
    phrases = [describe(card.task).phrase for card in PACK.cards]
    assert (phrases[0], phrases[-1]) == ("a full 6×6 grid", "a 3×3 block of acorns")
    assert {"a line of 4 acorns", "a diagonal of 5 butterflies"} <= set(phrases)
    assert PACK.challenges[0].tasks == (2, 3, 7)


@each_pack
def test_no_symbol_is_favoured(pack):
    assert Counter("".join(row for card in pack.cards for row in card.face)) == dict.fromkeys("CSAB", 24)


@each_pack
def test_twenty_different_challenges_climb_four_tiers_and_use_every_card(pack):
    tiers = [challenge.tier for challenge in pack.challenges]
    assert tiers == [tier for tier in ("Easy", "Medium", "Hard", "Brutal") for _ in range(5)]
    sets = [challenge.tasks for challenge in pack.challenges]
    assert (len(set(sets)), {len(tasks) for tasks in sets}) == (20, {3, 4})
    assert {card for tasks in sets for card in tasks} == set(range(1, 17))


@each_pack
@pytest.mark.parametrize("challenge", range(1, 21))
def test_no_challenge_is_impossible(pack, challenge):
    games = (zashiki.new_game("ukiyo", pack=pack, challenge=challenge, seed=seed) for seed in range(10))
    solved = ((game, zashiki.solve(game, effort=50_000)) for game in games)
    game, solution = next(pair for pair in solved if pair[1].verdict == "win")
    for move in solution.moves:
        game.play(0, move)
    assert game.result.winners == (0,)
