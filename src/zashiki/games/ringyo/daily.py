"""The daily deal: a solo game on the normal side, the same for everyone."""

import datetime

from zashiki.base.rng import Rng
from zashiki.core.description import DailyDeal
from zashiki.core.game import Game
from zashiki.games.ringyo.pack.deal import RingyoOptions
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.ruleset import Ringyo

PAR_EFFORT = 10_000
"""Search steps a plan. A whole game then takes about half a second, where the expert's usual effort takes several."""


def daily(date: datetime.date) -> DailyDeal:
    pack = Ringyo.standard_pack()
    assert isinstance(pack, RingyoPack)
    rules = Ringyo(pack, 1, RingyoOptions())
    return DailyDeal({}, Game(rules, rules.deal(Rng(f"daily/{date.isoformat()}"))).record()["deal"])
