"""Small pieces of English that both games' messages use."""

from collections.abc import Iterable


def listing(items: Iterable[object], last: str = "and") -> str:
    """As in "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 tree" or "3 trees"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def bounds(at_least: int | None, at_most: int | None) -> tuple[str, int]:
    """A range in words ("at least 3"), and the number that the noun after it must agree with."""
    if at_most is None:
        return f"at least {at_least}", at_least or 0
    if at_most == 0:
        return "no", 0
    if at_least == at_most:
        return f"exactly {at_most}", at_most
    return (f"{at_least} to {at_most}" if at_least else f"at most {at_most}"), at_most


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text)}."
