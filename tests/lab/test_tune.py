import json
import re
import shutil
from functools import partial
from pathlib import Path

import pytest

import zashiki
from tests.support.lab import EXAMPLES, example, rows, saved
from zashiki.lab.commands.tune.config import read_config
from zashiki.lab.commands.tune.pack_file import PackFile
from zashiki.lab.studies.ukiyo import numbering

DOCS = Path(__file__).parents[2] / "docs" / "lab.md"
SAMPLES = Path(__file__).with_name("samples")

# Random moves fill the grid with about nine cranes, so only the lowest of these counts is often met.
BRIEF = """
format = 1
pack = "pack.json"
level = "random"
games = 16
trials = 6

[[values]]
path = "cards.1.task.at_least"
low = 0
high = 35
step = 7

[[targets]]
measure = "challenges.*.random"
at_least = 0.95
"""


@pytest.fixture
def brief(lab):
    pack = example("ukiyo")
    pack["cards"][0]["task"] = {"kind": "count", "symbol": "crane", "at_least": 30}
    pack["challenges"] = [{"tier": "Only", "tasks": [1]}]
    saved(pack)

    def brief(*replacements):
        text = BRIEF
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        Path("tune.toml").write_text(text)
        return "tune tune.toml --out run"

    return brief


def test_it_finds_the_value_that_meets_the_target_and_checks_it_on_other_deals(lab, brief):
    found = lab(brief(("low = 0", "low = 1")) + " --write new.json")
    assert found["values"] == {"cards.1.task.at_least": 1}
    assert zashiki.load_pack("new.json").card(1).task.at_least == 1
    assert found["targets"] == [{"measure": "challenges.1.random", "at_least": 0.95, "at_most": None, "met": True}]
    assert found["before"]["challenges.1.random"]["value"] == 0
    searched = {row["seed"] for path in Path("run/trials").glob("*/rows.csv") for row in rows(path)}
    assert len(searched) == 16
    assert not searched & {row["seed"] for row in rows(found["rows"])}


def test_a_sampled_search_retraces_its_steps_without_playing(lab, brief):
    command = brief(("step = 7", "step = 1"), ("games = 16", "games = 4"), ("high = 35", "high = 60"))
    first = lab(command)
    written = {path: path.stat().st_mtime_ns for path in Path("run").rglob("rows.csv")}
    assert lab(command) == first
    assert {path: path.stat().st_mtime_ns for path in Path("run").rglob("rows.csv")} == written


@pytest.mark.slow
def test_the_example_in_the_manual_runs(lab):
    Path("tune.toml").write_text(re.search(r"```toml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1])
    found = lab("tune tune.toml --trials 2 --games 1 --effort 100")
    assert zashiki.load_pack(found["written"]).game == "ringyo"
    assert len(found["trials"]) == 3


@pytest.mark.parametrize(("together", "trials"), [("true", 2), ("false", 4)])
def test_a_star_stands_for_each_place_that_has_the_value(lab, brief, together, trials):
    pack = json.loads(Path("pack.json").read_text())
    for card in pack["cards"][1:]:
        card["task"] = pack["cards"][0]["task"] if card["number"] == 5 else {"kind": "full"}
    saved(pack | {"challenges": [{"tier": "Only", "tasks": [1, 5]}]})
    ranges = ("low = 0\nhigh = 35", f"choices = [1, 31]\ntogether = {together}")
    found = lab(brief(("cards.1.task", "cards.*.task"), ranges, ("games = 16", "games = 4")))
    assert found["values"] == {"cards.1.task.at_least": 1, "cards.5.task.at_least": 1}
    assert len(found["trials"]) == 1 + trials


@pytest.mark.slow
def test_cards_are_renumbered_by_difficulty_and_the_challenges_follow(lab):
    pack = example("ukiyo")
    for card in pack["cards"]:
        card["task"] = {"kind": "count", "symbol": "crane", "at_least": 36 if card["number"] == 2 else 0}
    before = zashiki.load_pack(saved(pack))
    shutil.copy(SAMPLES / "tune-2.toml", "tune.toml")
    found = lab("tune tune.toml")
    after = zashiki.load_pack(found["written"])
    assert found["numbers"] == {"1": 1, "2": 16, **{str(number): number - 1 for number in range(3, 17)}}
    assert "card 2 is now card 16" in found["edits"]
    assert found["before"]["task-order.all.rank"]["value"] < 0 < found["measures"]["task-order.all.rank"]["value"]
    for old, new in zip(before.challenges, after.challenges, strict=True):
        assert {before.card(card).face for card in old.tasks} == {after.card(card).face for card in new.tasks}


@pytest.mark.parametrize("spelling", ["challenges", "Challenges"])
def test_renumbering_reaches_a_loose_key_and_paths_count_as_the_file_does(tmp_path, spelling):
    text = (EXAMPLES / "ukiyo-example.toml").read_text(encoding="utf-8")
    (path := tmp_path / "mine.toml").write_text(text.replace("\nchallenges", f"\n{spelling}"), encoding="utf-8")
    before = PackFile(path)
    pack, written = before.edited({}, partial(numbering.renumber, numbers={card: 17 - card for card in range(1, 17)}))
    assert pack.card(16).task == before.pack.card(1).task
    assert set(pack.challenges[0].tasks) == {17 - card for card in before.pack.challenges[0].tasks}
    assert written.startswith(text[:40]) == (spelling == "challenges")
    path.write_text(written, encoding="utf-8")
    assert PackFile(path).places("cards.*.task.times") == before.places("cards.*.task.times") != []


def test_a_tuning_file_of_each_format_opens_and_may_name_a_built_in_pack(tmp_path):
    assert read_config(SAMPLES / "tune-1.toml").values[0].options == range(4, 17, 2)
    assert read_config(SAMPLES / "tune-2.toml").renumber
    (path := tmp_path / "tune.toml").write_text(BRIEF.replace("pack.json", "ukiyo-standard"))
    assert zashiki.load_pack(read_config(path).pack_path) == zashiki.load_pack("ukiyo")
    assert zashiki.load_pack(read_config(path, pack=Path("ringyo-standard")).pack_path).game == "ringyo"
    (tmp_path / "ukiyo-standard").touch()
    assert read_config(path).pack_path == tmp_path / "ukiyo-standard"


def test_a_packs_comments_and_layout_are_kept(tmp_path):
    path = Path(shutil.copy(EXAMPLES / "ringyo-example.toml", tmp_path))
    changes = {"structures.2.hp": 77, "gifts.1.reward.hp": 5, "structures.3.logs": ["S5"], "rules.reopen": "reach"}
    pack, text = PackFile(path).edited(changes)
    assert (pack.structures[1].hp, pack.gifts[0].reward.hp, pack.structures[2].logs) == (77, 5, ("S5",))
    assert pack.rules.reopen == "reach"
    before = path.read_text(encoding="utf-8").splitlines()
    assert "#" in before[0]
    assert 3 <= len(set(before) - set(text.splitlines())) <= 4
    assert PackFile(path).edited({})[1].splitlines() == before


@pytest.mark.parametrize(
    ("suffix", "old", "new", "encoding"),
    [
        (".toml", '"Example"', "“Example”", "utf-8"),
        (".toml", "must_touch = false", "must_touch = False", "utf-8"),
        (".toml", "must_touch", "Must-Touch", "utf-8"),
        (".toml", '["CSA", "BCS"]', '"CSA / BCS"', "utf-8"),
        (".toml", "# An example", "```toml\n# An example", "utf-32"),
        (".json", '{"format"', '// Mine.\n{"Format"', "utf-16-le"),
    ],
)
def test_any_file_that_loads_can_be_tuned(suffix, old, new, encoding, tmp_path):
    wanted, path = example("ukiyo"), tmp_path / f"mine{suffix}"
    text = json.dumps(wanted) if suffix == ".json" else (EXAMPLES / "ukiyo-example.toml").read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding=encoding)
    draft = PackFile(path)
    assert (draft.suffix, draft.value("rules.must_touch")) == (suffix, False)
    path.write_text(draft.edited({"rules.must_touch": True, "cards.1.face.1": "AAA"})[1], encoding="utf-8")
    wanted["rules"]["must_touch"], wanted["cards"][0]["face"][0] = True, "AAA"
    assert zashiki.load_pack(path).to_data() == wanted


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format = 1", "format = 3", "newer than this version"),
        ('pack = "pack.json"', "", "name a 'pack'"),
        ("pack.json", "none.json", "cannot read none.json"),
        ("trials", "trails", "trials"),
        ('level = "random"', 'level = "tests.support.own_bots:Flat"', "is not one of random, casual, club or expert"),
        ("cards.1.task", "cards.0.task", "the pack has nothing at 'cards.0.task.at_least'"),
        ("cards.1.task", "cards.*.tusk", "the pack has nothing at 'cards.*.tusk.at_least'"),
        ("[[targets]]", "[[values]]\npath = 'cards.*.task.at_least'\nchoices = [1]\n[[targets]]", "is named twice"),
        ("low = 0", "low = 40", "'low' is above 'high'"),
        ("low = 0", "choices = [1]", "either 'low' and 'high', or 'choices'"),
        ("low = 0\nhigh = 35", "choices = ['many']", "no change gave a pack that can be played"),
        ("challenges.*.random", "challenge.1.random", "Did you mean challenges.1.random?"),
        ("challenges.*.random", "challenges.1.expert", "no game measured challenges.1.expert"),
        ("at_least = 0.95", "at_least = 95", "its bounds run from 0 to 1"),
        ("at_least = 0.95", "", "give 'at_least', 'at_most' or both"),
    ],
)
def test_a_bad_file_is_explained(lab, brief, old, new, complaint):
    assert complaint in lab(brief((old, new)) + " --games 1", refused=True)
