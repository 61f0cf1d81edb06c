"""The coach's sentences: why a move is advised, and how another did worse."""

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.games.ukiyo.coach.changes import Change, changes, in_words, task_name, task_numbers
from zashiki.games.ukiyo.coach.odds import Odds, SoloOdds
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.rules.state import OVER, TableState

_MOST_NAMED = 2


def for_hint(odds: Odds) -> str:
    if odds.view.players == 1:
        return in_solo(odds, odds.advised) + _solo_outlook(odds, odds.advised)
    return _in_play(odds, odds.advised) if odds.view.phase == "play" else _in_tiebreak(odds, odds.advised)


def in_solo(odds: Odds, move: int) -> str:
    found = changes(odds, move, odds.view.tasks)
    gains = sorted((change for change in found if change.gain > 0), key=lambda change: -change.gain)
    losses = [change for change in found if change.gain < 0]
    kept = [change.card for change in found if change.held and change.holds]
    if not odds.view.placed:
        return "Any first placement is as good as another, since the square floats and a task can lie any way round."
    good = listing(in_words(gains[:_MOST_NAMED]))
    safe = f"{task_numbers(kept).capitalize()} {'stays' if len(kept) == 1 else 'stay'} complete." if kept else ""
    if losses:
        bad = listing(in_words(losses[:_MOST_NAMED]))
        effect = f"This {good}, though it {bad}." if good else f"This {bad}."
        excuse = "That is the price of the best chance with the cards still to come." if odds.view.unseen else ""
        return " ".join(filter(None, (effect, safe, excuse)))
    effect = f"This {good}." if good else "This puts the card out of the way, where it spoils no task."
    return f"{effect} {safe}".strip()


def _solo_outlook(odds: Odds, move: int) -> str:
    chance, is_last = odds.exactly(move), not odds.view.unseen
    if chance is None:
        return ""
    if chance == 1:
        return " That wins." if is_last else " With care you then win, however the last cards fall."
    if chance == 0:
        return " The coach finds no way left to win, but each task still scores."
    return f" With best play you then have a {chance:.0%} chance."


def _kept(odds: Odds, move: int) -> tuple[int, ...]:
    """The seat's own tasks after the move."""
    view = odds.view
    if view.players == 1:
        return view.tasks
    return tuple(card for card in view.hand if card != card_of(move) or view.phase == "tiebreak")


def _rivals(odds: Odds) -> tuple[int, ...]:
    """The cards that rivals may hold, highest first."""
    view = odds.view
    cards = view.unseen if view.phase == "play" else [card for card in view.last_cards if card not in view.hand]
    return tuple(sorted(cards, reverse=True)) if view.players > 1 else ()


def _in_play(odds: Odds, move: int) -> str:
    kept = changes(odds, move, _kept(odds, move))
    best = max(kept, key=lambda change: (change.holds, change.gain > 0, change.after.share, change.card))
    highest = max(change.card for change in kept)
    sentences = [f"This {best.words('your ')}."] if best.holds or best.gain > 0 else []
    rivals = changes(odds, move, _rivals(odds))
    broken = [change for change in rivals if change.held and not change.holds]
    if spoiled := broken or [change for change in rivals if change.gain < 0 and change.card > best.card]:
        opening = "It also" if sentences else "This"
        sentences.append(f"{opening} {spoiled[0].words()}, in case a rival holds that card.")
    sentences = sentences or ["This won most often when the coach played the game out against likely hands."]
    reason = " ".join([*sentences, _why_spent(odds, move, kept, best)])
    if best.holds and best.card > max(_rivals(odds)):
        return f"{reason} No rival's card can beat {best.card}, as long as its task stands."
    if highest > max(_rivals(odds)):
        return f"{reason} No rival has a card above your {highest}, which wins if no task holds at the end."
    return reason


def _why_spent(odds: Odds, move: int, kept: list[Change], best: Change) -> str:
    """Why this card is the one to play, which gives up its task."""
    (spent,) = changes(odds, move, (card_of(move),))
    if spent.card < min(change.card for change in kept):
        return f"Card {spent.card} is your lowest, so you give up least by playing it."
    if not spent.holds and spent.after.share < best.after.share:
        return f"You can spare card {spent.card}: its own task is further off than task {best.card}."
    return (
        f"You give up card {spent.card}, and can still win with {task_numbers((change.card for change in kept), 'or')}."
    )


def _in_tiebreak(odds: Odds, move: int) -> str:
    (own,), rivals = changes(odds, move, odds.view.hand), changes(odds, move, _rivals(odds))
    after = odds.state.copy()
    assert isinstance(after, TableState)
    seat = after.turn
    after.apply(seat, move)
    leads = max((own, *rivals), key=lambda change: (change.holds, change.card)) is own
    effects = [own.words("your ")] * own.holds
    effects += [change.words("a rival's ") for change in rivals if change.gain < 0]
    if move == PASS and not own.holds:
        components, tableau = odds.state.components, odds.state.tableau
        task = components.task(own.card)
        can_complete = any(task.holds(components.after(tableau, other)) for other in odds.state.moves(seat))
        reason = "Completing your task looks no better" if can_complete else "No placement completes your task"
        reason += ", and passing gives your rivals nothing new to build on."
    elif effects:
        reason = f"{'Passing' if move == PASS else 'This'} {listing(effects[:_MOST_NAMED])}."
    else:
        reason = "This completes nothing, but of all placements it did best against your rivals' replies."
    if after.phase == OVER:
        won = bits.has(after.winners(), seat)
        return f"{reason} {'That wins the game.' if won else 'The coach finds no way to win from here.'}"
    return f"{reason} You lead with your {own.card}, unless a rival can answer." if leads else reason


def shortfall(odds: Odds, played: int) -> str:
    """The plainest way in which the played move did worse than the advised one."""
    advised = odds.advised
    better = {change.card: change for change in changes(odds, advised, _kept(odds, advised) + _rivals(odds))}
    own = changes(odds, played, _kept(odds, played))
    worse = [change for change in own if change.card in better and change.gain < better[change.card].gain]
    helped = [change for change in changes(odds, played, _rivals(odds)) if change.gain > better[change.card].gain]
    lost = "" if odds.exactly(played) != 0 else " After it, no order of the cards could win."
    if played == PASS:
        return "You passed instead."
    if odds.view.phase == "play" and card_of(played) != card_of(advised):  # A last card counts, placed or not.
        spent = better[card_of(played)]
        standing = (
            ", which would be complete"
            if spent.holds
            else f", which would stand at {spent.after.count}" * bool(spent.after.count)
        )
        return f"Your move gives up {spent.name}{standing}."
    if threats := [change for change in helped if change.holds]:
        return f"Your move {threats[0].words()} for {'a rival' if odds.view.last_cards else 'whoever holds it'}."
    if worse:
        change = min(worse, key=lambda change: change.gain - better[change.card].gain)
        return f"Your move {'only ' * (change.gain > 0)}{change.words()}.{lost}"
    if helped:
        return f"Your move leaves {helped[0].name} nearer, and a rival may hold that card."
    if not isinstance(odds, SoloOdds):
        return "Your move looks as good for now, but did worse against the replies that rivals are likely to find."
    if task := odds.hardest_task(played):
        return f"Your move looks as good, but leaves {task_name(odds.view.pack, task)} hard to end with.{lost}"
    if lost:
        return "Your move looks as good, but after it, no order of the cards could win."
    return "Your move looks as good, but won less often when the coach played out the cards to come."
