"""The learned chance of winning a game of two to four, just after a seat's own placement. Compiled.

It follows the rule for the winner. From the highest card in play down, the network gives the chance that this card is
kept and complete, given that no higher one is. Last comes the chance of having the highest card, given that none is.
Each of these questions is a *key*, which packs one value for each of the FIELDS.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, highest, lowest
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import ALL_CARDS, TableState
from zashiki.games.ukiyo.rules.tableau import SQUARE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import SPOTS, fix_frame, frame_count, middle_frame
from zashiki.games.ukiyo.strategy.learned.network import SURE, Network, chance_of
from zashiki.games.ukiyo.strategy.learned.outlooks import GRID, GridOutlook, Outlook, band, outlook_of

FIELDS: Final = {
    "blocks": 3,
    "breaks": 3,
    "finishing": 3,
    "next_ways": 3,
    "ways": 3,
    "second": 4,
    "distance": 5,
    "shared_blocks": 3,
    "opposing_threats": 2,
    "cards_to_fill": 3,
    "floating": 1,
    "kind": 3,
    "usual_distance": 3,
    "supply": 3,
    "unseen_above": 3,
    "own_above": 1,
    "locked": 2,
    "own_grid": 1,
    "first_to_complete": 1,
    "stage": 6,
    "lock_in": 1,
}
"""Widths in bits, from the lowest up. Above them is the role, which has features of its own for every field."""
UNSEEN: Final[i64] = 1
OWN: Final[i64] = 2
HIGHEST: Final[i64] = 3

_WIDTHS: Final = vec[i64](list(FIELDS.values()))
SHIFTS: Final = {name: sum(list(FIELDS.values())[:index]) for index, name in enumerate([*FIELDS, "role"])}
_SHARED_BLOCKS: Final[i64] = SHIFTS["shared_blocks"]
_OPPOSING_THREATS: Final[i64] = SHIFTS["opposing_threats"]
_CARDS_TO_FILL: Final[i64] = SHIFTS["cards_to_fill"]
_FLOATING: Final[i64] = SHIFTS["floating"]
_KIND: Final[i64] = SHIFTS["kind"]
_SUPPLY: Final[i64] = SHIFTS["supply"]
_OWN_GRID: Final[i64] = SHIFTS["own_grid"]
_STAGE: Final[i64] = SHIFTS["stage"]
"""All from here up chooses the network's head."""
_ROLE: Final[i64] = SHIFTS["role"]
_FEATURES: Final[i64] = sum([1 << width for width in FIELDS.values()])
_REMEMBERED: Final = 16381
_NEGLIGIBLE: Final = SURE // 200
_SAMPLES: Final = 12


@final
class TableValue:
    def __init__(self, evaluator: Evaluator, network: Network) -> None:
        self.evaluator = evaluator
        self.network = network
        self.steps: i64 = 0
        """Work done, in halves of a budget's step."""
        self._outlooks = vec[Outlook]([outlook_of(goal, evaluator.spots) for goal in evaluator.goals])
        self._grid = GridOutlook(evaluator.spots)
        self._grid_cards: i64 = 0
        self._natures = vec[i64]([0] * 17)
        """By card, the fields that never change."""
        self._keys = vec[i64]([0] * (17 * 17))
        """By card placed and then card judged, or 0 for HIGHEST: the fields that the spot does not change."""
        self._asked = vec[i64]([0] * 17)
        self._known = vec[i64]([0] * (2 * _REMEMBERED))
        self._features = vec[i64]([0] * len(_WIDTHS))
        self._after = Tableau()
        self._tableau = Tableau()
        self._hand: i64 = 0
        self._unseen: i64 = 0
        self._turns: i64 = 0
        self._rival_turns: i64 = 0
        self._describe_tasks()

    def _describe_tasks(self) -> None:
        """How far a task usually is, on random tableaux, tells the network how hard it is."""
        rng = Rng(0)
        totals = vec[i64]([0] * 17)
        for _ in range(_SAMPLES):
            for _card in range(8):
                self.evaluator.spots.lay(self._after, 1 + rng.below(16), rng.below(SPOTS), self._after)
            fix_frame(self._after, 0)
            for card in range(i64(1), 17):
                totals[card] += self.evaluator.goal(card).distance(self._after)
        for card in range(i64(1), 17):
            kind = self._outlooks[card - 1].kind
            self._natures[card] = (band(totals[card] // _SAMPLES) << 3 | kind) << _KIND
            if kind == GRID:
                self._grid_cards |= bit(card)

    def set_mover(self, state: TableState) -> None:
        """Takes the viewpoint of the seat to move, before the tie-break. Rivals' hands are not read."""
        seat = state.turn
        self._tableau.become(state.tableau)
        self._hand = state.hands[seat]
        self._unseen = ALL_CARDS & ~state.played & ~self._hand
        later_seats = (state.first - 1 - seat) % state.players
        self._turns = count(self._hand) - 2
        self._rival_turns = self._turns + i64(later_seats > 0)
        stage = 12 * (state.players - 2) + self._turns * state.players + later_seats
        common = ((i64(state.lock_in) << 6 | stage) << 2 | i64(state.components.first_to_complete) << 1) << _OWN_GRID
        self.steps += count(self._hand)
        cards = self._hand
        while cards:
            self._prepare(state, lowest(cards), common)
            cards &= cards - 1

    def _prepare(self, state: TableState, placed: i64, common: i64) -> None:
        kept = self._hand & ~bit(placed)
        common |= i64(kept & self._grid_cards != 0) << _OWN_GRID
        cards = kept | self._unseen
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            locked: i64 = 0
            if state.lock_in and not has(kept, card):
                for seat in range(state.players):
                    locked += i64(has(state.locked(seat), card))
            finishers = self._finishers(card, kept)
            supply = 2 * self.evaluator.spots.supply(finishers, self._outlooks[card - 1].symbols) // count(finishers)
            fields = (locked << 1 | i64(kept >> card > 1)) << 6 | self._above(card) << 3 | min(supply, 7)
            role = OWN if has(kept, card) else UNSEEN
            self._keys[17 * placed + card] = role << _ROLE | common | fields << _SUPPLY | self._natures[card]
        top = highest(kept)
        second = self._above(highest(kept & ~bit(top) or kept))
        fields = self._above(top) << 3 | second  # It has no supply, so that field is about the second card.
        self._keys[17 * placed] = HIGHEST << _ROLE | common | fields << _SUPPLY

    def _above(self, card: i64) -> i64:
        return min(count(self._unseen >> (card + 1)), 7)

    def _finishers(self, card: i64, kept: i64) -> i64:
        """The cards that its holder may yet lay. With no turn left, that is the card itself, in the tie-break."""
        if has(kept, card):
            return kept & ~bit(card) or kept
        return self._unseen & ~bit(card) if self._rival_turns else bit(card)

    def after(self, move: i64, floor: i64 = -1) -> i64:
        """The chance after the move, out of SURE. It stops early with `floor` once it cannot be more than that."""
        return self._judge(move, floor, _NEGLIGIBLE)

    def keys(self, move: i64) -> list[int]:
        """For training: every key that the move raises, by card, and at 0 that of HIGHEST."""
        self._asked = vec[i64]([0] * 17)
        self._judge(move, -1, -1)
        return list(self._asked)

    def _judge(self, move: i64, floor: i64, negligible: i64) -> i64:
        tableau = self._after
        tableau.become(self._tableau)
        self.evaluator.components.lay(tableau, move)
        board = i64(frame_count(tableau) > 1) << _FLOATING
        fix_frame(tableau, middle_frame(tableau))
        kept = self._hand & ~bit(card_of(move))
        if (kept | self._unseen) & self._grid_cards:
            board |= (1 + self._grid.cards_needed(SQUARE & ~tableau.covered())) << _CARDS_TO_FILL
        first_key = 17 * card_of(move)
        is_highest = self._chance(0, self._keys[first_key] | board)
        won: i64 = 0
        undecided: i64 = SURE
        own_blocks: i64 = -1
        rival_blocks: i64 = -1
        own_threats: i64 = 0
        rival_threats: i64 = 0
        own_left = kept
        card: i64 = 17
        while card > 1:
            card -= 1
            if not has(kept | self._unseen, card):
                continue
            most = undecided if own_left else undecided * is_highest >> 16
            if won + most <= floor:
                return floor
            if most <= negligible:
                return won + (most >> 1)
            outlook = self._outlooks[card - 1]
            key = self._keys[first_key + card] | board
            finishers = self._finishers(card, kept)
            if has(kept, card):
                key |= outlook.measure(tableau, finishers, self._turns)
                share = undecided * self._chance(card, key | _context(own_blocks, outlook.blocks, rival_threats)) >> 16
                own_blocks &= outlook.blocks
                own_threats += i64(outlook.blocks >= 0)
                own_left &= ~bit(card)
                won += share
            else:
                key |= outlook.measure(tableau, finishers, self._rival_turns)
                share = undecided * self._chance(card, key | _context(rival_blocks, outlook.blocks, own_threats)) >> 16
                rival_blocks &= outlook.blocks
                rival_threats += i64(outlook.blocks >= 0)
            undecided -= share
            self.steps += outlook.steps
        return won + (undecided * is_highest >> 16)

    def _chance(self, card: i64, key: i64) -> i64:
        self._asked[card] = key
        at = 2 * (key % _REMEMBERED)
        if self._known[at] != key:
            first = ((key >> _ROLE) - 1) * _FEATURES
            rest = key
            index: i64 = 0
            for width in _WIDTHS:
                self._features[index] = first + (rest & (bit(width) - 1))
                first += bit(width)
                rest >>= width
                index += 1
            self._known[at] = key
            self._known[at + 1] = chance_of(self.network.log_odds(self._features, index, (key >> _STAGE) - 128))
        return self._known[at + 1]


def _context(higher: i64, blocks: i64, opposing: i64) -> i64:
    """The fields about higher cards: the blocks that stop this threat and also the same side's `higher` ones, if there
    are both, and how many threats the other side has."""
    shared: i64 = 7
    if higher >= 0 and blocks >= 0:
        shared = band(count(higher & blocks))
    return shared << _SHARED_BLOCKS | min(opposing, 3) << _OPPOSING_THREATS
