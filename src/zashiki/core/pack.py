"""What every game's pack has in common."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from zashiki.formats.problems import Finding, locate
from zashiki.formats.validation import Model, Name, quote

PACK_FORMAT = 1
MAX_PARTS = 300
"""Of one card's task or needs, which bots judge again and again."""


def format_number(latest: int) -> Any:
    """The check on a document's `format`."""

    def known(number: int) -> int:
        if number > latest:
            raise ValueError(f"{quote(number)} is newer than this version of Zashiki reads ({latest}); upgrade Zashiki")
        return number

    return AfterValidator(known)


class Pack(Model):
    """One game's components."""

    __slots__ = ("_hash",)  # A slot is neither copied nor pickled, and a hash holds only in its own process.

    format: Annotated[int, Field(strict=True, ge=1), format_number(PACK_FORMAT)]
    game: str
    name: Name

    def __hash__(self) -> int:
        """Caches are keyed by packs, and a whole pack is slow to hash."""
        try:
            known: int = object.__getattribute__(self, "_hash")
        except AttributeError:
            known = hash(tuple(getattr(self, name) for name in type(self).model_fields))
            object.__setattr__(self, "_hash", known)
        return known

    def find_warnings(self) -> Iterable[Finding]:
        """The warnings, with their paths in `to_data`."""
        return ()

    def warnings(self) -> list[str]:
        """What can be played but is probably not meant."""
        return [str(warning) for warning in locate(self.find_warnings(), None)]

    def to_data(self) -> dict[str, Any]:
        """The pack as `load_pack` takes it, with every default spelt out."""
        return self.model_dump(mode="json", exclude_none=True)
