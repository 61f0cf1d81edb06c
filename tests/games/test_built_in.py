"""The built-in packs, by name."""

import json
from pathlib import Path

import pytest

import zashiki
from tests.support import ukiyo
from zashiki.games import built_in, registry


@pytest.mark.parametrize("entry", built_in.entries(), ids=lambda entry: entry.name)
def test_a_name_stands_for_its_pack(entry):
    pack = zashiki.packs(entry.game)[entry.name]
    assert pack == zashiki.load_pack(entry.path) == zashiki.load_pack(entry.name.upper())
    assert (pack.game, pack.name, pack.warnings()) == (entry.game, entry.title, [])
    for name in (entry.name, Path(entry.name), entry.listed.stem):
        game = zashiki.new_game(entry.game, 2, pack=name, seed=1)
        assert game.pack is pack
    assert zashiki.load_game(game.record()).pack is pack


@pytest.mark.parametrize("game", registry.NAMES)
def test_the_standard_pack_is_the_default_and_the_first_pack_is_for_two(game):
    packs = zashiki.packs(game)
    assert zashiki.new_game(game, 2).pack == packs[f"{game}-standard"] == zashiki.load_pack(game)
    assert len({pack.name for pack in packs.values()}) == len(packs)
    for_two = [entry.name for entry in built_in.entries(game) if 2 in entry.listed.best_for]
    assert [*for_two, f"{game}-standard"][0] == next(iter(packs))


def test_a_file_comes_before_a_name_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ringyo-standard").mkdir()
    for name in ("standard", "ukiyo-standard"):
        Path(name).write_text(json.dumps(ukiyo.pack() | {"name": "On disk"}))
        assert zashiki.load_pack(name).name == zashiki.new_game("ukiyo", 2, pack=name).pack.name == "On disk"
    assert zashiki.load_pack("ringyo-standard").game == "ringyo"


def test_a_wrong_name_is_told_the_right_ones():
    with pytest.raises(zashiki.PackError, match=r"cannot read standard: .*ukiyo-standard.*ringyo-standard"):
        zashiki.load_pack("standard")
    with pytest.raises(zashiki.PackError, match=r"no such file.*built-in packs: [a-z, -]*ukiyo-standard$"):
        zashiki.new_game("ukiyo", pack="tabel")
    with pytest.raises(zashiki.PackError, match="this pack is for Ringyō, not Ukiyo"):
        zashiki.new_game("ukiyo", pack="ringyo-standard")
    with pytest.raises(ValueError, match="not one of the games"):
        zashiki.packs("go")
