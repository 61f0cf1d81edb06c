"""`replay`, `pack`, `bench`, `--version` and `--help`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

import zashiki
from tests.support import ukiyo
from tests.support.documents import changed
from tests.support.packs import generate
from zashiki.base import build
from zashiki.games import built_in, packs, registry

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
    assert "mine.json: warning: card 2, face: is the same as card 1's" in lines
    assert lines[-1] == "mine.json: “Test” is a playable Ukiyo pack."


def test_pack_check_lists_every_problem(run):
    Path("mine.toml").write_text('format = 1\ngame = "ukiyo"\nnmae = "Mine"\n')
    assert run("pack check mine.toml", status=1).splitlines() == [
        "mine.toml: unknown key 'nmae' (did you mean 'name'?)",
        "mine.toml: 'cards' is missing",
    ]


@pytest.mark.parametrize(("game", "name"), [("ukiyo", "ukiyo"), ("Ringyō", "ringyo")])
def test_pack_new_writes_the_standard_pack_with_comments_and_overwrites_nothing(run, game, name):
    run(f"pack new {game}")
    path, standard = Path(f"my-{name}.toml"), registry.ruleset(name).standard_pack()
    assert zashiki.load_pack(path).to_data() | {"name": standard.name} == standard.to_data()
    text = path.read_text(encoding="utf-8")
    assert all(f"# {note.strip().splitlines()[0]}" in text for note in packs.notes(name).values())
    path.write_text("mine")
    assert "already exists" in run(f"pack new {game}", status=1)
    assert path.read_text() == "mine"
    assert "No such file" in run(f"pack new {game} nowhere/mine.toml", status=1)


@pytest.mark.parametrize("name", registry.NAMES)
def test_pack_schema_takes_good_packs_and_refuses_bad_ones(run, name):
    data = generate(name, 0, additions=True)
    mistake = {"ukiyo": ("cards.0.face.0", "CSX"), "ringyo": ("forestry.0.tree", "S6")}[name]
    for command in ("pack schema", f"pack schema {name}"):
        validator = jsonschema.Draft202012Validator(json.loads(run(command)))
        validator.validate(data)
        validator.validate(data | {"$schema": "schema.json"})
        assert not validator.is_valid(data | {"nmae": "Mine"})
        assert not validator.is_valid(changed(data, *mistake))
    assert "is not one of the games" in run("pack schema go", status=1)


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe otherwise")
def test_a_reader_that_stops_early_is_no_error_to_report():
    command = [sys.executable, "-u", "-m", "zashiki", "pack", "schema", "ukiyo"]
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE).stderr == b""


def test_help_cuts_no_commands_summary_short(run):
    assert "...\n" not in run("--help").partition("Commands:")[2]


def test_the_version_says_which_build_runs(run):
    assert re.match(rf"Zashiki \d\S+, {'compiled' if build.is_compiled() else 'interpreted'}", run("--version"))


def test_bench_compares_the_builds_or_says_why_it_cannot(run):
    output = run("bench --seconds 0.01")
    assert re.search(r"Ukiyo: random games +[\d,]+", output)
    assert re.search(r"Signature +(\w+) +\1 +same" if build.is_compiled() else "no compiled figures", output)
    assert "should be above 0" in run("bench --seconds 0", status=1)


@pytest.mark.parametrize(
    ("bots", "complaint"),
    [
        ("--bot nobody:Bot", "No module named 'nobody'"),
        ("--bot expert:5", "'Expert' cannot be its name"),
        ("--bot a=club --bot A=casual", "'A' cannot be its name"),
        ("--bot '<b>=club'", "'<b>' cannot be its name"),
    ],
)
def test_a_server_with_a_bad_bot_does_not_start(run, tmp_path, bots, complaint):
    assert complaint in run(f"serve --no-browser --port 0 --data data {bots}", status=2)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("entry", built_in.entries(), ids=lambda entry: entry.name)
def test_the_commands_take_a_built_in_packs_name(run, entry):
    assert f"{entry.name}: “{entry.title}”" in run(f"pack list {entry.game}")
    assert f"“{entry.title}” is a playable" in run(f"pack check {entry.name}")
    run(f"pack new {entry.name} mine.toml")
    assert zashiki.load_pack("mine.toml").model_copy(update={"name": entry.title}) == entry.pack
    run(f"play {entry.game} --seats random,random --pack {entry.listed.stem} --seed 1 --save game.json")
    assert zashiki.load_game("game.json").pack == entry.pack
