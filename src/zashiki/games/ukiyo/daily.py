"""The daily deal: the same for everyone, and proved winnable by the solver."""

import datetime
from itertools import combinations
from typing import Any

from zashiki.base.rng import Rng
from zashiki.core.description import DailyDeal
from zashiki.core.game import Game
from zashiki.games.ukiyo.pack.deal import UkiyoOptions
from zashiki.games.ukiyo.pack.model import CARDS, UkiyoPack
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.strategy.solver import solve

# Far more than a standard deal needs, so that the day's deal does not depend on how quick the solver is.
DAILY_EFFORT = 2_000_000
DAILY_TRIES = 1_000
MIX_EFFORT = 20_000
"""A mix of tasks may have no win at all, and one that the solver finds this hard is no fair deal for a person."""
MIX_SPREAD = 2
"""How far the sum of a mix's card numbers, which rise with difficulty, may be from that of the day's rung."""


def daily(date: datetime.date) -> DailyDeal:
    """The first edition, which the first route keeps dealing: the first of the day's rungs that the solver wins."""
    pack, rng = _standard_pack(), Rng(f"daily/{date.isoformat()}")
    for _ in range(DAILY_TRIES):
        if found := _winnable(pack, {"challenge": _rung(pack, date, rng)}, rng, DAILY_EFFORT):
            return found
    raise RuntimeError(f"none of the challenges for {date} can be won")


def mixed_daily(date: datetime.date) -> DailyDeal:
    """Tasks that are about as hard as the day's rung, and are together on no rung."""
    pack, rng = _standard_pack(), Rng(f"daily mix/{date.isoformat()}")
    ladder = [tuple(sorted(challenge.tasks)) for challenge in pack.challenges]
    for _ in range(DAILY_TRIES):
        rung = ladder[_rung(pack, date, rng) - 1]
        mixes = combinations(range(1, CARDS + 1), len(rung))
        alike = [mix for mix in mixes if abs(sum(mix) - sum(rung)) <= MIX_SPREAD and mix not in ladder]
        if found := _winnable(pack, {"tasks": list(alike[rng.below(len(alike))])}, rng, MIX_EFFORT):
            return found
    raise RuntimeError(f"none of the mixes for {date} can be won")


def _standard_pack() -> UkiyoPack:
    pack = Ukiyo.standard_pack()
    assert isinstance(pack, UkiyoPack)
    return pack


def _rung(pack: UkiyoPack, date: datetime.date, rng: Rng) -> int:
    """Easy on Monday, and hard on Sunday."""
    ladder = len(pack.challenges)
    return 1 + ladder * date.weekday() // 10 + rng.below(ladder // 4)


def _winnable(pack: UkiyoPack, options: dict[str, Any], rng: Rng, effort: int) -> DailyDeal | None:
    """One shuffle, if the solver wins it."""
    rules = Ukiyo(pack, 1, UkiyoOptions.model_validate(options))
    game = Game(rules, rules.deal(rng))
    return DailyDeal(options, game.record()["deal"]) if solve(game, effort=effort).verdict == "win" else None
