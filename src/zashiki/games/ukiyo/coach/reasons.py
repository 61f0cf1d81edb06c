"""Why a hint advises its move."""

from collections import Counter

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.games.ukiyo.coach.changes import breakable, changes, in_words, task_numbers
from zashiki.games.ukiyo.coach.odds import Odds
from zashiki.games.ukiyo.rules.moves import PASS
from zashiki.games.ukiyo.rules.state import OVER, TableState

_MOST_NAMED = 2


def for_hint(odds: Odds) -> str:
    return for_move(odds, odds.advised)


def for_move(odds: Odds, move: int) -> str:
    """Of a move that is as good as any."""
    if odds.view.players == 1:
        return in_solo(odds, move) + _solo_outlook(odds, move)
    return _in_play(odds, move) if odds.view.phase == "play" else _in_tiebreak(odds, move)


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


def _rivals(odds: Odds) -> tuple[int, ...]:
    """The cards that rivals may hold, highest first."""
    view = odds.view
    cards = view.unseen if view.phase == "play" else [card for card in view.last_cards if card not in view.hand]
    return tuple(sorted(cards, reverse=True)) if view.players > 1 else ()


def _in_play(odds: Odds, move: int) -> str:
    """Speaks of the card that the trial games were won with, so that the next hint is unlikely to give it up."""
    trials = odds.endings(move)
    wins = Counter(each.winning_card for each in trials if each.won).most_common(_MOST_NAMED)
    own = changes(odds, move, [card for card, _ in wins])
    sentences = [f"This {change.words('your ')}." for change in own if change.holds or change.gain > 0][:1]
    if _locks_in(odds, move):
        sentences.append("That locks it in.")
    rivals = changes(odds, move, breakable(odds, _rivals(odds)))
    if broken := [change for change in rivals if change.held and not change.holds]:
        sentences.append(f"{'It also' if sentences else 'This'} {broken[0].words()}, in case a rival holds that card.")
    if not wins:
        return " ".join([*sentences, f"You won none of {len(trials)} trial games, even after this move."])
    kept = listing(f"{count} by keeping card {card}" for card, count in wins)
    sentences.append(f"Of {len(trials)} trial games after this move, you won {kept}.")
    if wins[0][0] > max(_rivals(odds)):
        sentences.append(f"No rival has a card above your {wins[0][0]}, which wins if no task holds at the end.")
    return " ".join(sentences)


def _locks_in(odds: Odds, move: int) -> bool:
    after = odds.state.copy()
    assert isinstance(after, TableState)
    seat = after.turn
    after.apply(seat, move)
    return after.hands[seat] & after.locked(seat) != 0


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
        reason = "This completes nothing, but no move did better against your rivals' replies."
    if after.phase == OVER:
        won = bits.has(after.winners(), seat)
        return f"{reason} {'That wins the game.' if won else 'The coach finds no way to win from here.'}"
    return f"{reason} You lead with your {own.card}, unless a rival can answer." if leads else reason
