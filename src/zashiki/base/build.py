"""Which build of the rules is running."""

from zashiki.base import bits


def is_compiled() -> bool:
    return not (bits.__file__ or "").endswith(".py")


def describe() -> str:
    if is_compiled():
        return "compiled"
    return "interpreted (bots are slower and weaker; reinstall with a C compiler and Python's headers to compile)"
