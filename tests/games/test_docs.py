"""The examples in the reference pages are true."""

import doctest
import re
import tomllib
from pathlib import Path

import zashiki
from tests.support import ringyo

DOCS = Path(__file__).parents[2] / "docs"


def test_the_api_page_plays_its_game():
    results = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_province_on_the_packs_page_loads():
    example = re.search(r"```toml\n(\[province\].*?)```", (DOCS / "packs.md").read_text(encoding="utf-8"), re.DOTALL)
    pack = ringyo.pack(species={letter: letter for letter in "SHMK"}) | tomllib.loads(example[1])
    areas = zashiki.new_game("ringyo", pack=pack).view(0).seats[0].areas
    assert [area.name for area in areas if area.species is None] == ["B3"]


def test_the_other_examples_on_the_packs_page_load():
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "packs.md").read_text(encoding="utf-8"), re.DOTALL)
    parts = tomllib.loads("".join(example for example in examples if example[0] != "{"))
    pack = ringyo.pack(gifts=[parts["reward"]], demands=[{"cost": parts["cost"], "spots": [1]}], goals=[parts["needs"]])
    assert len(zashiki.new_game("ringyo", 3, pack=pack | {"players": parts["players"]}).view(0).demands) == 6
