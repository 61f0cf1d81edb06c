"""What a task requires of a tableau, and whether some cards could ever provide it.

An obstacle found here is a proof. A task with none may still be out of reach, which only the solver can show.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from zashiki.base.english import listing
from zashiki.games.ukiyo.pack.symbols import LETTERS, NAMES, Rows, noun
from zashiki.games.ukiyo.rules.tableau import SIZE

CELLS = SIZE * SIZE


@dataclass(frozen=True)
class Requirements:
    least: tuple[int, ...] = (0, 0, 0, 0)
    most: tuple[int, ...] = (CELLS, CELLS, CELLS, CELLS)
    """Both by symbol."""
    cells: int = 0
    most_cells: int = CELLS
    """How many must be covered, and how many may be."""
    sums: frozenset[tuple[tuple[str, ...], int]] = frozenset()
    """Each is some symbols, and the least that they add up to."""
    leads: frozenset[tuple[str, str, int]] = frozenset()
    """Each is a symbol, another, and the least margin by which the first outnumbers the second."""
    present: frozenset[Hashable] = frozenset()
    absent: frozenset[Hashable] = frozenset()
    """Both hold keys of patterns. A symbol's name is the key for two of it side by side."""
    choices: tuple[Sequence["Requirements"], ...] = ()
    """One option of each must be met too."""
    impossible: str = ""
    """Why nothing could meet them, if that is already known."""


def showing(symbol: str, least: int, most: int = CELLS, **others: Any) -> Requirements:
    return Requirements(
        tuple(least if name == symbol else 0 for name in NAMES),
        tuple(most if name == symbol else CELLS for name in NAMES),
        **others,
    )


def all_of(parts: Sequence[Requirements]) -> Requirements:
    return Requirements(
        tuple(map(max, zip(*(part.least for part in parts), strict=True))),
        tuple(map(min, zip(*(part.most for part in parts), strict=True))),
        max(part.cells for part in parts),
        min(part.most_cells for part in parts),
        frozenset.union(*(part.sums for part in parts)),
        frozenset.union(*(part.leads for part in parts)),
        frozenset.union(*(part.present for part in parts)),
        frozenset.union(*(part.absent for part in parts)),
        tuple(choice for part in parts for choice in part.choices),
        max(part.impossible for part in parts),
    )


def any_of(parts: Sequence[Requirements]) -> Requirements:
    if not parts:
        return Requirements(cells=CELLS + 1)
    return Requirements(
        tuple(map(min, zip(*(part.least for part in parts), strict=True))),
        tuple(map(max, zip(*(part.most for part in parts), strict=True))),
        min(part.cells for part in parts),
        max(part.most_cells for part in parts),
        frozenset.intersection(*(part.sums for part in parts)),
        frozenset.intersection(*(part.leads for part in parts)),
        frozenset.intersection(*(part.present for part in parts)),
        frozenset.intersection(*(part.absent for part in parts)),
        (parts,),
        min(part.impossible for part in parts),
    )


def some_of(parts: Sequence[Requirements], needed: int) -> Requirements:
    """At least `needed` of the parts."""
    if needed == len(parts):
        return all_of(parts)
    if needed == 1:
        return any_of(parts)
    possible = [part for part in parts if not obstacle(replace(part, choices=()))]
    if len(possible) < needed:
        return Requirements(impossible=f"fewer than {needed} of its options can hold")
    return all_of(possible) if len(possible) == needed else any_of(possible)


@lru_cache(maxsize=64)
def of_picture(rows: Rows) -> Requirements:
    """What is true wherever this face or shape shows."""
    lines = " ".join((*rows, *map("".join, zip(*rows, strict=True))))
    pairs = frozenset(name for name, letter in zip(NAMES, LETTERS, strict=True) if 2 * letter in lines)
    return Requirements(tuple(lines.count(letter) // 2 for letter in LETTERS), present=pairs)


def obstacle(needs: Requirements, faces: Sequence[Rows] | None = None) -> str:
    """Why these cards cannot meet the requirements, or "". Without `faces`, why no cards could."""
    if found := needs.impossible or _contradiction(needs) or (faces is not None and _shortage(needs, faces)):
        return found
    fixed = replace(needs, choices=())
    for options in needs.choices:
        if all(obstacle(all_of([fixed, option]), faces) for option in options):
            return "each of its options is ruled out"
    return ""


def _contradiction(needs: Requirements) -> str:
    least = dict(zip(NAMES, needs.least, strict=True))
    # A chain of comparisons has at most three links, so a count that still rises after that is in a circle of them.
    for _ in NAMES:
        raised = [(symbol, low) for symbol, than, by in needs.leads if (low := least[than] + by) > least[symbol]]
        for symbol, low in raised:
            least[symbol] = max(least[symbol], low)
    both = needs.present & needs.absent
    opposed = [name for name, most in zip(NAMES, needs.most, strict=True) if least[name] > most or name in both]
    if raised:
        return "it asks for opposite things of which symbol shows more"
    if opposed:
        return f"it asks for opposite things of the {listing(noun(name, 2) for name in opposed)}"
    if sum(least.values()) > CELLS:
        return f"it needs {sum(least.values())} symbols, and the square holds {CELLS}"
    covered = max(needs.cells, sum(least.values()))
    short = any(sum(needs.most[NAMES.index(name)] for name in names) < total for names, total in needs.sums)
    return "it contradicts itself" if both or short or covered > min(needs.most_cells, sum(needs.most)) else ""


def _shortage(needs: Requirements, faces: Sequence[Rows]) -> str:
    cards = [of_picture(face) for face in faces]
    for index, (name, least) in enumerate(zip(NAMES, needs.least, strict=True)):
        if least > (supply := sum(card.least[index] for card in cards)):
            return f"it needs {least} {noun(name, least)}, and the cards to be placed show {supply or 'none'}"
    for names, total in sorted(needs.sums):
        if total > (supply := sum(card.least[NAMES.index(name)] for card in cards for name in names)):
            wanted = listing((noun(name, total) for name in names), "or")
            return f"it needs {total} {wanted}, and the cards to be placed show {supply or 'none'}"
    if needs.cells > 6 * len(faces):
        return f"{len(faces)} cards cannot fill {'the square' if needs.cells == CELLS else f'{needs.cells} cells'}"
    if not any(_may_lie_on_top(needs, card) for card in cards):
        return "the last card placed shows in full, and every face would spoil it"
    return ""


def _may_lie_on_top(needs: Requirements, card: Requirements) -> bool:
    allowed = all(count <= most for count, most in zip(card.least, needs.most, strict=True))
    allowed &= sum(card.least) <= needs.most_cells
    return allowed and not card.present & needs.absent and sum(map(max, card.least, needs.least)) <= CELLS
