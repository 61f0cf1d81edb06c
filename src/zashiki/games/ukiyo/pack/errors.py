"""Errors that involve several fields of an Ukiyo pack."""

from collections.abc import Iterator, Mapping
from typing import Any

from zashiki.base.english import listing
from zashiki.core.pack import MAX_PARTS
from zashiki.formats.problems import Finding, select, tables
from zashiki.formats.validation import quote, repeats
from zashiki.games.ukiyo.pack.model import CARDS
from zashiki.games.ukiyo.pack.places import PLACES
from zashiki.games.ukiyo.pack.symbols import NAMES, SAME

MAX_REPEATED = 16
"""Parts of one task that have `times`, each of which takes a search to judge."""


def find(data: dict[str, Any]) -> Iterator[Finding]:
    numbers = [number for _, number in select(data, "cards.*.number", int)]
    unused = listing(sorted(set(range(1, CARDS + 1)) - set(numbers)), "or")
    for number in repeats(numbers):
        yield ("cards",), f"two cards are numbered {quote(number)}" + (f", and none {unused}" if unused else "")
    for path, task in select(data, "cards.*.task", dict):
        parts = [part for _, part in tables(task)]
        total = sum(map(_options, parts))
        note = ", counting one for each symbol, side or quarter that a part may use" if total > len(parts) else ""
        if total > MAX_PARTS:
            yield path, f"has {total:,} parts{note}; the limit is {MAX_PARTS}"
        if (repeated := sum(_options(part) for part in parts if part.get("times", 1) != 1)) > MAX_REPEATED:
            yield (
                path,
                f"has {repeated:,} parts that ask for a pattern several times{note}; the limit is {MAX_REPEATED}",
            )


def _options(part: Mapping[str, Any]) -> int:
    """How many plain tasks the rules judge for this one."""
    symbols = len(NAMES) if part.get("symbol") == "any" or SAME in str(part.get("rows")) else 1
    return symbols * next((len(place.areas) for name, place in PLACES.items() if name == part.get("place")), 1)
