import random

import pytest
from typer.testing import CliRunner

import zashiki
from tests.games.ukiyo.strategy.odd_packs import odd_pack, pack_of
from tests.support.playing import play_randomly
from zashiki.base import bits
from zashiki.cli import app
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.pack.compile import components
from zashiki.games.ukiyo.rules.tableau import Picture, Tableau


def small_case(seed, cards):
    """A pack, tasks, a few cards to come, and a tableau of anything from no cards to eleven."""
    rng = random.Random(seed)
    pack = odd_pack(seed)
    game = play_randomly(zashiki.new_game("ukiyo", 2, pack=pack, seed=seed), rng.choice([0, 1, 2, 4, 8, 11]), seed)
    numbers = rng.sample(range(1, 17), cards + rng.randint(1, 2))
    return pack, numbers[cards:], numbers[:cards], game.view(None).rows


def laid(rows):
    tableau = Tableau()
    if rows:
        tableau.place(Picture(list(rows)), 0, 0)
    return tableau


def brute_force(parts, tableau, tasks, deck):
    if not deck:
        return parts.holding(tasks, tableau) == tasks
    for move in parts.placements(tableau, bits.bit(deck[0])):
        after = tableau.copy()
        parts.lay(after, move)
        if brute_force(parts, after, tasks, deck[1:]):
            return True
    return False


def checked_verdict(seed, cards):
    pack, tasks, deck, rows = small_case(seed, cards)
    parts, tableau, wanted = components(pack), laid(rows), bits.from_members(tasks)
    solution = zashiki.solve(tasks=tasks, deck=deck, tableau=rows, pack=pack, effort=10**8)
    if solution.verdict != "win":
        assert solution.verdict == "none"
        assert not brute_force(parts, tableau, wanted, deck), seed
        return "none"
    for card, move in zip(deck, map(notation.parse, solution.moves), strict=True):
        assert move in parts.placements(tableau, bits.bit(card)), seed
        parts.lay(tableau, move)
    assert parts.holding(wanted, tableau) == wanted, seed
    return "win"


@pytest.mark.parametrize(("cards", "cases"), [(0, 20), (1, 60), (2, 30)])
def test_small_cases_agree_with_brute_force(cards, cases):
    assert {checked_verdict(seed, cards) for seed in range(300 * cards, 300 * cards + cases)} == {"win", "none"}


@pytest.mark.parametrize("seed", range(12))
def test_a_win_replays_from_any_point_of_a_game(seed):
    game = play_randomly(zashiki.new_game("ukiyo", tasks=[2, 3, 7], seed=seed), seed % 4, seed)
    for move in zashiki.solve(game, effort=10**6).moves:
        game.play(0, move)
    assert game.result.winners == (0,)


def test_must_touch_can_be_all_that_stops_a_win():
    """Two cards must show cranes five columns apart, with none between."""
    tasks = [{"kind": "shape", "rows": ["C....C", "C....C", "C....C"]}] * 16
    for must_touch, verdict in ((False, "win"), (True, "none")):
        pack = pack_of(tasks, [["CCC", "SSS"]] * 16, must_touch=must_touch)
        assert zashiki.solve(tasks=[1], deck=[2, 3], pack=pack, effort=10**6).verdict == verdict
    assert zashiki.solve(tasks=[1], deck=[2, 3, 4], pack=pack, effort=10**6).verdict == "win"


@pytest.mark.parametrize(
    "tasks",
    [
        [{"kind": "every_line", "symbol": "crane"}, {"kind": "shape", "rows": ["SSSSSS"]}],
        [{"kind": "every_line", "symbol": "crane"}, {"kind": "count", "symbol": "crane", "at_most": 5}],
        [{"kind": "group", "symbol": "crane", "size": 2}, {"kind": "apart", "symbol": "crane"}],
    ],
)
def test_tasks_that_exclude_each_other_are_proved_so(tasks):
    game = zashiki.new_game("ukiyo", pack=pack_of(tasks * 8, [["CSS", "CSS"]] * 16), tasks=[1, 2], seed=1)
    assert zashiki.solve(game, effort=10**4).verdict == "none"


def test_running_out_is_never_called_a_proof():
    game = zashiki.new_game("ukiyo", tasks=[2, 3, 7], seed=1)
    whole = zashiki.solve(game, effort=10**6)
    assert whole == zashiki.solve(game, effort=10**6)
    for effort in range(1, whole.effort):
        assert zashiki.solve(game, effort=effort).verdict == "timeout"


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "give a game, or tasks and a deck"),
        ({"tasks": [1], "deck": [2, 2]}, "card 2 is listed twice"),
        ({"tasks": [1], "deck": [1]}, "card 1 is one of the tasks"),
        ({"tasks": [17], "deck": [1]}, "task 1"),
        ({"tasks": [1], "deck": [2], "tableau": ["CX"]}, "'X' is not one of"),
        ({"tasks": [1], "deck": [2], "tableau": ["C.", "S."]}, "blank outer"),
        ({"tasks": [1], "deck": [2], "seconds": 0}, "above 0"),
        ({"game": zashiki.new_game("ukiyo", 2)}, "only solo Ukiyo"),
    ],
)
def test_bad_input_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        zashiki.solve(**given)


def run(*words):
    return CliRunner().invoke(app, ["solve", *map(str, words)])


def test_the_command_solves_a_lost_game_from_its_start(tmp_path):
    game = play_randomly(zashiki.new_game("ukiyo", tasks=[2, 3, 7], seed=3), 16)
    game.save(tmp_path / "lost.json")
    again = game.after(0)
    for line in run(tmp_path / "lost.json").output.splitlines():
        if line.startswith("  place"):
            again.play(0, line)
    assert again.result.winners == (0,)
    assert "No placements win" in run(tmp_path / "lost.json", "--after", 13).output


def test_the_command_takes_a_tableau_and_reports_each_outcome():
    assert "place 2 0,4" in run("--tasks", 1, "--deck", 2, "--tableau", "cccccc/" * 4 + "...sss/...sss").output
    assert "ran out" in run("--challenge", 1, "--seed", 1, "--effort", 1).output
    refused = run("--tasks", "two", "--seed", 1)
    assert (refused.exit_code, "card numbers" in refused.output) == (1, True)
