"""The games' art, for pictures made outside the page."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


@cache
def _pieces(game: str) -> dict[str, str]:
    """Each symbol, pattern and gradient by its id, with each `var()` replaced by its default colour."""
    source = (Path(__file__).parents[1] / "art" / f"{game}.svg").read_text(encoding="utf-8")
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"|var\([\w-]+,\s*([^)]*)\)', r"\1", source))
    pieces = (*root.iterfind("symbol"), *root.iterfind("defs/*"))
    return {piece.attrib["id"]: ElementTree.tostring(piece, "unicode").strip() for piece in pieces}


def definitions(game: str, ids: Iterable[str]) -> str:
    """These pieces as SVG, with those that they use."""
    pieces, wanted, found = _pieces(game), list(ids), {}
    while wanted:
        name = wanted.pop()
        if name not in found:
            found[name] = pieces[name]
            wanted += [other for other in _REFERENCE.findall(pieces[name]) if other in pieces]
    return "".join(found[name] for name in sorted(found))
