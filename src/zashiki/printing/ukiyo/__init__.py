"""Ukiyo on paper."""

from functools import partial

from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.pack.symbols import NAMES
from zashiki.printing.backs import card_back
from zashiki.printing.colours import INDIGO
from zashiki.printing.geometry import POKER
from zashiki.printing.kit import Kit, Pieces
from zashiki.printing.ukiyo.aid import chapters
from zashiki.printing.ukiyo.cards import front


def kit(pack: UkiyoPack) -> Kit:
    back = partial(card_back, "ukiyo-crane", INDIGO, "Ukiyo")
    cards = Pieces("Cards", POKER, [partial(front, card) for card in pack.cards], [back] * len(pack.cards))
    return Kit(chapters(pack), [cards], [f"ukiyo-{symbol}" for symbol in NAMES])
