"""The daily deal: the same for everyone, and proved winnable by the solver."""

import datetime
from dataclasses import dataclass
from typing import Any

from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.games.ukiyo.pack.deal import UkiyoOptions
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.strategy.solver import solve

# Far more than a standard deal needs, so that the day's deal does not depend on how quick the solver is.
DAILY_EFFORT = 2_000_000
DAILY_TRIES = 1_000


@dataclass(frozen=True)
class Daily:
    options: dict[str, Any]
    deal: dict[str, Any]


def daily(date: datetime.date) -> Daily:
    """The first of the day's shuffles that the solver wins. Monday's challenge is easy, and Sunday's is hard."""
    pack = Ukiyo.standard_pack()
    assert isinstance(pack, UkiyoPack)
    ladder = len(pack.challenges)
    rng = Rng(f"daily/{date.isoformat()}")
    for _ in range(DAILY_TRIES):
        challenge = 1 + ladder * date.weekday() // 10 + rng.below(ladder // 4)
        rules = Ukiyo(pack, 1, UkiyoOptions(challenge=challenge))
        game = Game(rules, rules.deal(rng))
        if solve(game, effort=DAILY_EFFORT).verdict == "win":
            return Daily({"challenge": challenge}, game.record()["deal"])
    raise RuntimeError(f"none of the challenges for {date} can be won")
