"""The solo board's demands and goals as projects, by how easily the samurai can reach them. Compiled."""

from typing import Final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ringyo.rules import solo
from zashiki.games.ringyo.rules.decks import GOALS, TILES
from zashiki.games.ringyo.rules.table import Tabletop
from zashiki.games.ringyo.strategy.evaluation.objectives import OUT_OF_REACH, work_for
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.projects import (
    DEMAND,
    FAR_DEMAND,
    GOAL,
    HIDDEN_DEMAND,
    NEXT_GOAL,
    NO_COST,
    OUTER_DEMAND,
    Projects,
)
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share

FIRST_TIME_HP: Final = solo.UNFULFILLED_HP - solo.FULFILLED_HP
"""What fulfilling a demand takes off the target."""

OUTER: Final = 0b111100000
_UNSEEN_GOAL_WORK: Final = 3 * UNIT


def add_route(projects: Projects, prices: RoundPrices, table: Tabletop) -> i64:
    """Adds the projects, and returns the value of the spare favors and the face-up demands."""
    weights, daimyo = prices.weights, table.seats[0]
    with_spots: i64 = 0
    for tile in range(TILES):
        if not prices.knows_tile(tile) or table.spots_taken(tile) < table.spots_in_play(tile):
            with_spots |= bit(tile + 1)
    near = solo.within_reach(table) & with_spots
    reachable = _reachable(table, near, with_spots & ~table.closed)
    goal_chance: i64 = UNIT if has(OUTER, table.samurai) else weights.goal_far if reachable & OUTER else 0
    reset = _add_goals(projects, prices, table, goal_chance)
    reopened = with_spots if table.parts.reopens_again else with_spots & ~table.closed

    for tile in range(TILES):
        place = bit(tile + 1)
        chance: i64 = (
            UNIT if near & place else weights.route_far if reachable & place else reset if reopened & place else 0
        )
        if not prices.knows_tile(tile):
            prize = share(share(prices.hidden_hp + UNIT * FIRST_TIME_HP, chance), weights.route_hidden)
            projects.add(HIDDEN_DEMAND, NO_COST, prices.hidden_work, prize, prize)
        elif chance:
            hp = table.demand(tile).spots[table.spots_taken(tile)] + (0 if has(daimyo.claimed, tile) else FIRST_TIME_HP)
            kind: i64 = FAR_DEMAND if not near & place else OUTER_DEMAND if OUTER & place else DEMAND
            projects.add(kind, prices.tiles[tile], 0, hp * chance, hp * chance)
    spare_favors = min(min(count(daimyo.favors), GOALS - table.goals_gone), 3)
    return prices.worth(weights.favor * spare_favors + weights.face_up * count(table.face_up))


def _reachable(table: Tabletop, places: i64, passable: i64) -> i64:
    edge = places
    while edge:
        further = table.side.links[lowest(edge)] & passable & ~places
        places |= further
        edge = (edge & (edge - 1)) | further
    return places


def _add_goals(projects: Projects, prices: RoundPrices, table: Tabletop, chance: i64) -> i64:
    """Adds the next two goals. Returns the chance of scoring one, which sends the samurai back to the centre."""
    weights = prices.weights
    easiest: i64 = OUT_OF_REACH
    if chance == 0:
        return 0
    for ahead in range(min(GOALS - table.goals_gone, 3)):
        work: i64 = _UNSEEN_GOAL_WORK
        if table.goals_gone + ahead < prices.known_goals:
            work = share(work_for(solo.goal(table, ahead), table.seats[0]), weights.objective_effort)
        if ahead < 2:
            prize = share(solo.GOAL_HP * chance, weights.next_goal if ahead else weights.objective)
            projects.add(NEXT_GOAL if ahead else GOAL, NO_COST, work, prize, prize)
        if ahead <= count(table.seats[0].favors):
            easiest = min(easiest, work + UNIT * ahead)
    return (
        0 if easiest == OUT_OF_REACH else share(weights.route_reset, max(UNIT - share(easiest, weights.route_goal), 0))
    )
