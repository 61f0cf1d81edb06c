import pytest

from tests.support.ringyo import Scene
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ringyo.rules import seen_cards
from zashiki.games.ringyo.strategy.evaluation.units import zeros
from zashiki.games.ringyo.strategy.evaluation.weather_odds import WeatherOdds

CHAIN = """
        S~
      H3  M1
    M2  S.  H.
      H1  M1
"""


def odds_over(scene, samples=2000):
    state = sample_state(scene.view, Rng(0))
    return WeatherOdds(state, seen_cards.seen(state, 0).weather, samples, Rng(1)), state.seats[0].province


def test_flood_risk_matches_what_the_rules_do_to_sampled_weather():
    odds, province = odds_over(Scene(CHAIN, weather=["flood S", "flood H", "rain M", "flood"]))
    risk = zeros(8)
    odds.flood_risk(province, risk)
    outcomes = [odds.outcome(province, sample) for sample in range(odds.samples)]
    trees = [area for area in range(8) if province.height(area)]
    lost = {area: sum(not after.height(area) for after in outcomes) / len(outcomes) for area in trees}
    assert {area: risk[area] / 1000 for area in trees} == pytest.approx(lost, abs=0.002)
    assert lost[1] > lost[3] > lost[2] == 0  # Below the flood, then down the chain, and off to one side.


def test_a_foreseen_card_is_certain():
    scene = Scene(CHAIN, weather=["rain H", "flood S"], start={"research": 1})
    blind, _ = odds_over(scene)
    informed, _ = odds_over(scene.play("foresee 2"))
    sugi = scene.view.pack.letters.index("S")
    assert blind.floods_once[sugi] == pytest.approx(1000 * (1 - 5 / 10 * 4 / 9), abs=30)
    assert informed.floods_once[sugi] == 1000
