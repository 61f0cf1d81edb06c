"""Noto Serif and the Japanese Noto fonts, cut down to one document's characters.

ReportLab reads neither variable nor PostScript outlines and has no fallback, so the glyphs are gathered into one plain
TrueType font for each weight.
"""

import io
import string
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "NotoSerif-Regular", "NotoSerif-Bold"
MISSING = "□"

_WEIGHTS = {REGULAR: 400, BOLD: 700}
_LATIN = ("fontpkg_noto_serif", "files/NotoSerif[wdth,wght].ttf")
_JAPANESE = ("pylopdf_fonts_jp", "NotoSerifJP-Regular.otf")
_JAPANESE_SANS = ("pylopdf_fonts_jp", "NotoSansJP-Regular.otf")
_EM = 1000
_OWN_CHARACTERS = f"{string.ascii_letters}{string.digits}{string.punctuation} ō×·–“”’…{MISSING}"
_lock = threading.RLock()  # ReportLab's list of fonts is global, and fontTools reads its files lazily.


@cache
def _source(package: str, file: str) -> tuple[Any, dict[int, str]]:
    """A font, and the name of its glyph for each character."""
    font = ttLib.TTFont(io.BytesIO((files(package) / file).read_bytes()), lazy=True)
    return font, font.getBestCmap()


def _find(character: str, weight: int = 400) -> tuple[Any, str] | None:
    """The first font that has the character, and its glyph's name. Later fonts are opened only if needed."""
    # The Japanese fonts have one weight each, and there a sans serif is the usual companion to bold.
    for place in (_LATIN, _JAPANESE) if weight == 400 else (_LATIN, _JAPANESE_SANS, _JAPANESE):
        font, names = _source(*place)
        if ord(character) in names:
            return font, names[ord(character)]
    return None


def _visible(text: str) -> str:
    """The text with accents composed, all spaces plain, and invisible formatting characters removed."""
    joined = unicodedata.normalize("NFC", text)
    kept = (c for c in joined if unicodedata.category(c) != "Cf" and "VARIATION SEL" not in unicodedata.name(c, ""))
    return "".join(" " if character.isspace() else character for character in kept)


@lru_cache(maxsize=1024)
def printable(text: str) -> str:
    """The text as it will print."""
    return text if text.isascii() else "".join(c if _find(c) else MISSING for c in _visible(text))


def missing(text: str) -> list[str]:
    """The characters that no font has."""
    with _lock:
        return sorted(character for character in set(_visible(text)) if not _find(character))


@cache
def _glyph_set(font: Any, weight: int) -> Any:
    return font.getGlyphSet(location={"wght": weight} if "fvar" in font and weight != 400 else None)


@lru_cache(maxsize=4096)
def _glyph(character: str, weight: int) -> tuple[Any, int]:
    """A character's TrueType outline and advance width."""
    found = _find(character, weight)
    assert found
    font, name = found
    glyphs = _glyph_set(font, weight)
    source, outline, pen = glyphs[name], DecomposingRecordingPen(glyphs), TTGlyphPen(None)
    source.draw(outline)
    outline.replay(Cu2QuPen(pen, max_err=1, reverse_direction="CFF " in font))
    return pen.glyph(), round(source.width)


def _build(name: str, characters: list[str]) -> TTFont:
    names = {ord(character): f"u{ord(character):05X}" for character in characters}
    glyphs = {".notdef": _glyph(MISSING, 400)} | {names[ord(c)]: _glyph(c, _WEIGHTS[name]) for c in characters}
    builder = FontBuilder(_EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({key: outline for key, (outline, _) in glyphs.items()})
    builder.setupHorizontalMetrics({key: (advance, outline.xMin) for key, (outline, advance) in glyphs.items()})
    builder.setupHorizontalHeader(ascent=880, descent=-240)
    builder.setupNameTable({"familyName": "Noto Serif", "styleName": name.partition("-")[2], "psName": name})
    builder.setupOS2(sTypoAscender=880, sTypoDescender=-240, sCapHeight=714, usWeightClass=_WEIGHTS[name], fsType=0)
    builder.setupPost()
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)  # So that a pack always gives the same file.
    builder.font.recalcTimestamp = False
    saved = io.BytesIO()
    builder.save(saved)
    return TTFont(name, io.BytesIO(saved.getvalue()))


@contextmanager
def loaded(text: str) -> Iterator[None]:
    """Makes REGULAR and BOLD usable for `text`, in either letter case, and for the fixed wording."""
    with _lock:
        characters = sorted(set(printable(_OWN_CHARACTERS + text + text.upper())))
        fonts = [_build(name, characters) for name in _WEIGHTS]
        for font in fonts:
            pdfmetrics.registerFont(font)
        try:
            yield
        finally:
            for font in fonts:
                font.unregister()
