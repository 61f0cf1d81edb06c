"""The colours of the web page's light theme."""

PAPER = "#f8f0dc"
RAISED = "#fffaec"
WHITE = "#ffffff"
INK = "#26211c"
SOFT = "#5c5244"
LINE = "#b5a580"
INDIGO = "#24456e"
VERMILION = "#ab3319"
MOSS = "#3f6030"
GOLD = "#8a6410"
PLUM = "#77508c"


def channels(colour: str) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def mix(colour: str, other: str, share: float) -> str:
    """Blends from `colour`, at a share of 0, to `other`, at 1."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (start + (end - start) * share)) for start, end in pairs).hex()
