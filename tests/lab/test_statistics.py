import random

import pytest
from scipy import stats

from zashiki.lab.stats.estimates import Rate, falling_order
from zashiki.lab.stats.findings import Claim, established
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Unit
from zashiki.lab.stats.tally import Tally


def tallied(kind, deals):
    """Each deal is a list of the arguments of its sample."""
    tally = Tally()
    for deal in deals:
        sample = DealSample()
        for arguments in deal:
            getattr(sample, kind)("m", *arguments)
        tally.add(sample)
    return tally.estimates().get("m")


@pytest.mark.parametrize(("hits", "games"), [(0, 20), (8, 10), (20, 20), (130, 400)])
def test_a_rate_has_the_exact_binomial_interval(hits, games):
    rate = tallied("rate", [[(index < hits,)] for index in range(games)])
    assert rate.interval == pytest.approx(tuple(stats.binomtest(hits, games).proportion_ci()))
    assert rate.p_above(0.3) == pytest.approx(stats.binomtest(hits, games, 0.3, "greater").pvalue)


def test_a_mean_has_students_interval():
    assert tallied("mean", [[(value,)] for value in range(1, 11)]).interval == pytest.approx((3.334, 7.666), abs=1e-3)


def test_notes_on_one_deal_count_as_one_observation():
    once = tallied("rate", [[(index % 3 == 0,)] for index in range(90)])
    echoed = tallied("rate", [[(index % 3 == 0,)] * 4 for index in range(90)])
    assert echoed.interval == pytest.approx(once.interval)


def test_a_slope_is_that_of_least_squares_and_needs_enough_on_each_side():
    rng = random.Random(1)
    points = [(x := rng.randrange(4), 3 * x + rng.randrange(20)) for _ in range(500)]
    slope, line = tallied("slope", [[point] for point in points]), stats.linregress(*zip(*points, strict=True))
    assert slope.value == pytest.approx(line.slope)
    assert slope.error == pytest.approx(line.stderr, rel=0.1)
    assert tallied("slope", [[(index < 2, index)] for index in range(100)]) is None


def test_the_order_of_the_deals_changes_nothing():
    rng = random.Random(2)
    deals = [[(rng.choice([0, 1 / 3, 1 / 2, 1]),)] for _ in range(300)]
    assert tallied("rate", deals) == tallied("rate", rng.sample(deals, len(deals)))


def test_pairing_removes_the_luck_of_the_deal():
    rng, tally, differences = random.Random(3), Tally(2), []
    for _ in range(50):
        luck, first, second = rng.randrange(1000), DealSample(), DealSample()
        differences.append(rng.randrange(5))
        first.mean("m", luck)
        second.mean("m", luck + differences[-1])
        tally.add(first, second)
    assert tally.changes()["m"].interval == pytest.approx(stats.ttest_1samp(differences, 0).confidence_interval())


def test_a_few_deals_that_agree_prove_nothing():
    assert tallied("mean", [[(5,)]] * 4).p_above(0) > 0.02
    assert tallied("mean", [[(5,)]] * 40).p_above(0) < 1e-6


def test_the_rank_correlation_is_spearmans():
    values = [0.9, 0.95, 0.7, 0.7, 0.4, 0.5, 0.1]
    rank = falling_order([Rate(value, 100, 100) for value in values])
    assert rank.value == pytest.approx(-stats.spearmanr(range(7), values).statistic)
    assert rank.interval[0] < rank.value < rank.interval[1]
    assert falling_order([Rate(1, 10, 10)] * 5) is None


def test_holm_asks_more_of_each_claim_the_more_there_are():
    def passed(*ps, table="a"):
        return [claim.p for claim in established(Claim(p, f"{table}.{index}.x", "") for index, p in enumerate(ps))]

    assert passed(0.009) == [0.009]
    assert passed(0.009, 0.5) == []
    assert passed(0.004, 0.009) == [0.004, 0.009]
    crowd = [Claim(0.002, f"gifts.{index}.x", "") for index in range(100)]
    assert established([*crowd, Claim(0.002, "seats.1.wins", "")]) == [Claim(0.002, "seats.1.wins", "")]


def test_figures_are_shown_without_false_certainty():
    assert [Unit.PERCENT.show(value) for value in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "0.4%", "50%", "99.6%", "100%"]
    assert [Unit.SIGNED.show(value) for value in (-1.25, 1e-12, 0.04)] == ["−1.2", "0.0", "+0.04"]
    assert Unit.NUMBER.describe(tallied("mean", [[(3,)]])) == "3.0 (one deal)"
