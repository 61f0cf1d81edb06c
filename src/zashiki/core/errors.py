"""The errors that bad input raises."""


class IllegalMove(ValueError):
    """A move or an undo that the rules refuse. The game is unchanged."""


class NotationError(IllegalMove):
    """Text that is no move of this game at all."""


class PackError(ValueError):
    """A pack that cannot be played, with one problem a line."""


class RecordError(ValueError):
    """A record that cannot be replayed, with one problem a line."""
