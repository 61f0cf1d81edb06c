"""An Ukiyo game's log and its score sheet."""

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.core.history import Account
from zashiki.core.result import SheetRow
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.rules import moves
from zashiki.games.ukiyo.rules.state import LOCK_IN_BONUS, OVER, PLAY, TIEBREAK, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.text.tasks import describe_card

_LOCK_IN = "Our house rule applies: a final placement can lock in a task."


def narrate_start(state: UkiyoState) -> Account:
    account = Account()
    if isinstance(state, SoloState):
        account.tell("tasks", None, f"The tasks to complete: {_cards(state.tasks)}.")
        _turn_up(account, state)
    elif isinstance(state, TableState):
        for seat, hand in enumerate(state.hands):
            account.tell("hand", seat, f"received {bits.count(hand)} cards")
            account.tell_privately(f"received {_cards(hand)}", cards=tuple(bits.members(hand)))
        account.tell("first", state.first, "had the first turn")
        if state.lock_in:
            account.tell("house_rule", None, _LOCK_IN)
    return account


def narrate(pack: UkiyoPack, before: UkiyoState, seat: int, move: int, after: UkiyoState) -> Account:
    account = Account()
    if move == moves.PASS:
        account.tell("pass", seat, "passed")
    else:
        card = moves.card_of(move)
        face = after.components.face(card, moves.turns_of(move))
        hidden = bits.count(before.tableau.covered()) + bits.count(face.cells) - bits.count(after.tableau.covered())
        text = f"placed card {card}" + (f", covering {counted(hidden, 'symbol')}" if hidden else "")
        account.tell(
            "place", seat, text, card=card, x=moves.x_of(move), y=moves.y_of(move), turn=90 * moves.turns_of(move)
        )
        if isinstance(after, TableState) and (locked := after.hands[seat] & after.locked(seat)):
            account.tell_privately(f"{text}, and locked in task {bits.lowest(locked)}")
    if isinstance(after, TableState):
        _narrate_ending(account, pack, before, after)
    elif isinstance(after, SoloState) and after.phase == OVER:
        text = f"completed {after.score(0)} of {counted(bits.count(after.tasks), 'task')}"
        account.tell("end", 0, f"{text} and {'won' if after.winners() else 'lost'}")
    elif isinstance(after, SoloState):
        _turn_up(account, after)
    return account


def score_sheet(pack: UkiyoPack, state: UkiyoState) -> tuple[SheetRow, ...]:
    def verdict(card: int) -> str:
        return "Complete" if state.components.task(card).holds(state.tableau) else "Not complete"

    scores = tuple(state.score(seat) for seat in range(state.players))
    if isinstance(state, SoloState):
        cards = bits.members(state.tasks)
        rows = (SheetRow(f"Card {card}: {describe_card(pack, card).phrase}", (verdict(card),)) for card in cards)
        return (*rows, SheetRow("Tasks complete", scores))
    assert isinstance(state, TableState)
    last = tuple(bits.lowest(hand) for hand in state.hands)
    verdicts = tuple(_verdict(state, seat).capitalize() for seat in range(state.players))
    return SheetRow("Last card", last), SheetRow("Its task", verdicts), SheetRow("Score", scores)


def _verdict(state: TableState, seat: int) -> str:
    if state.hands[seat] & state.locked(seat):
        return f"locked in, +{LOCK_IN_BONUS}"
    return "complete" if state.score(seat) else "not complete"


def _cards(cards: int) -> str:
    return f"{'card' if bits.count(cards) == 1 else 'cards'} {listing(bits.members(cards))}"


def _turn_up(account: Account, state: SoloState) -> None:
    account.revealed = "the next card"
    account.tell("turn_up", None, f"Card {state.turned_up()} was turned up.", card=state.turned_up())


def _narrate_ending(account: Account, pack: UkiyoPack, before: UkiyoState, after: TableState) -> None:
    if before.phase == PLAY and after.phase != PLAY:
        account.revealed = "the last cards"
        for seat, hand in enumerate(after.hands):
            card = bits.lowest(hand)
            verdict = _verdict(after, seat)
            account.tell("show", seat, f"showed card {card} ({describe_card(pack, card).phrase}): {verdict}", card=card)
        if after.phase == TIEBREAK:
            account.tell(
                "tiebreak", None, "No task is complete, so each player in reverse order may place their last card."
            )
    if after.phase == OVER:
        card = bits.lowest(after.hands[after.winner])
        reason = f"the task of card {card}" if after.score(after.winner) else f"the highest last card, {card}"
        account.tell("end", after.winner, f"won with {reason}", card=card)
