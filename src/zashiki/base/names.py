"""Players' names, made safe to put in a line of text. `web/shell/names.js` does the same for the page."""

import unicodedata
from collections.abc import Sequence

MAX_LENGTH = 24
_MAX_MARKS = 4
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji need them.
# Each group starts with a Latin letter. The rest are digits and Latin, Cyrillic and Greek letters drawn like it.
_LOOK_ALIKES = "aаαɑ bвβь cсϲ dԁ eеε gɡ hнηһ jјϳ kкκ li1|ıіιӏ mмμ nν o0оο pрρ qԛ sѕ tтτ vѵ wԝ xхχ yуυүγ zζ"
_TO_LATIN = {ord(letter): group[0] for group in _LOOK_ALIKES.split() for letter in group}
_BLANKS = dict.fromkeys([*map(ord, f" {_JOINERS}\u034f\u1160\u115f\u2068\u2069\u2800"), *range(0xFE00, 0xFE10)])


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """The names shortened and isolated, with the seat's number after any that could pass for another."""
    short = [_shortened(name) for name in names]
    plain = [name if _outline(name) else f"Player {seat}" for seat, name in enumerate(short, 1)]
    shown = [_isolated(name) for name in plain]
    for _ in names:  # A numbered name may in turn look like another player's.
        outlines = [_outline(name) for name in shown]
        for seat, outline in enumerate(outlines):
            if outlines.count(outline) > 1:
                shown[seat] = f"{_isolated(plain[seat])} ({seat + 1})"
    return tuple(shown)


def _shortened(name: str) -> str:
    """The name on one short line, without control characters or towers of accents."""
    letters: list[str] = []
    for character in " ".join(name.split()):
        category = unicodedata.category(character)
        if letters and (category.startswith("M") or character in _JOINERS):
            letters[-1] = (letters[-1] + character)[: 1 + _MAX_MARKS]
        elif category not in ("Cc", "Cf", "Cs"):
            letters.append(character)
    return "".join(letters if len(letters) <= MAX_LENGTH else [*letters[: MAX_LENGTH - 1], "…"]).strip()


def _isolated(name: str) -> str:
    """Keeps right-to-left text from reordering the line around it."""
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


def _outline(name: str) -> str:
    """A form in which names that look alike are equal."""
    return unicodedata.normalize("NFKD", name).lower().translate(_BLANKS).translate(_TO_LATIN).replace("rn", "m")
