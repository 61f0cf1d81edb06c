"""The splits and joins that make a cost's exact logs for the least rice. Compiled.

Splits are free, so each log wanted is either cut from one in store or made by a join. One join can serve several.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.components import LONGEST, Goods, length_of, species_of
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.moves import JOIN, SPLIT, TALLIES, move, one_of, tallied

IMPOSSIBLE: Final = -1

# A plan is one integer. Each wanted log has three bits: the length that it is cut from, or _JOINED.
# The number of joins starts at bit _JOINS.
_JOINED: Final = 0
_JOINS: Final = 32


def joins_needed(daimyo: Daimyo, cost: Goods) -> i64:
    """The rice that `preparation` takes, or IMPOSSIBLE if there is too little wood."""
    joins: i64 = 0
    start: i64 = 0
    while start < len(cost.logs):
        end = _end_of_species(cost.logs, start)
        tally = daimyo.tally(species_of(cost.logs[start]))
        wood = _wood(tally)
        for index in range(start, end):
            wood -= length_of(cost.logs[index])
        if wood < 0:
            return IMPOSSIBLE
        joins += _best_plan(cost.logs, start, end, tally, 0) >> _JOINS
        start = end
    return joins


def preparation(daimyo: Daimyo, cost: Goods) -> vec[i64]:
    """The splits and joins that make the cost's logs. `joins_needed` must not be IMPOSSIBLE."""
    moves = vec[i64]()
    start: i64 = 0
    while start < len(cost.logs):
        end = _end_of_species(cost.logs, start)
        species = species_of(cost.logs[start])
        tally = daimyo.tally(species)
        plan = _best_plan(cost.logs, start, end, tally, 0)
        joined: i64 = 0
        for index in range(start, end):
            length, source = length_of(cost.logs[index]), (plan >> (3 * index)) & 7
            if source == _JOINED:
                joined += one_of(length)
            else:
                moves = _split(moves, species, source, length)
                tally = _after_cut(tally, source, length)
        moves = _join_all(moves, species, tally, joined)
        start = end
    return moves


def _end_of_species(logs: vec[i64], start: i64) -> i64:
    end = start + 1
    while end < len(logs) and species_of(logs[end]) == species_of(logs[start]):
        end += 1
    return end


def _wood(tally: i64) -> i64:
    wood: i64 = 0
    for length in range(1, LONGEST + 1):
        wood += length * tallied(tally, length)
    return wood


def _after_cut(tally: i64, source: i64, length: i64) -> i64:
    return tally - one_of(source) + (one_of(source - length) if source > length else i64(0))


def _best_plan(logs: vec[i64], index: i64, end: i64, tally: i64, joined: i64) -> i64:
    """The plan with the fewest joins for `logs[index:end]`. Of equal plans, it keeps the longest logs uncut."""
    if index == end:
        return _joins(joined) << _JOINS
    length = length_of(logs[index])
    best: i64 = IMPOSSIBLE
    for source in range(length, LONGEST + 1):
        if tallied(tally, source):
            plan = _best_plan(logs, index + 1, end, _after_cut(tally, source, length), joined) | (source << (3 * index))
            if plan >> _JOINS == _joins(joined):
                return plan
            if best == IMPOSSIBLE or plan >> _JOINS < best >> _JOINS:
                best = plan
    plan = _best_plan(logs, index + 1, end, tally, joined + one_of(length))
    return plan if best == IMPOSSIBLE or plan >> _JOINS < best >> _JOINS else best


def _joins(joined: i64) -> i64:
    """The joins that make this tally. A 2 shares one with a 3 or another 2; a 1 can always be cut instead."""
    spare_twos = max(tallied(joined, 2) - tallied(joined, 3), 0)
    return tallied(joined, 5) + tallied(joined, 4) + tallied(joined, 3) + (spare_twos + 1) // 2


def _way(parts: i64) -> i64:
    way: i64 = 0
    while TALLIES[way] != parts:
        way += 1
    return way


def _split(moves: vec[i64], species: i64, source: i64, length: i64) -> vec[i64]:
    if source == length:
        return moves
    return append(moves, move(SPLIT, species, _way(one_of(length) + one_of(source - length))))


def _join_all(moves: vec[i64], species: i64, tally: i64, joined: i64) -> vec[i64]:
    for length in range(LONGEST, 1, -1):
        while tallied(joined, length):
            joined -= one_of(length)
            whole = length
            if length + 2 <= LONGEST and tallied(joined, 2):
                joined -= one_of(2)
                whole += 2
            parts: i64 = 0
            while _wood(parts) < whole:  # Uses up the shortest logs first.
                source: i64 = 1
                while not tallied(tally, source):
                    source += 1
                piece = min(source, whole - _wood(parts))
                moves = _split(moves, species, source, piece)
                tally = _after_cut(tally, source, piece)
                parts += one_of(piece)
            moves = _split(append(moves, move(JOIN, species, _way(parts))), species, whole, length)
    return moves
