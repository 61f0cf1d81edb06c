"""A moment's lines, played out by the rules in a redeal, so that they show no illegal position and no real secret."""

from contextlib import suppress

from zashiki.core.errors import IllegalMove
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.search.coaching import Line, Moment

_REDEALS = 8


def played_out(moment: Moment, view: View) -> list[Game]:
    """The game at the end of the line played, then of the other line, if any. `view` is the seat's at the moment."""
    assert view.seat is not None
    pairs = (moment.played_line, moment.played), (moment.other_line, moment.better)
    lines = (line or Line(tuple((view.seat, move) for move in moves)) for line, moves in pairs)
    return [_furthest(line, view) for line in lines if line.moves]


def _furthest(line: Line, view: View) -> Game:
    """The line, as far as it is legal in the first redeal that takes it furthest."""
    if line.redeal and line.redeal.view(view.seat).history == view.history:
        return _played(line, line.redeal.copy())
    tries = []
    for seed in range(_REDEALS):
        tries.append(_played(line, view.redeal(seed)))
        if len(tries[-1].moves) == len(view.history) - 1 + len(line.moves):
            break
    return max(tries, key=lambda game: len(game.moves))


def _played(line: Line, game: Game) -> Game:
    with suppress(IllegalMove):
        for seat, move in line.moves:
            game.play(seat, move)
    return game
