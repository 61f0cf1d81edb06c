"""Bots as a user would write them, to be named as `tests.support.own_bots:Flat`."""

from typing import ClassVar


class Flat:
    """Plays the legal move at `width`, or the last."""

    def __init__(self, width=0, style=None):
        self.width = width

    def choose(self, view):
        return view.legal_moves[min(self.width, len(view.legal_moves) - 1)]


class Spy(Flat):
    seeds: ClassVar = []

    def __init__(self, seed):
        super().__init__()
        self.seeds.append(seed)


class Faulty:
    def __init__(self, move=None):
        self.move = move

    def choose(self, view):
        if self.move is None:
            raise SystemExit("no idea")
        return self.move
