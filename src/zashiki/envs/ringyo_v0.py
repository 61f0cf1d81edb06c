"""Ringyō for PettingZoo."""

from functools import partial

from zashiki.envs.aec import TableEnv

__all__ = ["env"]

env = partial(TableEnv, "ringyo")
