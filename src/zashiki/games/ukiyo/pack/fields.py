"""The words by which a task names symbols and places, with their forgiven spellings."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Discriminator, Tag

from zashiki.formats.spelling import Normalise, stem
from zashiki.formats.validation import repeats, sized
from zashiki.games.ukiyo.pack.symbols import NAMES
from zashiki.games.ukiyo.rules.tableau import FILLED, HOLES

_OTHER_NAMES = {
    **dict.fromkeys(("cherryblossom", "cherry", "blossom"), "sakura"),
    "origamibird": "crane",
    **dict.fromkeys(("anyone", "anyonesymbol", "anyother", "anyothersymbol"), "any"),
    "filledcell": "filled",
    **dict.fromkeys(("empty", "emptycell"), "hole"),
    **dict.fromkeys(("center", "middle"), "centre"),
    "border": "edge",
    "inner": "inside",
    "quadrant": "quarter",
}
_FORGIVEN = Normalise(lambda name: _OTHER_NAMES.get(stem(name), name))


def _different(names: tuple[str, ...]) -> tuple[str, ...]:
    if twice := repeats(names):
        raise ValueError(f"{twice[0]} is listed twice")
    return names


Named = Literal["crane", "sakura", "acorn", "butterfly"]
OneSymbol = Annotated[Literal[Named, "any"], _FORGIVEN]
Counted = Annotated[
    Annotated[Literal[Named, "any", "filled", "hole"], _FORGIVEN, Tag("word")]
    | Annotated[tuple[Annotated[Named, _FORGIVEN], ...], sized(1, 4), AfterValidator(_different), Tag("list")],
    Discriminator(lambda given: "list" if isinstance(given, list | tuple) else "word"),
]
"""What a count or a comparison counts. The symbols of a list are added up."""
PlaceName = Annotated[Literal["corners", "edge", "centre", "inside", "diagonals", "side", "quarter"], _FORGIVEN]


def names_in(counted: str | tuple[str, ...]) -> tuple[str, ...]:
    """The symbols that it names outright."""
    return counted if isinstance(counted, tuple) else (counted,) if counted in NAMES else ()


def symbol_set(counted: Counted) -> int:
    """As the rules hold it. "any" gives the empty set."""
    if counted in ("filled", "hole"):
        return FILLED if counted == "filled" else HOLES
    return sum(1 << NAMES.index(name) for name in names_in(counted))
