"""The Edo phase: diplomats and gifts. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, nth
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.moves import DIPLOMAT, GIFT, move
from zashiki.games.ringyo.rules.table import Tabletop

TOP_DIPLOMAT: Final = 6
TOP_DIPLOMAT_RICE: Final = 2


def affordable(diplomats: i64, rice: i64) -> i64:
    return diplomats if rice >= TOP_DIPLOMAT_RICE else diplomats & ~bit(TOP_DIPLOMAT)


def guess_bid(playable: i64, rng: Rng) -> i64:
    """One of the playable diplomats, at random."""
    return nth(playable, rng.below(count(playable)))


def list_diplomats(moves: vec[i64], daimyo: Daimyo) -> vec[i64]:
    for value in range(1, TOP_DIPLOMAT + 1):
        if has(affordable(daimyo.diplomats, daimyo.rice), value):
            moves = append(moves, move(DIPLOMAT, value))
    return moves


def reveal(table: Tabletop) -> None:
    for daimyo in table.seats:
        daimyo.diplomats &= ~bit(daimyo.bid)
        if daimyo.bid == TOP_DIPLOMAT:
            daimyo.rice -= TOP_DIPLOMAT_RICE
    order = vec[i64](capacity=table.players)
    for value in range(TOP_DIPLOMAT, 0, -1):
        for position in range(table.players - 1, -1, -1):  # A tie goes to whoever was later.
            if table.seats[table.order[position]].bid == value:
                order = append(order, table.order[position])
    table.order = order


def first_slot(players: i64, bid: i64) -> i64:
    """The leftmost gift that a diplomat can reach."""
    return (TOP_DIPLOMAT - bid) // 2 if players == 1 else i64(0)


def list_gifts(moves: vec[i64], table: Tabletop, daimyo: Daimyo) -> vec[i64]:
    for slot in range(first_slot(table.players, daimyo.bid), table.gifts_on_offer):
        if not has(table.gifts_taken, slot):
            moves = append(moves, move(GIFT, table.gift(slot)))
    return moves


def take_gift(table: Tabletop, daimyo: Daimyo, gift: i64) -> None:
    for slot in range(table.gifts_on_offer):
        if table.gift(slot) == gift:
            table.gifts_taken |= bit(slot)
    daimyo.gain(table.parts.gifts[gift])
