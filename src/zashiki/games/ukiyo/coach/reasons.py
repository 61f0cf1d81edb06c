"""Why a move is advised, and what another gave up."""

from zashiki.core import bits
from zashiki.core.words import listing
from zashiki.games.ukiyo.coach.changes import Change, changes, numbers
from zashiki.games.ukiyo.coach.odds import Odds
from zashiki.games.ukiyo.moves import PASS, card_of
from zashiki.games.ukiyo.rules import OVER, TableState

_MOST_NAMED = 2


def for_hint(odds: Odds) -> str:
    if odds.view.players == 1:
        return _solo(odds, odds.advised) + _solo_prospect(odds, odds.advised)
    return _in_play(odds, odds.advised) if odds.view.phase == "play" else _in_tiebreak(odds, odds.advised)


def for_mistake(odds: Odds, played: int) -> str:
    return f"{for_hint(odds)} {_shortfall(odds, played)}"


def _changes(odds: Odds, move: int, cards: tuple[int, ...]) -> list[Change]:
    return changes(odds.view.pack, odds.state, move, cards)


def _solo(odds: Odds, move: int) -> str:
    found = _changes(odds, move, odds.view.tasks)
    gains = sorted((change for change in found if change.gain > 0), key=lambda change: -change.gain)
    losses = [change for change in found if change.gain < 0]
    kept = [change.card for change in found if change.held and change.holds]
    if not odds.view.placed:
        return "Any first placement is as good as another, since the square floats and no task minds which way is up."
    good = [change.words() for change in gains[:_MOST_NAMED]] + [f"leaves {numbers(kept)} standing"] * bool(kept)
    if losses:
        price = listing(change.words() for change in losses[:_MOST_NAMED])
        if good:
            return f"This {listing(good)}, though it {price}."
        return f"This {price}, but it did best when the coach tried the cards still to come."
    if gains:
        return f"This {listing(good)}."
    return f"Here the card sets no task back{f' and {good[0]}' if good else ''}, while you wait for better ones."


def _solo_prospect(odds: Odds, move: int) -> str:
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
    kept = _changes(odds, move, _kept(odds, move))
    best = max(
        kept,
        key=lambda change: (change.holds, change.gain > 0, change.card if change.holds else change.gain, change.card),
    )
    highest = max(change.card for change in kept)
    if best.holds or best.gain > 0:
        reason = f"This gives up task {card_of(move)} and {best.words().replace('task', 'your task', 1)}."
    else:
        reason = f"This gives up task {card_of(move)}, and keeps {numbers(change.card for change in kept)}."
    broken = [change for change in _changes(odds, move, _rivals(odds)) if change.held and not change.holds]
    hindered = [change for change in _changes(odds, move, _rivals(odds)) if change.gain < 0 and change.card > best.card]
    if spoiled := broken or hindered:
        reason += f" It {spoiled[0].words()}, which a rival may hold."
    if best.holds and best.card > max(_rivals(odds)):
        return f"{reason} No rival's card can beat {best.card}, as long as its task stands."
    if highest > max(_rivals(odds)):
        return f"{reason} No rival has a card above your {highest}, which wins if no task holds at the end."
    return reason


def _in_tiebreak(odds: Odds, move: int) -> str:
    (own,), rivals = _changes(odds, move, odds.view.hand), _changes(odds, move, _rivals(odds))
    after = odds.state.copy()
    assert isinstance(after, TableState)
    seat = after.turn
    after.apply(seat, move)
    leads = max((own, *rivals), key=lambda change: (change.holds, change.card)) is own
    effects = [own.words().replace("task", "your task", 1)] * own.holds
    effects += [change.words().replace("task", "a rival's task", 1) for change in rivals if change.gain < 0]
    if move == PASS and not own.holds:
        can_complete = any(
            change.holds for other in odds.state.moves(seat) for change in _changes(odds, other, odds.view.hand)
        )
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


def _shortfall(odds: Odds, played: int) -> str:
    """The plainest way in which the played move did worse than the advised one."""
    advised = odds.advised
    better = {change.card: change for change in _changes(odds, advised, _kept(odds, advised) + _rivals(odds))}
    own = _changes(odds, played, _kept(odds, played))
    worse = [change for change in own if change.card in better and change.gain < better[change.card].gain]
    helped = [change for change in _changes(odds, played, _rivals(odds)) if change.gain > better[change.card].gain]
    lost = "" if odds.exactly(played) != 0 else " After it, no order of the cards could win."
    if played == PASS:
        return "You passed instead."
    if card_of(played) != card_of(advised) and better[card_of(played)].gain > 0:
        return f"Your move gives up task {card_of(played)} instead."
    if threats := [change for change in helped if change.holds]:
        return f"Your move {threats[0].words()} for {'a rival' if odds.view.last_cards else 'whoever holds it'}."
    if worse:
        change = min(worse, key=lambda change: change.gain - better[change.card].gain)
        return f"Your move {change.words()}.{lost}"
    if card_of(played) != card_of(advised):
        return f"Your move gives up task {card_of(played)} instead."
    if helped:
        return f"Your move leaves {helped[0].name} at {helped[0].after.text}, within a rival's reach."
    return f"Your move looks as good for now, but suits the cards still to come less well.{lost}"
