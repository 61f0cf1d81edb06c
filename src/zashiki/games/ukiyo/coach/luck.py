"""A review's sentences about good and bad luck."""

from zashiki.base.english import listing
from zashiki.games.ukiyo.coach.changes import changes, task_name, task_numbers
from zashiki.games.ukiyo.coach.odds import Odds
from zashiki.games.ukiyo.view.model import UkiyoView


def of_card(odds: Odds, best: int, is_good: bool) -> str:
    """A solo card that turned up, and the best that could be done with it."""
    view = odds.view
    turned_up = f"Card {view.hand[0]} turned up"
    others = listing((f"card {card}" for card in view.unseen), "or") if len(view.unseen) <= 2 else "most other cards"
    found = changes(odds, best, view.tasks)
    gain, loss = max(found, key=lambda change: change.gain), min(found, key=lambda change: change.gain)
    if not is_good:
        harm = f" Even its best placement {loss.words()}." if loss.gain < 0 else ""
        return f"{turned_up} at a bad time: {others} would have suited you better just then.{harm}"
    if gain.gain > 0:
        return f"{turned_up} at a good time: well placed, it {gain.words()}."
    if loss.gain == 0:
        return f"{turned_up} at a good time: it could be put out of the way now, without spoiling a task."
    return f"{turned_up} at a good time: {others} would have been harder to place just then."


def of_rivals(before: UkiyoView, after: UkiyoView, is_good: bool) -> str:
    """What rivals did and showed between two views of one seat."""
    assert after.seat is not None
    own = set(after.last_cards[after.seat : after.seat + 1] or after.hand)
    held, holds = ({*view.locked_in, *(task.card for task in view.holding)} for view in (before, after))
    theirs = sorted(set(after.last_cards) - own, reverse=True)
    if not is_good and (broken := own & held - holds):
        return f"A rival's card broke your {task_name(after.pack, max(broken))}."
    if is_good and (made := own & holds - held):
        return f"A rival's card completed your {task_name(after.pack, max(made))}."
    if not theirs:
        how = "better" if is_good else "worse"
        whose = "rival's move" if after.players == 2 else "rivals' moves"
        return f"Your {whose} left your {task_numbers(sorted(own))} {how} placed than you could expect."
    finished = [card for card in theirs if card in holds]
    kept = f"{'Your rival had kept card' if len(theirs) == 1 else 'Your rivals had kept cards'} {listing(theirs)}"
    if finished and not is_good:
        return f"{kept}, and {task_name(after.pack, finished[0])} held."
    if is_good and own <= holds:
        return f"{kept}, and your {task_numbers(own)} still held."
    return f"{kept} against your {max(own)}" + (
        f", and task {finished[0]} held." if finished else ", with no rival's task complete."
    )
