"""Turns a checked pack into the tables that the compiled rules use."""

from functools import lru_cache

from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.rules.state import Components
from zashiki.games.ukiyo.rules.tableau import Picture


@lru_cache(maxsize=32)
def components(pack: UkiyoPack) -> Components:
    return Components(
        [Picture(list(card.face)) for card in pack.cards],
        [card.task.compile() for card in pack.cards],
        pack.rules.must_touch,
        pack.rules.tiebreak == "first_to_complete",
    )
