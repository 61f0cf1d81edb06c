"""Checks that look across an Ukiyo pack: what cannot be played, and what is probably not meant."""

from collections.abc import Iterator
from typing import Any

from zashiki.base.english import listing
from zashiki.core.pack import MAX_PARTS
from zashiki.formats.problems import Finding, select, tables
from zashiki.formats.validation import quote, repeats
from zashiki.games.ukiyo.pack import obstacles
from zashiki.games.ukiyo.pack.model import CARDS, UkiyoPack

MAX_REPEATED = 16
"""Parts of one task that have `times`, each of which takes a search to judge."""


def conflicts(data: dict[str, Any]) -> Iterator[Finding]:
    numbers = [number for _, number in select(data, "cards.*.number", int)]
    unused = listing(sorted(set(range(1, CARDS + 1)) - set(numbers)), "or")
    for number in repeats(numbers):
        yield ("cards",), f"two cards are numbered {quote(number)}" + (f", and none {unused}" if unused else "")
    for path, task in select(data, "cards.*.task", dict):
        parts = [part for _, part in tables(task)]
        if len(parts) > MAX_PARTS:
            yield path, f"has {len(parts):,} parts; the limit is {MAX_PARTS}"
        if (repeated := sum(part.get("times", 1) != 1 for part in parts)) > MAX_REPEATED:
            yield path, f"has {repeated:,} parts with 'times'; the limit is {MAX_REPEATED}"


def find_warnings(pack: UkiyoPack) -> Iterator[Finding]:
    asked = [obstacles.asked_by(card.task) for card in pack.cards]
    faces = [card.face for card in pack.cards]
    hopeless = set()
    for index, card in enumerate(pack.cards):
        for part in ("face", "task"):
            twins = (other for other in pack.cards[:index] if getattr(other, part) == getattr(card, part))
            if twin := next(twins, None):
                yield ("cards", index, part), f"is the same as card {twin.number}'s"
        if obstacle := obstacles.obstacle(asked[index], faces):
            hopeless.add(card.number)
            yield ("cards", index, "task"), f"can never hold: {obstacle}"
        elif obstacles.always_holds(card.task):
            yield ("cards", index, "task"), "always holds"
    if not pack.challenges:
        yield ("challenges",), "there are none, so solo games need tasks chosen by hand"
    first: dict[frozenset[int], int] = {}
    for index, challenge in enumerate(pack.challenges):
        tasks, path = frozenset(challenge.tasks), ("challenges", index, "tasks")
        deck = [card.face for card in pack.cards if card.number not in tasks]
        if first.setdefault(tasks, index) != index:
            yield path, f"are the same as challenge {first[tasks] + 1}'s"
        elif tasks & hopeless:
            yield path, f"cannot be won, since card {min(tasks & hopeless)}'s task can never hold"
        elif obstacle := obstacles.obstacle(obstacles.together([asked[card - 1] for card in tasks]), deck):
            yield path, f"cannot be won: {obstacle}"
