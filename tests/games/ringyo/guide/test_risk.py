from collections import Counter
from itertools import permutations

import pytest

import zashiki
from tests.support.ringyo import Scene
from tests.support.ringyo_guide import plain_guide as guide
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide import risk

SLOPE = """
      S~
    H1  S.
  M2  S1  H=
"""


def scene(cards, per_round, **changes):
    """The first round of a pack with one card more than five rounds need."""
    played = Scene(SLOPE, weather=["rain"] * per_round, **changes)
    record = played.game.record()
    weather = [dict(zip(("event", "species"), card.split(), strict=False)) for card in cards]
    record["pack"]["weather"] = weather + [{"event": "rain"}] * (5 * per_round + 1 - len(cards))
    played.game = zashiki.load_game(record)
    return played


def test_a_chain_over_two_cards():
    risks = guide(scene(["flood S", "flood H"], 2).view)["risks"]
    assert risks["B1"] == {
        "percent": round(100 * 2 / 11),
        "text": "A flood on sugi would send water down from A1.",
        "chain": ["A1", "B1"],
    }
    assert risks["C1"] == {
        "percent": 1,
        "text": "Floods on sugi, then hinoki would send water down from B1.",
        "chain": ["A1", "B1", "C1"],
    }
    assert set(risks) == {"B1", "C1"}


def test_foreseen_cards_make_it_certain():
    played = scene(["flood S", "flood H"], 2, start={"research": 2}).play("foresee 1")
    assert {area: risk["percent"] for area, risk in guide(played.view)["risks"].items()} == {"B1": 100, "C1": 10}
    assert guide(played.play("foresee 2").view)["risks"]["C1"]["percent"] == 100


def test_a_paddy_on_the_flood_ends_the_risk():
    played = scene(["flood S", "flood H"], 2, start={"artisan": 1}).play("place artisan A1-B1-B2, paddy A1")
    assert guide(played.view)["risks"] == {}


@pytest.mark.parametrize("slide", ["left", "right"])
def test_it_is_the_share_of_all_deals_in_which_the_real_weather_destroys_it(slide):
    played = scene(["flood S", "flood", "flood", "flood H", "flood H", "flood M"], 2, slide=slide)
    record, lost = played.game.record(), Counter()
    cards = range(1, len(record["pack"]["weather"]) + 1)
    orders = list(permutations(cards, 2))
    for order in orders:
        record["deal"]["weather"] = [*order, *(card for card in cards if card not in order)][:10]
        game = zashiki.load_game(record)
        game.play(0, "done")
        lost.update(area.name for area in game.view(0).seats[0].areas if area.holds == "flood")
    risks = guide(played.view)["risks"]
    standing = ("B1", "C1", "C2", "C3")
    expected = {area: round(100 * lost[area] / len(orders)) for area in standing if lost[area]}
    assert expected
    assert {area: risks[area]["percent"] for area in standing if area in risks} == expected


def test_a_sample_comes_close_when_there_are_too_many_outcomes(monkeypatch):
    view = scene(["flood S", "flood H", "flood M"] * 6, 5).view
    exact = guide(view)["risks"]
    monkeypatch.setattr(risk, "_MOST_STEPS", 1)
    monkeypatch.setattr(risk, "_RISKS", Memo(1))
    sampled = guide(view)["risks"]
    assert sampled != exact
    assert all(abs(sampled[area]["percent"] - exact[area]["percent"]) <= 10 for area in exact)
