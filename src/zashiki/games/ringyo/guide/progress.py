"""How near a province is to each goal and favor in sight."""

from dataclasses import dataclass

from zashiki.games.ringyo.conditions import all_hold
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.parts import Wish
from zashiki.games.ringyo.province import Province


@dataclass(frozen=True)
class Progress:
    holds: bool
    counts: tuple[int, ...]
    """What the province has, for each condition."""


def progress(position: Position) -> dict[str, Progress]:
    """Under "goal 3" and "favor 9", by position in the pack."""
    view, state, found = position.view, position.state, {}
    for seat, known in enumerate(view.seats):
        for favor in known.favors or ():
            found[f"favor {favor}"] = _measure(state.parts.favors[favor - 1], state.seats[seat].province)
    for goal in (view.solo.goal, view.solo.next_goal) if view.solo else ():
        if goal:
            found[f"goal {goal}"] = _measure(state.parts.goals[goal - 1], position.daimyo.province)
    return found


def _measure(wish: Wish, province: Province) -> Progress:
    return Progress(all_hold(wish.needs, province), tuple(need.measure(province) for need in wish.needs))
