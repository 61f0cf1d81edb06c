"""Means with their 95% intervals."""

import statistics

from scipy import stats


def mean_interval(values):
    """The mean of independent values, and the ends of its interval by Student's t."""
    return statistics.fmean(values), *stats.ttest_1samp(values, 0).confidence_interval()


def average(values):
    return "{:.1f} ({:.1f} to {:.1f})".format(*mean_interval(values))


def percent(shares):
    """For many shares from 0 to 1. For wins and losses, use `win_rate`."""
    return "{:.1%} ({:.1%} to {:.1%})".format(*mean_interval(shares))


def win_rate(wins):
    """Wilson's interval, which has some width even when every game was won."""
    low, high = stats.binomtest(sum(wins), len(wins)).proportion_ci(method="wilson")
    return f"{statistics.fmean(wins):.1%} ({low:.1%} to {high:.1%})"
