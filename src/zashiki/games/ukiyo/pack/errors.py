"""Errors that involve several fields of an Ukiyo pack."""

from collections.abc import Iterator
from typing import Any

from zashiki.base.english import listing
from zashiki.core.pack import MAX_PARTS
from zashiki.formats.problems import Finding, select, tables
from zashiki.formats.validation import quote, repeats
from zashiki.games.ukiyo.pack.model import CARDS

MAX_REPEATED = 16
"""Parts of one task that have `times`, each of which takes a search to judge."""


def find(data: dict[str, Any]) -> Iterator[Finding]:
    numbers = [number for _, number in select(data, "cards.*.number", int)]
    unused = listing(sorted(set(range(1, CARDS + 1)) - set(numbers)), "or")
    for number in repeats(numbers):
        yield ("cards",), f"two cards are numbered {quote(number)}" + (f", and none {unused}" if unused else "")
    for path, task in select(data, "cards.*.task", dict):
        parts = [part for _, part in tables(task)]
        if len(parts) > MAX_PARTS:
            yield path, f"has {len(parts):,} parts; the limit is {MAX_PARTS}"
        if (repeated := sum(part.get("times", 1) != 1 for part in parts)) > MAX_REPEATED:
            yield path, f"has {repeated:,} parts that ask for a pattern several times; the limit is {MAX_REPEATED}"
