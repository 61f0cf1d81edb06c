"""Numbers the 80 spots where a card can lie once the 6×6 square is fixed. Compiled.

A *frame* is one place where the floating square could end up, and a *framed* tableau has had its square fixed there.
A *footprint* is the six cells that a card covers. Spots `n` and `n + 40` share footprint `n` and differ by a half turn,
so a set of spots is a pair of 40-bit sets, called `upright` and `turned`.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest
from zashiki.games.ukiyo.rules.moves import placement, turns_of, x_of, y_of
from zashiki.games.ukiyo.rules.state import Components
from zashiki.games.ukiyo.rules.tableau import SIZE, SQUARE, STRIDE, Tableau

SPOTS: Final = 80
FOOTPRINTS: Final = 40
EVERYWHERE: Final = 0xFFFFFFFFFF
CELLS: Final = 48


def frame_count(tableau: Tableau) -> i64:
    """How many frames fit round the tableau's symbols."""
    return (SIZE + 1 - tableau.width) * (SIZE + 1 - tableau.height) if tableau.width else 1


def middle_frame(tableau: Tableau) -> i64:
    if tableau.width == 0:
        return 0
    return (SIZE - tableau.height) // 2 * (SIZE + 1 - tableau.width) + (SIZE - tableau.width) // 2


def fix_frame(tableau: Tableau, frame: i64) -> None:
    """Widens the tableau's box to one of its frames. No task's verdict changes."""
    across = frame % (SIZE + 1 - tableau.width)
    down = frame // (SIZE + 1 - tableau.width)
    shift = STRIDE * down + across
    tableau.crane <<= shift
    tableau.sakura <<= shift
    tableau.acorn <<= shift
    tableau.butterfly <<= shift
    tableau.left -= across
    tableau.top -= down
    tableau.width = SIZE
    tableau.height = SIZE


def framed(tableau: Tableau, frame: i64) -> Tableau:
    other = tableau.copy()
    fix_frame(other, frame)
    return other


@final
class Spots:
    """What each card shows on each spot, as the rules lay it. Cards count from 1."""

    def __init__(self, components: Components) -> None:
        self.must_touch = components.must_touch
        self.moves = vec[i64]()
        """By spot, for card 1 in a frame whose top left is 0,0."""
        self.cells = vec[i64]()
        self.symbols = vec[i64]([0] * (17 * SPOTS * 4))
        self.stock = vec[i64]([0] * (17 * 4))
        """By card and symbol, how many of that symbol the card has."""
        self.over = vec[i64]([0] * CELLS)
        """By cell, the footprints that cover it."""
        self._putting = vec[i64]([0] * (17 * 4 * CELLS * 2))
        self.surroundings = vec[i64]()
        """By footprint, its own cells and those that touch it at an edge or a corner."""
        for turns in range(4):
            face = components.face(1, turns)
            for y in range(SIZE + 1 - face.height):
                for x in range(SIZE + 1 - face.width):
                    self.moves = append(self.moves, placement(1, x, y, turns))
                    self.cells = append(self.cells, face.cells << (STRIDE * y + x))
        for spot in range(SPOTS):
            for card in range(1, 17):
                self._record(components, card, spot)
        for footprint in range(FOOTPRINTS):
            cells = self.cells[footprint]
            wide = cells | (cells << 1) | (cells >> 1)
            self.surroundings = append(self.surroundings, (wide | (wide << STRIDE) | (wide >> STRIDE)) & SQUARE)
            while cells:
                self.over[lowest(cells)] |= bit(footprint)
                cells &= cells - 1

    def _record(self, components: Components, card: i64, spot: i64) -> None:
        move = self.moves[spot]
        face = components.face(card, turns_of(move))
        for symbol in range(4):
            cells = face.showing(symbol) << (STRIDE * y_of(move) + x_of(move))
            self.symbols[4 * (SPOTS * card + spot) + symbol] = cells
            self.stock[4 * card + symbol] = count(cells)
            while cells:
                index = 2 * (CELLS * (4 * card + symbol) + lowest(cells)) + spot // FOOTPRINTS
                self._putting[index] |= bit(spot % FOOTPRINTS)
                cells &= cells - 1

    def showing(self, card: i64, spot: i64, symbol: i64) -> i64:
        return self.symbols[4 * (SPOTS * card + spot) + symbol]

    def among(self, card: i64, spot: i64, symbols: i64) -> i64:
        """The cells where the card shows any of a set of symbols."""
        first = 4 * (SPOTS * card + spot)
        cells: i64 = 0
        for symbol in range(4):
            cells |= self.symbols[first + symbol] & -(symbols >> symbol & 1)
        return cells

    def putting(self, card: i64, symbol: i64, cell: i64) -> tuple[i64, i64]:
        """The spots from which the card shows that symbol in that cell."""
        index = 2 * (CELLS * (4 * card + symbol) + cell)
        return self._putting[index], self._putting[index + 1]

    def supply(self, cards: i64, symbols: i64) -> i64:
        """How many of the `symbols` are printed on the `cards`. Both are sets."""
        total: i64 = 0
        while cards:
            first = 4 * lowest(cards)
            cards &= cards - 1
            for symbol in range(4):
                total += self.stock[first + symbol] * ((symbols >> symbol) & 1)
        return total

    def covering(self, cells: i64) -> i64:
        """The footprints that cover all of these cells."""
        footprints: i64 = EVERYWHERE
        while cells and footprints:
            footprints &= self.over[lowest(cells)]
            cells &= cells - 1
        return footprints

    def overlapping(self, cells: i64) -> i64:
        """The footprints that cover any of these cells."""
        footprints: i64 = 0
        while cells:
            footprints |= self.over[lowest(cells)]
            cells &= cells - 1
        return footprints

    def touching(self, cells: i64) -> i64:
        footprints: i64 = 0
        for footprint in range(FOOTPRINTS):
            if self.surroundings[footprint] & cells:
                footprints |= bit(footprint)
        return footprints

    def allowed(self, tableau: Tableau) -> i64:
        """The footprints where a card may lie on a framed tableau."""
        return self.touching(tableau.covered()) if self.must_touch and tableau.covered() else EVERYWHERE

    def lay(self, before: Tableau, card: i64, spot: i64, after: Tableau) -> None:
        """Sets the symbols of `after`, which may be `before` itself."""
        kept = ~self.cells[spot]
        index = 4 * (SPOTS * card + spot)
        after.crane = (before.crane & kept) | self.symbols[index]
        after.sakura = (before.sakura & kept) | self.symbols[index + 1]
        after.acorn = (before.acorn & kept) | self.symbols[index + 2]
        after.butterfly = (before.butterfly & kept) | self.symbols[index + 3]

    def move(self, card: i64, spot: i64, left: i64, top: i64) -> i64:
        """The move that lays the card on that spot of a frame whose top left is at `left`, `top`."""
        move = self.moves[spot]
        return placement(card, left + x_of(move), top + y_of(move), turns_of(move))

    def move_on(self, tableau: Tableau, card: i64, spot: i64) -> i64:
        """The move that lays the card on that spot of a framed tableau. A first card goes at 0,0 wherever it lies."""
        if tableau.covered() == 0:
            return placement(card, 0, 0, turns_of(self.moves[spot]))
        return self.move(card, spot, tableau.left, tableau.top)


def first_spot(upright: i64, turned: i64) -> i64:
    """The lowest of a set of spots that is not empty."""
    return lowest(upright) if upright else FOOTPRINTS + lowest(turned)


def other_spots(upright: i64, turned: i64) -> tuple[i64, i64]:
    """A set of spots without its first."""
    return upright & (upright - 1), turned if upright else turned & (turned - 1)
