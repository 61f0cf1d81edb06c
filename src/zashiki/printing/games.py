"""The games that can be printed. A game's drawing code is imported only when it is needed."""

from collections.abc import Callable

from zashiki.core.pack import Pack
from zashiki.printing.kit import Kit


def _ukiyo(pack: Pack) -> Kit:
    from zashiki.printing.ukiyo import kit

    return kit(pack)


def _ringyo(pack: Pack) -> Kit:
    from zashiki.printing.ringyo import kit

    return kit(pack)


KITS: dict[str, Callable[[Pack], Kit]] = {"ukiyo": _ukiyo, "ringyo": _ringyo}
