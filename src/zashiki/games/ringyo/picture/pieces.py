"""Small drawings of species, logs and goods."""

from collections import Counter
from collections.abc import Iterable

from zashiki.formats import svg
from zashiki.games.ringyo.pack.model import ANY_WOOD, Cost, Gain, Reward, RingyoPack
from zashiki.games.ringyo.picture.legend import GOODS, species_look

Piece = tuple[float, str]
"""One item of a row: its width and its markup."""


def crest(pack: RingyoPack, letter: str, x: float, y: float, size: float) -> str:
    kind = species_look(pack.species, letter)
    if kind.art == "tree":
        return svg.label(letter, x, y, size * 0.9, kind.colour)
    return svg.use(f"ringyo-{kind.art}-crest", x, y, size, color=kind.colour)


def word(words: str, fill: str = svg.INK) -> Piece:
    return svg.text_width(words, 14) + 6, svg.text(words, 0, 11, 14, fill)


def counter(art: str, amount: int) -> Piece:
    width = 9 * len(str(amount))
    number = svg.text(amount, 0, 11, 15, font_weight="bold")
    return width + 32, number + svg.use(f"ringyo-{art}", width + 13, 11, 22)


def logs(pack: RingyoPack, woods: Iterable[str]) -> list[Piece]:
    pieces = []
    for (letter, length), copies in Counter((wood[0], int(wood[1])) for wood in woods).items():
        any_wood, width = letter == ANY_WOOD, 0.8 * (12 + 16 * length)
        colour = svg.SOFT_INK if any_wood else species_look(pack.species, letter).colour
        markup = svg.label("?", 8, 11, 15) if any_wood else crest(pack, letter, 8, 11, 16)
        markup += svg.tag("use", href=f"#ringyo-log-{length}", x=17, y=3, width=width, height=16, color=colour)
        markup += svg.label(length, 25, 11, 12, "#fff")
        extra_width, times = word(f"×{copies}") if copies > 1 else (0, "")
        pieces.append((width + 22 + extra_width, markup + svg.group(width + 18, 0, times)))
    return pieces


def goods(pack: RingyoPack, gain_or_cost: Gain | Cost) -> list[Piece]:
    pieces = logs(pack, gain_or_cost.logs)
    pieces += [counter(look.art, amount) for kind, look in GOODS.items() if (amount := getattr(gain_or_cost, kind, 0))]
    for index, option in enumerate(gain_or_cost.one_of if isinstance(gain_or_cost, Reward) else ()):
        pieces += [word("or" if index else "either", svg.SOFT_INK), *goods(pack, option)]
    return pieces
