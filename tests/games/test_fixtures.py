"""A saved game for each way to end. They are the samples of the record and pack formats, so they never change."""

from pathlib import Path

import pytest

import zashiki
from zashiki import Result
from zashiki.games import speed

FIXTURES = Path(__file__).parents[1] / "fixtures"
ENDINGS = {
    "ukiyo-solo-won": (Result((0,), (4,)), "completed 4 of 4 tasks and won"),
    "ukiyo-solo-lost": (Result((), (1,)), "completed 1 of 3 tasks and lost"),
    "ukiyo-task-shown": (Result((1,), (0, 5, 2)), "won with the task of card 5"),
    "ukiyo-tiebreak-task": (Result((0,), (3, 0)), "won with the task of card 3"),
    "ukiyo-first-to-complete": (Result((2,), (0, 0, 16, 0)), "won with the task of card 16"),
    "ukiyo-highest-card": (Result((2,), (0, 0, 0, 0)), "won with the highest last card"),
    "ukiyo-match": (Result((0,), (0, 0)), "won with the highest last card"),
    "ukiyo-lock-in": (Result((0,), (11, 0)), "won with the task of card 9"),
    "ukiyo-format-2": (Result((0,), (4,)), "completed 4 of 4 tasks and won"),
    "ringyo-solo-won": (Result((0,), (232,), 132), "won with 232 HP against a target of 132"),
    "ringyo-solo-lost-hard": (Result((), (16,), 188), "finished with 16 HP against a target of 188"),
    "ringyo-highest-score": (Result((0,), (10, 5, 6, 6)), "finished with 6 HP"),
    "ringyo-most-spots": (Result((1,), (3, 6, 6)), "finished with 6 HP"),
    "ringyo-format-2": (Result((1,), (27, 66)), "won with 66 HP"),
    "ringyo-shared": (Result((0, 1), (3, 3)), "won with 3 HP"),
}


def load(name):
    return zashiki.load_game(FIXTURES / f"{name}.json")


@pytest.mark.parametrize("name", ENDINGS)
def test_a_saved_game_replays_to_its_result(name):
    game, (result, last_words) = load(name), ENDINGS[name]
    assert game.result == result
    assert game.view(None).history[-1].events[-1].text.startswith(last_words)


def test_a_record_keeps_names_hints_and_its_place_in_a_match():
    assert load("ukiyo-task-shown").names == ("Ai", "Bō", "Chie")
    game = load("ukiyo-match")
    standings = game.view(None).match
    assert (game.hints, standings.number, standings.wins, standings.winners) == ((0, 1), 2, (2, 0), (0,))


def test_seeded_games_are_the_same_in_both_builds():
    """Only a change to a rule, to the order of moves or to the use of random numbers may change this."""
    names = ("ukiyo-task-shown", "ukiyo-solo-won", "ringyo-solo-won")
    assert speed.signature(load(name).view(None).pack for name in names) == "3c24e20f725c"
