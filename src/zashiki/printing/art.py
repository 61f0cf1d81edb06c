"""Turns the symbols in art/*.svg into PDF drawing operators. It supports only the SVG features that they use."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from zashiki.printing.colours import WHITE, channels, mix
from zashiki.printing.geometry import Box, Point

_Paint = dict[str, str]
_DEFAULTS = {
    "fill": "#000000",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "opacity": "1",
    "fill-opacity": "1",
}
_CAPS_AND_JOINS = {"butt": 0, "miter": 0, "round": 1, "square": 2, "bevel": 2}
_PALENESS = 0.45
"""How much white is mixed into the art when saving ink."""
_GRADIENT_BANDS = 60


@cache
def _elements() -> dict[str, Element]:
    sheets = (file for file in (files("zashiki") / "art").iterdir() if file.name.endswith(".svg"))
    elements = (element for sheet in sheets for element in fromstring(sheet.read_bytes()).iter())
    return {element.attrib["id"]: element for element in elements if "id" in element.attrib}


def exists(name: str) -> bool:
    return name in _elements()


def view_box(name: str) -> Box:
    return Box(*map(float, _elements()[name].attrib["viewBox"].split()))


def placement(name: str, box: Box) -> Transform:
    """The transform from a symbol's own units to `box`, following its preserveAspectRatio."""
    view, rule = view_box(name), _elements()[name].get("preserveAspectRatio", "meet")
    x, y = box.width / view.width, box.height / view.height
    if rule != "none":
        x = y = max(x, y) if "slice" in rule else min(x, y)
    return Transform().translate(*box.centre).scale(x, y).translate(-view.centre[0], -view.centre[1])


def clip(box: Box) -> str:
    return f"{_numbers(*box)} re W n"


@lru_cache(maxsize=512)
def operators(name: str, colour: str, pale: bool) -> str:
    """The PDF operators that draw a symbol or group, in its own units. `/A50 gs` sets an opacity of 50%."""
    paint = {**_DEFAULTS, "color": colour, "pale": "yes" if pale else ""}
    return "\n".join(_draw(_elements()[name], paint))


@lru_cache(maxsize=512)
def opacities(drawn: str) -> list[str]:
    """The opacities, in percent, that the operators `drawn` set."""
    return re.findall(r"/A(\d+) gs", drawn)


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)


def _frame(element: Element) -> Box:
    return Box(*(float(element.get(key, 0)) for key in Box._fields))


def _transform(text: str) -> Transform:
    matrix = Transform()
    for kind, arguments in re.findall(r"(\w+)\(([^)]*)\)", text):
        first, *rest = map(float, re.findall(r"-?[\d.]+", arguments))
        if kind == "rotate":
            x, y = rest or (0, 0)
            matrix = matrix.translate(x, y).rotate(math.radians(first)).translate(-x, -y)
        else:
            matrix = {"translate": matrix.translate, "scale": matrix.scale}[kind](first, *rest)
    return matrix


def _draw(element: Element, inherited: _Paint) -> Iterator[str]:
    themed = dict(re.findall(r"([\w-]+):\s*var\([^,]+,\s*([^)]+)\)", element.get("style", "")))
    paint = inherited | {key: value for key, value in (element.attrib | themed).items() if key in inherited}
    tag = element.tag.rpartition("}")[2]
    yield "q"
    if "transform" in element.attrib:
        yield f"{_numbers(*_transform(element.attrib['transform']))} cm"
    if tag == "use":
        yield from _use(element, paint)
    elif tag in ("g", "symbol", "svg"):
        if tag == "svg":
            yield clip(_frame(element))
        for child in element:
            yield from _draw(child, paint)
    elif paint["fill"].startswith("url(#"):
        yield from _gradient(_elements()[paint["fill"][5:-1]], _frame(element))
    else:
        yield from _shape(element, paint)
    yield "Q"


def _use(element: Element, paint: _Paint) -> Iterator[str]:
    name, box = element.attrib["href"][1:], _frame(element)
    target = _elements()[name]
    if "viewBox" in target.attrib:
        if target.get("overflow") != "visible":
            yield clip(box)
        yield f"{_numbers(*placement(name, box))} cm"
    else:
        yield f"1 0 0 1 {_numbers(box.x, box.y)} cm"
    yield from _draw(target, paint)


def _gradient(gradient: Element, box: Box) -> Iterator[str]:
    """A vertical gradient, approximated by bands of flat colour."""
    stops = [(float(stop.get("offset", 0)), stop.attrib["stop-color"]) for stop in gradient]
    for (start, upper), (end, lower) in pairwise(stops):
        for band in range(_GRADIENT_BANDS):
            y = box.height * (start + (end - start) * band / _GRADIENT_BANDS)
            rest = box.part(0, y, box.width, box.height - y)
            yield f"{_numbers(*channels(mix(upper, lower, band / _GRADIENT_BANDS)))} rg {_numbers(*rest)} re f"


def _shape(element: Element, paint: _Paint) -> Iterator[str]:
    fill, stroke = (paint["color"] if paint[key] == "currentColor" else paint[key] for key in ("fill", "stroke"))
    if (opacity := float(paint["opacity"]) * float(paint["fill-opacity"])) < 1:
        yield f"/A{round(100 * opacity)} gs"
    if fill != "none":
        # Only outlined shapes are made pale, since the others would hardly show.
        yield f"{_numbers(*channels(mix(fill, WHITE, _PALENESS) if paint['pale'] and stroke != 'none' else fill))} rg"
    if stroke != "none":
        cap, join = _CAPS_AND_JOINS[paint["stroke-linecap"]], _CAPS_AND_JOINS[paint["stroke-linejoin"]]
        yield f"{_numbers(*channels(stroke))} RG {paint['stroke-width']} w {cap} J {join} j"
    yield _path(element)
    yield ("n" if stroke == "none" else "S") if fill == "none" else ("f" if stroke == "none" else "B")


@cache
def _path(element: Element) -> str:
    builder, pen = PathBuilder(), _Operators()
    shape = {"cx": "0", "cy": "0"} | {key: value for key, value in element.attrib.items() if key != "transform"}
    if not builder.add_path_from_element(Element(element.tag, shape)):
        raise NotImplementedError(f"the art uses {element.tag}, which cannot be printed")
    parse_path(builder.paths[0], pen)
    return " ".join(pen.steps)


class _Operators(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.steps.append(f"{_numbers(*point)} m")

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.steps.append(f"{_numbers(*point)} l")

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.steps.append(f"{_numbers(*first, *second, *end)} c")

    def _closePath(self) -> None:  # noqa: N802
        self.steps.append("h")
