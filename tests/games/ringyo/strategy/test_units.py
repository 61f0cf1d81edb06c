import pytest
from librt.vecs import vec
from mypy_extensions import i64

from zashiki.games.ringyo.strategy.evaluation.units import interpolate


@pytest.mark.parametrize(("at", "value"), [(-2500, 8000), (-1, 8000), (0, 8000), (250, 7000), (1500, 2000), (9000, 0)])
def test_interpolation_runs_straight_from_value_to_value_and_never_wraps_round(at, value):
    assert interpolate(vec[i64]([8, 4]), at) == value
