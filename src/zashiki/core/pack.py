"""What every game's pack has in common."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from zashiki.core.schema import Model, Name, quote

PACK_FORMAT = 1


def format_number(latest: int) -> Any:
    """The check on a document's `format`."""

    def known(number: int) -> int:
        if number > latest:
            raise ValueError(f"{quote(number)} is newer than this version of Zashiki reads ({latest}); upgrade Zashiki")
        return number

    return AfterValidator(known)


class Pack(Model):
    """One game's components."""

    format: Annotated[int, Field(strict=True, ge=1), format_number(PACK_FORMAT)]
    game: str
    name: Name

    def warnings(self) -> Iterable[str]:
        """What can be played but is probably not meant."""
        return ()

    def to_data(self) -> dict[str, Any]:
        """The pack as `load_pack` takes it, with every default spelt out."""
        return self.model_dump(mode="json", exclude_none=True)
