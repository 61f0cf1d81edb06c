"""Words for a draft in the editor, which may have problems elsewhere."""

from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from zashiki.base.english import sentence
from zashiki.formats.problems import pick, select
from zashiki.games.ringyo.pack.model import Needs, RingyoPack
from zashiki.games.ringyo.picture.legend import legend
from zashiki.games.ringyo.text.phrases import needs_phrase

_NEEDS: TypeAdapter[Needs] = TypeAdapter(Needs)


def captions(draft: dict[str, Any]) -> dict[str, Any]:
    """A sentence for each favor and goal that can be read, under its path ("goals.0"), and the draft's "legend"."""
    species = {letter: str(name).strip() or letter for letter, name in (pick(draft, "species", dict) or {}).items()}
    pack = RingyoPack.model_construct(species=species)  # The phrases read only the species' names.
    found: dict[str, Any] = {"legend": legend(species)}
    for deck in ("favors", "goals"):
        for path, needs in select(draft, f"{deck}.*.needs", list):
            with suppress(ValidationError, KeyError):
                found[f"{deck}.{path[1]}"] = sentence(needs_phrase(pack, _NEEDS.validate_python(needs)))
    return found
