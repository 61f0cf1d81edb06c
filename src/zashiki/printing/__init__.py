"""Print-and-play: any pack as a vector PDF. Importing this without the `print` extra says how to install it."""

from importlib.util import find_spec

if not all(map(find_spec, ("reportlab", "fontTools", "fontpkg_noto_serif", "pylopdf_fonts_jp"))):
    raise ImportError("Printing needs its extra. In Zashiki's folder, run: pip install '.[print]'")

from zashiki.printing.document import font_warning, make_pdf

__all__ = ["font_warning", "make_pdf"]
