import pytest
from scipy import stats

from benchmarks.entrants import Entrant
from benchmarks.intervals import mean_interval, share_interval
from benchmarks.match import match


def test_a_share_has_wilsons_interval():
    assert share_interval([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
    assert share_interval([1] * 20) == pytest.approx((1, 0.839, 1), abs=0.001)


@pytest.mark.parametrize("count", [2, 3, 4, 10])
def test_a_mean_has_students_interval_however_few_the_values(count):
    values = range(count)
    wanted = ((count - 1) / 2, *stats.ttest_1samp(values, 0).confidence_interval())
    assert mean_interval(values) == pytest.approx(wanted, abs=0.003)


@pytest.mark.parametrize("rival", ["random", "ismcts:5e", "openspiel:3e", "ismcts:1x"])
def test_a_match_seats_the_entrant_everywhere(rival):
    outcome = match("ukiyo", Entrant.parse("random"), Entrant.parse(rival), players=3, deals=1)
    assert (outcome.clock.games, outcome.rival_clock.games) == (3, 6)
    assert outcome.wins[0] in (0, 1 / 3, 2 / 3, 1)


def test_like_players_on_paired_deals_come_out_exactly_even():
    outcome = match("ukiyo", Entrant.parse("random"), Entrant.parse("random"), deals=5)
    assert outcome.wins == [0.5] * 5
