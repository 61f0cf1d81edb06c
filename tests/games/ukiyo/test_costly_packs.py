"""A pack at the limits of the format gets less search and fewer previews, and the same rules."""

import random

import pytest

import zashiki
from tests.support.playing import play_randomly
from tests.support.ukiyo import pack
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.coach.effort import effort_for
from zashiki.games.ukiyo.coach.odds import odds_for
from zashiki.games.ukiyo.guide import guide
from zashiki.games.ukiyo.pack.compile import components
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.strategy import STRATEGY, casual
from zashiki.search.budget import Budget


def view_of(players, **options):
    """Card 1 has a task of 256 shapes, card 2 a simple one, and seat 0 is to move."""
    rng = random.Random(0)

    def shape():
        return {"kind": "shape", "rows": ["".join(rng.choices("CAB", k=3)) for _ in range(3)]}

    costly = {"kind": "any_of", "tasks": [{"kind": "any_of", "tasks": [shape() for _ in range(16)]} for _ in range(16)]}
    tasks = {1: costly, 2: {"kind": "count", "symbol": "sakura", "at_least": 12}}
    return play_randomly(zashiki.new_game("ukiyo", players, pack=pack(tasks=tasks), **options), 1).view(0)


def test_no_task_of_the_standard_pack_slows_a_search():
    assert {components(Ukiyo.standard_pack()).slowdown(1 << card) for card in range(1, 17)} == {1}


def test_a_costly_task_is_left_out_of_the_previews_and_a_cheap_one_is_not():
    hands = [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]
    found = guide(view_of(2, deal={"first": 1, "hands": hands}))
    assert found["unpreviewed"] == [1]
    assert {held["card"] for effect in found["effects"].values() for held in effect["completes"]} == {2}
    assert found["progress"]["1"]["text"] == "0 of 9"


@pytest.mark.parametrize(("task", "effort", "games"), [(1, 100, 4), (2, 2000, 60)])
def test_effort_follows_the_cost_of_the_tasks_in_play(task, effort, games, monkeypatch):
    view, given = view_of(1, tasks=[task], seed=1), []
    monkeypatch.setattr(casual, "choose", lambda evaluator, state, budget, rng: given.append(budget.effort))
    STRATEGY.plan(view, "casual", Budget(effort=2000), Rng(0))
    assert (given, odds_for(view, effort_for(1, True)).effort.endings) == ([effort], games)
