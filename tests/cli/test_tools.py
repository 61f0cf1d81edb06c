"""`replay`, `pack check`, `bench` and `--version`."""

import json
import re
import shutil
from pathlib import Path

import pytest

import zashiki
from tests.support import ukiyo
from zashiki.core import build

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("ukiyo-task-shown", "Bō won."),
        ("ukiyo-match", "Player 1 won the match."),
        ("ringyo-solo-lost-hard", "Player 1 lost."),
        ("ringyo-shared", "Player 1 and Player 2 won."),
    ],
)
def test_replay_prints_every_move_and_the_ending(run, name, ending):
    shutil.copy(FIXTURES / f"{name}.json", "game.json")
    output = run("replay game.json")
    assert re.findall(r"(?m)^ +\d+\. .+?: (.+)$", output) == [move for _, move in zashiki.load_game("game.json").moves]
    assert output.endswith(f"{ending}\n")


def test_replay_draws_each_board_of_an_unfinished_game(run):
    zashiki.load_game(FIXTURES / "ukiyo-solo-won.json").after(3).save("game.json")
    output = run("replay game.json --boards")
    assert output.count("C crane") == 3
    assert output.endswith("The game is not over.\n")


def test_replay_names_the_file_that_it_refuses(run):
    Path("game.json").write_text("{}")
    assert run("replay game.json", status=1).startswith("game.json: 'format' is missing\n")


def test_pack_check_passes_a_playable_pack_with_its_warnings(run):
    Path("mine.json").write_text(json.dumps(ukiyo.pack()))
    lines = run("pack check mine.json").splitlines()
    assert lines[0] == "mine.json: warning: card 2, face: is the same as card 1's"
    assert lines[-1] == "mine.json: “Test” is a playable Ukiyo pack."


def test_pack_check_lists_every_problem(run):
    Path("mine.toml").write_text('format = 1\ngame = "ukiyo"\nnmae = "Mine"\n')
    assert run("pack check mine.toml", status=1).splitlines() == [
        "mine.toml: 'name' is missing",
        "mine.toml: 'cards' is missing",
        "mine.toml: unknown key 'nmae' (did you mean 'name'?)",
    ]


def test_the_version_says_which_build_runs(run):
    assert re.match(rf"Zashiki \d\S+, {'compiled' if build.is_compiled() else 'interpreted'}", run("--version"))


def test_bench_compares_the_builds_or_says_why_it_cannot(run):
    output = run("bench --seconds 0.01")
    assert re.search(r"Ukiyo: random games +[\d,]+", output)
    assert re.search(r"Signature +(\w+) +\1 +same" if build.is_compiled() else "no compiled figures", output)
    assert "should be above 0" in run("bench --seconds 0", status=1)
