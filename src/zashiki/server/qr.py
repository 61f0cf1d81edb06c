"""A QR code for a terminal."""

import segno

_BORDER = 2
_BLACK_ON_WHITE, _PLAIN = "\x1b[30;107m", "\x1b[0m"


def drawn(text: str) -> str:
    """Two rows of squares to a line of text. It is always black on white, which every camera can read."""
    squares = [list(row) for row in segno.make_qr(text).matrix_iter(border=_BORDER)]
    squares.append(squares[-1])
    lines = (
        "".join(" ▀▄█"[upper + 2 * lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(squares[::2], squares[1::2], strict=True)
    )
    return "\n".join(f"{_BLACK_ON_WHITE}{line}{_PLAIN}" for line in lines)
