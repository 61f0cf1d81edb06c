"""The standard pack keeps the facts known of the game, and asks nothing impossible."""

import pytest

import zashiki
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.text.tasks import describe

PACK = Ukiyo.standard_pack()


def test_the_known_tasks_are_there():
    phrases = [describe(card.task).phrase for card in PACK.cards]
    assert (phrases[0], phrases[-1]) == ("a full 6×6 grid", "a 3×3 block of acorns")
    assert {"a line of 4 acorns", "a diagonal of 5 butterflies"} <= set(phrases)


def test_twenty_different_challenges_climb_four_tiers_and_use_every_card():
    tiers = [challenge.tier for challenge in PACK.challenges]
    assert tiers == [tier for tier in ("Easy", "Medium", "Hard", "Brutal") for _ in range(5)]
    sets = [challenge.tasks for challenge in PACK.challenges]
    assert (sets[0], len(set(sets)), {len(tasks) for tasks in sets}) == ((2, 3, 7), 20, {3, 4})
    assert {card for tasks in sets for card in tasks} == set(range(1, 17))


@pytest.mark.parametrize("challenge", range(1, 21))
def test_no_challenge_is_impossible(challenge):
    games = (zashiki.new_game("ukiyo", challenge=challenge, seed=seed) for seed in range(10))
    solved = ((game, zashiki.solve(game, effort=50_000)) for game in games)
    game, solution = next(pair for pair in solved if pair[1].verdict == "win")
    for move in solution.moves:
        game.play(0, move)
    assert game.result.winners == (0,)
