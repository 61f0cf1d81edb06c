"""Legal moves, listed for someone at a keyboard."""

import textwrap
from collections.abc import Iterable, Sequence

_WIDTH = 100
_MOST_IN_SHORT = 40
_MOST_IN_FULL = 80


def in_short(moves: Sequence[str]) -> str:
    """As in "Moves: gift 2/5/17 | hire", with "…" where there are too many ways to list."""
    by_verb: dict[str, list[str]] = {}
    for move in moves:
        verb, _, rest = move.partition(" ")
        by_verb.setdefault(verb, []).append(rest)
    return _fill([f"{verb} {_choices(rests)}".strip() for verb, rests in by_verb.items()], "Moves: ")


def in_full(moves: Sequence[str], text: str) -> str:
    found = [move for move in moves if " ".join(text.split()) in move.lower()]
    if not found:
        return "No legal move holds that text."
    if len(found) <= _MOST_IN_FULL:
        return _fill(found, "")
    start = found[-1].rsplit(" ", 1)[0]
    return f"{in_short(found)}\nThat is {len(found):,} moves. Narrow the list, as in 'moves {start}'."


def _choices(rests: list[str]) -> str:
    """Joins the alternatives with slashes, giving shared first words once, as in "13 0,0 0/90/180/270"."""
    shared = rests[0].rpartition(" ")[0] + " "
    if all(rest.startswith(shared) for rest in rests):
        return shared + _choices([rest.removeprefix(shared) for rest in rests])
    if len("/".join(rests)) <= _MOST_IN_SHORT:
        return "/".join(rests)
    firsts = "/".join(dict.fromkeys(rest.split()[0] for rest in rests))
    return f"{firsts} …" if len(firsts) <= _MOST_IN_SHORT else f"{rests[0]}/…"


def _fill(items: Iterable[str], label: str) -> str:
    line = " | ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in items)  # No item is split across lines.
    filled = textwrap.fill(
        line, _WIDTH, initial_indent=label, subsequent_indent=" " * len(label), break_on_hyphens=False
    )
    return filled.replace("\N{NO-BREAK SPACE}", " ")
