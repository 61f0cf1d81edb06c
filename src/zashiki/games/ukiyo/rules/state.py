"""The rules of Ukiyo. Compiled. A set of cards has bit `number` for each."""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest, members, nth
from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY, State
from zashiki.games.ukiyo.rules.moves import PASS, card_of, placement, turns_of, with_card, x_of, y_of
from zashiki.games.ukiyo.rules.tableau import Picture, Tableau
from zashiki.games.ukiyo.rules.tasks import Task

ALL_CARDS: Final = 0x1FFFE

PLAY: Final = 0
TIEBREAK: Final = 1
OVER: Final = 2

LOCK_IN_BONUS: Final = 2
"""Without it, the last of two experts still wins three games in five under the house rule."""

_USUAL_COST: Final = 40
"""Of one task. Every task of the standard pack costs less than twice this."""


@final
class Components:
    """A pack, made ready for play. Lists are in card order, from card 1."""

    def __init__(self, faces: list[Picture], tasks: list[Task], must_touch: bool, first_to_complete: bool) -> None:
        self.faces = vec[Picture]()
        for face in faces:
            for _ in range(4):
                self.faces = append(self.faces, face)
                face = face.turned()
        self.tasks = vec[Task](tasks)
        self.must_touch = must_touch
        self.first_to_complete = first_to_complete

    def face(self, card: i64, turns: i64) -> Picture:
        return self.faces[4 * (card - 1) + turns]

    def task(self, card: i64) -> Task:
        return self.tasks[card - 1]

    def slowdown(self, cards: i64) -> i64:
        """How many times longer than usual these cards' tasks take to judge. Searches divide their effort by it."""
        cost: i64 = 0
        for card in members(cards):
            cost += self.task(card).cost()
        return max(cost // (_USUAL_COST * count(cards)), 1)

    def holding(self, cards: i64, tableau: Tableau) -> i64:
        """The subset of `cards` whose tasks hold."""
        holding: i64 = 0
        while cards:
            if self.task(lowest(cards)).holds(tableau):
                holding |= cards & -cards
            cards &= cards - 1
        return holding

    def lay(self, tableau: Tableau, move: i64) -> None:
        tableau.place(self.face(card_of(move), turns_of(move)), x_of(move), y_of(move))

    def after(self, tableau: Tableau, move: i64) -> Tableau:
        """A copy of the tableau with the move made."""
        after = tableau.copy()
        if move != PASS:
            self.lay(after, move)
        return after

    def placements(self, tableau: Tableau, cards: i64) -> vec[i64]:
        """Every way to lay one of the cards."""
        ways = self._ways(tableau)
        moves = vec[i64]([0] * (len(ways) * count(cards)))  # Filling a vec is several times faster than appending.
        at: i64 = 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            for way in ways:
                moves[at] = with_card(way, card)
                at += 1
        return moves

    def _ways(self, tableau: Tableau) -> vec[i64]:
        """The legal placements of card 0. They are the same for every card."""
        if tableau.width == 0:
            return vec[i64]([placement(0, 0, 0, turns) for turns in range(4)])
        ways = vec[i64]([0] * (2 * (tableau.room_for(self.faces[0]) + tableau.room_for(self.faces[1]))))
        found: i64 = 0
        for turns in range(4):
            face = self.faces[turns]
            for y in range(tableau.first_y(), tableau.first_y() + tableau.rows_for(face)):
                for x in range(tableau.first_x(), tableau.first_x() + tableau.columns_for(face)):
                    if not self.must_touch or tableau.touches(face, x, y):
                        ways[found] = placement(0, x, y, turns)
                        found += 1
        return ways if found == len(ways) else ways[:found]

    def random_placement(self, tableau: Tableau, card: i64, rng: Rng, may_pass: bool = False) -> i64:
        """Draws uniformly from `placements`, and PASS if `may_pass`, without listing them."""
        if tableau.width == 0:
            return placement(card, 0, 0, rng.below(4))
        across = 2 * tableau.room_for(self.faces[0])
        ways = across + 2 * tableau.room_for(self.faces[1])
        while True:
            way = rng.below(ways + i64(may_pass))
            if way == ways:
                return PASS
            turns = 2 * (way & 1) + i64(way >= across)
            face = self.faces[turns]
            x = tableau.first_x() + rng.also_below(tableau.columns_for(face))
            y = tableau.first_y() + rng.also_below(tableau.rows_for(face))
            if not self.must_touch or tableau.touches(face, x, y):
                return placement(card, x, y, turns)


class UkiyoState(State):
    """What solo and table games share."""

    def __init__(self, players: i64, components: Components, tableau: Tableau) -> None:
        super().__init__(players)
        self.components = components
        self.tableau = tableau
        self.played: i64 = 0
        self.phase: i64 = PLAY
        self.turn: i64 = 0

    def stage(self) -> i64:
        return self.phase

    def mover(self) -> i64:
        if self.phase == OVER:
            return NOBODY
        return self.turn

    def may_move(self, seat: i64) -> bool:
        return seat == self.mover()

    def lay(self, move: i64) -> None:
        self.components.lay(self.tableau, move)
        self.played |= bit(card_of(move))

    @abstractmethod
    def hand(self, seat: i64) -> i64:
        """The cards that the seat could still place. A seat of NOBODY is a spectator."""

    @abstractmethod
    def shown(self) -> i64:
        """The cards that lie face up as tasks."""

    def slowdown(self) -> i64:
        return self.components.slowdown(ALL_CARDS)

    def unseen(self, seat: i64) -> i64:
        return ALL_CARDS & ~(self.played | self.hand(seat) | self.shown())


@final
class SoloState(UkiyoState):
    def __init__(self, components: Components, tableau: Tableau, tasks: i64, deck: vec[i64]) -> None:
        super().__init__(1, components, tableau)
        self.tasks = tasks
        self.deck = deck
        """In drawing order. Copies share it, so it is replaced and never changed."""
        self.placed: i64 = 0

    def copy(self) -> "SoloState":
        other = SoloState(self.components, self.tableau.copy(), self.tasks, self.deck)
        other.played = self.played
        other.phase = self.phase
        other.placed = self.placed
        return other

    def turned_up(self) -> i64:
        """The card to place. The game must not be over."""
        return self.deck[self.placed]

    def hand(self, seat: i64) -> i64:
        return bit(self.turned_up()) if self.phase == PLAY else i64(0)

    def shown(self) -> i64:
        return self.tasks

    def slowdown(self) -> i64:
        return self.components.slowdown(self.tasks)

    def moves(self, seat: i64) -> vec[i64]:
        if not self.may_move(seat):
            return vec[i64]()
        return self.components.placements(self.tableau, bit(self.turned_up()))

    def random_move(self, seat: i64, rng: Rng) -> i64:
        return self.components.random_placement(self.tableau, self.turned_up(), rng)

    def apply(self, seat: i64, move: i64) -> None:
        self.lay(move)
        self.placed += 1
        if self.placed == len(self.deck):
            self.phase = OVER

    def reshuffle(self, seat: i64, rng: Rng) -> None:
        self.deck = self.deck[:]
        rng.shuffle(self.deck, self.placed + 1)

    def score(self, seat: i64) -> i64:
        return count(self.components.holding(self.tasks, self.tableau))

    def winners(self) -> i64:
        return 1 if self.components.holding(self.tasks, self.tableau) == self.tasks else 0


@final
class TableState(UkiyoState):
    """Two to four players."""

    def __init__(
        self, components: Components, tableau: Tableau, first: i64, hands: vec[i64], lock_in: bool = False
    ) -> None:
        super().__init__(len(hands), components, tableau)
        self.first = first
        self.turn = first
        self.hands = hands
        """By seat. A last card stays here even when the tie-break lays it, since it is still the seat's task."""
        self.winner: i64 = NOBODY
        self.lock_in = lock_in
        """Our house rule: a task that holds after its seat's final placement stays complete, and scores a bonus."""
        self._locked: i64 = 0
        """`locked`, in 16 bits for each place in the turn order."""

    def copy(self) -> "TableState":
        other = TableState(self.components, self.tableau.copy(), self.first, self.hands[:], self.lock_in)
        other.played = self.played
        other.phase = self.phase
        other.turn = self.turn
        other.winner = self.winner
        other._locked = self._locked
        return other

    def moves(self, seat: i64) -> vec[i64]:
        if not self.may_move(seat):
            return vec[i64]()
        moves = self.components.placements(self.tableau, self.hands[seat])
        return append(moves, PASS) if self.phase == TIEBREAK else moves

    def random_move(self, seat: i64, rng: Rng) -> i64:
        hand = self.hands[seat]
        card = nth(hand, rng.below(count(hand)))
        return self.components.random_placement(self.tableau, card, rng, self.phase == TIEBREAK)

    def apply(self, seat: i64, move: i64) -> None:
        if move != PASS:
            self.lay(move)
        if self.phase == TIEBREAK:
            self._end_tiebreak_turn(seat)
            return
        self.hands[seat] &= ~bit(card_of(move))
        following = seat + 1 if seat + 1 < self.players else i64(0)
        hand = self.hands[following]
        if hand & (hand - 1):
            self.turn = following
            if self.lock_in and count(self.hands[seat]) == 1:
                holding = self.components.holding(ALL_CARDS & ~self.played, self.tableau)
                self._locked |= (holding >> 1) << (16 * self._place(seat))
        elif self.complete():
            self._end(self._leader())
        else:
            self.phase = TIEBREAK  # The seat that played last goes first.

    def _end_tiebreak_turn(self, seat: i64) -> None:
        if self.components.first_to_complete and self.score(seat):
            self._end(seat)
        elif seat == self.first:
            self._end(self._leader())
        else:
            self.turn = seat - 1 if seat else self.players - 1

    def _end(self, winner: i64) -> None:
        self.winner = winner
        self.phase = OVER

    def _leader(self) -> i64:
        """The seat with the highest score, then with a task that is locked in, then with the highest last card."""
        leader: i64 = 0
        best: i64 = 0
        for seat in range(self.players):
            card = lowest(self.hands[seat])
            rank = 64 * self.score(seat) + 32 * i64(has(self.locked(seat), card)) + card
            if rank > best:
                leader = seat
                best = rank
        return leader

    def _place(self, seat: i64) -> i64:
        return (seat - self.first + self.players) % self.players

    def locked(self, seat: i64) -> i64:
        """The cards that the seat has locked in, if it kept one of them. Anyone can work this out.

        It is empty for the seat that plays last, after which no card can break a task before it is judged.
        """
        return ((self._locked >> (16 * self._place(seat))) & 0xFFFF) << 1

    def complete(self) -> i64:
        """The last cards whose tasks hold or are locked in."""
        cards = self.components.holding(self.in_hand(), self.tableau)
        if self._locked:
            for seat in range(self.players):
                cards |= self.hands[seat] & self.locked(seat)
        return cards

    def hand(self, seat: i64) -> i64:
        return i64(0) if seat == NOBODY else self.hands[seat] & ~self.played

    def shown(self) -> i64:
        return i64(0) if self.phase == PLAY else self.in_hand()

    def in_hand(self) -> i64:
        cards: i64 = 0
        for hand in self.hands:
            cards |= hand
        return cards

    def reshuffle(self, seat: i64, rng: Rng) -> None:
        if self.phase != PLAY:
            return
        unseen = ALL_CARDS & ~self.played & ~self.hands[seat]
        for rival in range(self.players):
            if rival != seat:
                hand: i64 = 0
                for _dealt in range(count(self.hands[rival])):
                    card = bit(nth(unseen, rng.below(count(unseen))))
                    hand |= card
                    unseen &= ~card
                self.hands[rival] = hand

    def score(self, seat: i64) -> i64:
        card = lowest(self.hands[seat])
        if has(self.locked(seat), card):
            return card + LOCK_IN_BONUS
        return card if self.components.task(card).holds(self.tableau) else i64(0)

    def winners(self) -> i64:
        return bit(self.winner)


# These two take lists, because mypyc leaks a vec that interpreted code passes to it.
def start_solo(components: Components, tasks: i64, deck: list[int]) -> SoloState:
    return SoloState(components, Tableau(), tasks, vec[i64](deck))


def start_table(components: Components, first: i64, hands: list[int], lock_in: bool = False) -> TableState:
    return TableState(components, Tableau(), first, vec[i64](hands), lock_in)
