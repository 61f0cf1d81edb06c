"""Every kind of reward in the pack format is known to the rules, the bots, the words, the art and the notes."""

import re
from importlib.resources import files

import pytest

from tests.support.ringyo import Scene
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games import registry
from zashiki.games.ringyo.pack.model import Gain
from zashiki.games.ringyo.picture.legend import GOODS
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.text import phrases

PROVINCE = """
      S1  S=
    S~  S.  ++
"""
FAVORS = [{"name": "Favor", "hp": 1, "needs": []}] * 2

each_kind = pytest.mark.parametrize("kind", sorted({*Gain.model_fields, *phrases.GOODS}))


def after_gift(reward):
    return Scene(PROVINCE, players=2, gifts=[reward] * 3, start={"samurai": 1}, favors=FAVORS, lands=["S"])


def one(kind):
    return {kind: ["S1"] if kind == "logs" else 1}


@each_kind
def test_gaining_it_changes_the_seat(kind):
    assert after_gift(one(kind)).me != after_gift({}).me


@each_kind
def test_bots_put_a_value_on_it(kind):
    state = sample_state(after_gift(one(kind)).view, Rng(0))
    prices = Planner(state, 0, skill("club", 2), Rng(0)).evaluator.prices
    assert prices.reward_actions(state.parts.gifts[0], 1) != 0


@each_kind
def test_it_has_words_and_a_new_pack_mentions_it(kind):
    notes = registry.ruleset("ringyo").standard_path.with_name("notes.toml").read_text(encoding="utf-8")
    assert kind in re.findall(r"\w+", re.search("A reward has any of .*", notes)[0])
    assert kind == "logs" or kind in phrases.GOODS


@pytest.mark.parametrize("kind", GOODS)
def test_it_has_a_symbol(kind):
    assert f'id="ringyo-{GOODS[kind].art}"' in files("zashiki").joinpath("art/ringyo.svg").read_text(encoding="utf-8")
