"""What every game's pack has in common."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import model_validator

from zashiki.formats.problems import Finding, locate
from zashiki.formats.validation import Model, Name, format_number

PACK_FORMAT = 2
MAX_PARTS = 300
"""The limit on the parts of one card's task or needs, since bots evaluate them many times a move."""


class Pack(Model):
    """One game's components."""

    __slots__ = ("_hash",)  # Slots are not copied or pickled, and a hash is valid only in its own process.

    format: Annotated[int, *format_number(PACK_FORMAT)]
    game: str
    name: Name

    def __hash__(self) -> int:
        """Computed once, since caches are keyed by packs and a whole pack is slow to hash."""
        try:
            known: int = object.__getattribute__(self, "_hash")
        except AttributeError:
            known = hash(tuple(getattr(self, name) for name in type(self).model_fields))
            object.__setattr__(self, "_hash", known)
        return known

    @model_validator(mode="after")
    def _take_least_format(self) -> Self:
        """So an older Zashiki reads every pack that it can play, and asks to be upgraded for the rest."""
        vars(self)["format"] = self.least_format()
        return self

    def least_format(self) -> int:
        """The earliest format that has all that this pack uses."""
        return 1

    def find_warnings(self) -> Iterable[Finding]:
        """Each game overrides this to supply its warnings, each with a path into `to_data`."""
        return ()

    def warnings(self) -> list[str]:
        """A line for each thing that can be played but is probably a mistake."""
        return [str(warning) for warning in locate(self.find_warnings(), None)]

    def to_data(self) -> dict[str, Any]:
        """The pack as `load_pack` takes it, with every default spelt out."""
        return self.model_dump(mode="json", exclude_none=True)
