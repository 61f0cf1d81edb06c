"""How species and goods look, and the rulebook's prices. The page, the picture and print all draw from this."""

from collections.abc import Mapping
from dataclasses import dataclass

from zashiki.games.ringyo.pack.model import ANY_WOOD, Cost, Gain
from zashiki.games.ringyo.rules.phases import edo, specials
from zashiki.games.ringyo.text import phrases

_OWN_ART = {"sugi": "#2c6a4d", "hinoki": "#6b7a16", "matsu": "#2b5a85", "keyaki": "#b5481c"}
"""The colour of each species that `art/ringyo.svg` draws."""
_SPARE_COLOURS = (
    *("#77508c", "#a03d62", "#7a5233", "#1f7076", "#5d5f66", "#8a6a10"),
    *("#4a4aa8", "#8f2a2a", "#3b3128", "#9a3f9a", "#3f7a2a", "#1c3f5e"),
)
"""One for each species that a pack may have."""
_GOODS_ART = {"samurai": "yellow", "hp": "honor"}
"""Any other kind of goods has a symbol of its own name."""


@dataclass(frozen=True)
class SpeciesLook:
    letter: str
    name: str
    art: str
    """Its symbols' name. A species with no art of its own has "tree", and its letter for a crest."""
    colour: str


@dataclass(frozen=True)
class GoodsLook:
    kind: str
    """Its key in a reward or a cost."""
    art: str
    """Its symbol, without "ringyo-"."""
    name: str
    use: str
    """A sentence on what it is for, or "" for a worker."""
    payable: bool
    """Whether a cost can ask for it."""


@dataclass(frozen=True)
class Prices:
    """In rice, but for `expand` (military tokens) and `foresee` (research tokens)."""

    diplomat: int = edo.TOP_DIPLOMAT_RICE
    join: int = specials.JOIN_RICE
    hire: int = specials.HIRE_RICE
    expand: int = specials.EXPAND_MILITARY
    foresee: int = specials.FORESEE_RESEARCH


PRICES = Prices()
GOODS = {
    kind: GoodsLook(
        kind, _GOODS_ART.get(kind, kind), phrases.GOODS[kind].many, phrases.GOODS[kind].use, kind in Cost.model_fields
    )
    for kind in Gain.model_fields
    if kind != "logs"
}
"""All that a reward or a cost can count, in the order in which it is drawn."""


def species_look(names: Mapping[str, str], letter: str) -> SpeciesLook:
    """`names` is a pack's `species`. Two with one name, whatever its case, are told apart by colour and letter."""
    if letter == ANY_WOOD:
        return SpeciesLook(letter, "any", "any", "#6a5540")
    name = names[letter]
    if name.lower() in _OWN_ART and [other.lower() for other in names.values()].count(name.lower()) == 1:
        return SpeciesLook(letter, name, name.lower(), _OWN_ART[name.lower()])
    return SpeciesLook(letter, name, "tree", _SPARE_COLOURS[list(names).index(letter) % len(_SPARE_COLOURS)])


def legend(names: Mapping[str, str]) -> dict[str, object]:
    """All of it as plain values, for the page. `names` is a pack's `species`."""
    species = {letter: vars(species_look(names, letter)) for letter in (*names, ANY_WOOD)}
    return {"species": species, "goods": [vars(look) for look in GOODS.values()], "prices": vars(PRICES)}
