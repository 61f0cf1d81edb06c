"""Ukiyo on paper."""

from functools import partial

from zashiki.core.pack import Pack
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.pack.symbols import NAMES
from zashiki.printing.backs import card_back
from zashiki.printing.colours import INDIGO
from zashiki.printing.geometry import POKER
from zashiki.printing.kit import Batch, Kit
from zashiki.printing.ukiyo.aid import chapters
from zashiki.printing.ukiyo.cards import front


def kit(pack: Pack) -> Kit:
    assert isinstance(pack, UkiyoPack)
    back = partial(card_back, "ukiyo-crane", INDIGO, "Ukiyo")
    cards = Batch("Cards", POKER, [partial(front, card) for card in pack.cards], [back] * len(pack.cards))
    return Kit(chapters(pack), [cards], [f"ukiyo-{symbol}" for symbol in NAMES])
