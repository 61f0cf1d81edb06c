"""How near a seat is to each goal and favor in sight, and what the solo target is made of."""

from dataclasses import dataclass

from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import needs, solo
from zashiki.games.ringyo.rules.components import Objective
from zashiki.games.ringyo.rules.conditions import ANY_OF, NO_LIMIT, Condition
from zashiki.games.ringyo.rules.daimyo import Daimyo

_MOST_TALLIES = 3


@dataclass(frozen=True)
class Progress:
    holds: bool
    text: str
    """As in "2/3 · now 1"."""


def progress(position: Position) -> dict[str, Progress]:
    """Under "goal 3" and "favor 9", by position in the pack."""
    view, state, found = position.view, position.state, {}
    for seat, known in enumerate(view.seats):
        for favor in known.favors or ():
            found[f"favor {favor}"] = _measure(state.parts.favors[favor - 1], state.seats[seat])
    for goal in (view.solo.goal, view.solo.next_goal) if view.solo else ():
        if goal:
            found[f"goal {goal}"] = _measure(state.parts.goals[goal - 1], position.daimyo)
    return found


def _measure(objective: Objective, daimyo: Daimyo) -> Progress:
    met = [needs.is_met(need, daimyo, daimyo.province) for need in objective.needs]
    if len(met) > _MOST_TALLIES:
        return Progress(all(met), f"{sum(met)} of {len(met)}")
    return Progress(all(met), " · ".join(_tally(need, daimyo) for need in objective.needs))


def _tally(need: Condition, daimyo: Daimyo) -> str:
    if need.counts == ANY_OF and len(need.parts) <= _MOST_TALLIES and all(part.counts < ANY_OF for part in need.parts):
        return " or ".join(_tally(part, daimyo) for part in need.parts)
    found = needs.measure(need, daimyo, daimyo.province)
    return f"{found}/{need.at_least}" if need.at_most == NO_LIMIT else f"now {found}"


def target_text(position: Position) -> str:
    """Empty in a game with rivals."""
    if not (board := position.view.solo):
        return ""
    unused, for_demands = position.view.seats[0].diplomats, solo.target(position.state, 0)
    kept = f"{'for keeping' if len(unused) == 1 else 'if you keep'} diplomat {unused[0]}"
    text = f"The target is {board.target}: {for_demands} for demands and {board.target - for_demands} {kept}."
    if board.target_at_most > board.target:
        text += f" Keeping diplomat {unused[-1]} would make it {board.target_at_most}."
    if not all(tile.claims for tile in position.view.demands):
        text += f" A demand counts {solo.UNFULFILLED_HP}, or {solo.FULFILLED_HP} once fulfilled."
    return text


def last_bid_text(position: Position, value: int) -> str:
    """What sending this diplomat adds to the target by keeping the other, or "" unless it is the last solo bid."""
    others = [other for other in position.view.seats[0].diplomats if other != value]
    if not position.view.solo or len(others) != 1:
        return ""
    target = solo.target(position.state, others[0])
    added = target - solo.target(position.state, 0)
    return f"You then keep diplomat {others[0]}, who adds {added} to the target, making it {target}."
