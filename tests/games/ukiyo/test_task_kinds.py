"""Each kind of task that a pack may name is known wherever mypy cannot check that it is."""

import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import zashiki
from tests.games.ukiyo.strategy.odd_packs import KINDS as RANDOMLY_TESTED
from tests.support.playing import play_randomly
from tests.support.ukiyo import pack
from zashiki.games.ukiyo.guide import guide
from zashiki.games.ukiyo.guide.catalogue import pictures
from zashiki.games.ukiyo.pack.tasks import TaskSpec
from zashiki.games.ukiyo.text.tasks import SAMPLES

SOURCE = Path(zashiki.__file__).parent
SCHEMA = TypeAdapter(TaskSpec).json_schema()

pytestmark = pytest.mark.parametrize("kind", sorted({*SCHEMA["discriminator"]["mapping"], *SAMPLES}))


def test_it_has_progress_and_bots_play_it(kind):
    sample = {"kind": kind, **SAMPLES[kind]}
    tasks = {1: sample, 2: {"kind": "not", "task": sample}}
    view = play_randomly(zashiki.new_game("ukiyo", pack=pack(tasks=tasks), tasks=[1, 2], seed=1), 2).view(0)
    assert sorted(each["share"] == 1 for each in guide(view)["progress"].values()) == [False, True]
    assert zashiki.bot("club", 1, effort=200).choose(view) in view.legal_moves


def test_the_editor_offers_it(kind):
    assert pictures({})[f"kinds.{kind}"]["marks"]
    assert re.search(rf"^  {kind}: {{", (SOURCE / "web/ukiyo/editor/task.js").read_text("utf-8"), re.MULTILINE)


def test_a_new_pack_explains_it(kind):
    assert re.search(rf'kind = "{kind}"|; or {kind}', (SOURCE / "games/ukiyo/pack/files/notes.toml").read_text("utf-8"))


def test_random_packs_include_it(kind):
    assert kind in RANDOMLY_TESTED
