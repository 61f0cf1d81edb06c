"""How near a seat is to each goal and favor in sight."""

from dataclasses import dataclass

from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import needs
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
