"""Means with their 95% intervals."""

import math
import statistics

_Z = statistics.NormalDist().inv_cdf(0.975)
_EXACT_T = {1: 12.706, 2: 4.303}  # By degrees of freedom, where the series falls short.


def mean_interval(values):
    """The mean of independent values, and the ends of its interval by Student's t."""
    mean, freedom = statistics.fmean(values), len(values) - 1
    if freedom < 1:
        return mean, -math.inf, math.inf
    series = _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 1.590 / freedom**4  # Fisher's.
    margin = _EXACT_T.get(freedom, series) * statistics.stdev(values) / math.sqrt(len(values))
    return mean, mean - margin, mean + margin


def share_interval(shares):
    """Wilson's interval for independent shares from 0 to 1, so that a clean sweep still gets one of some width.

    Shares between the ends vary less than coin tosses do, and count as correspondingly more of them.
    """
    mean, variance = statistics.fmean(shares), statistics.pvariance(shares)
    tosses = len(shares) * (mean * (1 - mean) / variance if variance else 1)
    centre = mean + _Z**2 / (2 * tosses)
    margin = _Z * math.sqrt(mean * (1 - mean) / tosses + _Z**2 / (4 * tosses**2))
    scale = 1 + _Z**2 / tosses
    return mean, max((centre - margin) / scale, 0.0), min((centre + margin) / scale, 1.0)


def percent(shares):
    mean, low, high = share_interval(shares)
    return f"{mean:.1%} ({low:.1%} to {high:.1%})"


def average(values):
    mean, low, high = mean_interval(values)
    return f"{mean:.1f} ({low:.1f} to {high:.1f})"
