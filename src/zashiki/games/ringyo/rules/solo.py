"""The solo board: the samurai's route, the goals and the target. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest
from zashiki.games.ringyo.rules.components import Objective
from zashiki.games.ringyo.rules.decks import GOALS, TILES
from zashiki.games.ringyo.rules.moves import FAVOR, GOAL, move
from zashiki.games.ringyo.rules.needs import all_met
from zashiki.games.ringyo.rules.table import CENTRE, Tabletop

PLACES: Final = 9
FIRST_OUTER: Final = 5
GOAL_HP: Final = 4
FULFILLED_HP: Final = 10
UNFULFILLED_HP: Final = 20


def linked(table: Tabletop) -> i64:
    """The face-up places that count as linked to the samurai's."""
    if table.samurai == CENTRE and not table.parts.reopens_again:
        return table.face_up
    return table.side.links[table.samurai] & table.face_up


def within_reach(table: Tabletop) -> i64:
    return linked(table) & ~table.closed


def travel(table: Tabletop, place: i64) -> None:
    table.samurai = place
    table.closed |= bit(place)
    table.face_up |= table.side.links[place] & ~bit(CENTRE)


def goal(table: Tabletop, ahead: i64 = 0) -> Objective:
    """The active goal, or the one that many places after it."""
    return table.parts.goals[table.decks.goals[table.goals_gone + ahead]]


def can_score_goal(table: Tabletop) -> bool:
    if table.samurai < FIRST_OUTER or table.goals_gone == GOALS:
        return False
    return all_met(goal(table), table.seats[0], table.seats[0].province)


def list_goal_moves(moves: vec[i64], table: Tabletop) -> vec[i64]:
    if can_score_goal(table):
        moves = append(moves, move(GOAL))
    favors = table.seats[0].favors if table.goals_gone < GOALS else i64(0)
    while favors:
        moves = append(moves, move(FAVOR, lowest(favors)))
        favors &= favors - 1
    return moves


def score_goal(table: Tabletop) -> None:
    table.goals_scored += 1
    table.goals_gone += 1
    table.samurai = CENTRE
    if table.parts.reopens_again:
        table.closed = 0


def spend_favor(table: Tabletop, favor: i64) -> None:
    table.seats[0].favors &= ~bit(favor)
    table.goals_gone += 1


def target(table: Tabletop, unused_diplomat: i64) -> i64:
    fulfilled = count(table.seats[0].claimed)
    demands = FULFILLED_HP * fulfilled + UNFULFILLED_HP * (TILES - fulfilled)
    return demands + table.side.diplomat_penalty * unused_diplomat
