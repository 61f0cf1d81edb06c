"""What a placement does to each task, in words."""

from collections.abc import Iterable
from dataclasses import dataclass

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.games.ukiyo.coach.odds import Odds
from zashiki.games.ukiyo.guide.progress import Progress, progress
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.rules.state import TableState
from zashiki.games.ukiyo.text.tasks import describe_card


@dataclass(frozen=True)
class Change:
    pack: UkiyoPack
    card: int
    held: bool
    holds: bool
    before: Progress
    after: Progress

    @property
    def name(self) -> str:
        return task_name(self.pack, self.card)

    @property
    def gain(self) -> float:
        """Above 0 if the task is nearer. Completing or breaking it outweighs any other step."""
        return self.holds - self.held + self.after.share - self.before.share

    @property
    def verb(self) -> str:
        if self.holds:
            return "keeps" if self.held else "completes"
        return "breaks" if self.held else "brings" if self.gain > 0 else "sets" if self.gain < 0 else "leaves"

    @property
    def outcome(self) -> str:
        """The words after the task's name, with their leading space."""
        count = self.after.count
        if self.holds or self.held:
            return " complete" * (self.holds and self.held)
        if self.gain > 0:
            return f" to {count}" if count else " nearer"
        if self.gain < 0:
            return f" back to {count}" if count else " back"
        return f" at {count}" if count else " no nearer"

    def words(self, owner: str = "") -> str:
        """As in "brings your task 3 (…) to 2 of 4", where `owner` is "your "."""
        return f"{self.verb} {owner}{self.name}{self.outcome}"


def task_name(pack: UkiyoPack, card: int) -> str:
    return f"task {card} ({describe_card(pack, card, 'a pattern').phrase})"


def in_words(found: list[Change]) -> list[str]:
    """Each as a verb phrase, leaving out a verb that repeats the one before."""
    return [
        f"{change.name}{change.outcome}" if index and change.verb == found[index - 1].verb else change.words()
        for index, change in enumerate(found)
    ]


def changes(odds: Odds, move: int, cards: Iterable[int]) -> list[Change]:
    """For these cards' tasks, in the order given."""
    pack, state = odds.view.pack, odds.state
    before, after = state.tableau, state.components.after(state.tableau, move)
    found = []
    for card in cards:
        task = state.components.task(card)
        holding = task.holds(before), task.holds(after)
        found.append(Change(pack, card, *holding, progress(task, before), progress(task, after)))
    return found


def breakable(odds: Odds, cards: Iterable[int]) -> list[int]:
    """Of cards that rivals may hold, those that none of them could have locked in."""
    state = odds.state
    assert isinstance(state, TableState)
    return [card for card in cards if not any(bits.has(state.locked(seat), card) for seat in range(state.players))]


def task_numbers(cards: Iterable[int], last: str = "and") -> str:
    """As in "task 3" or "tasks 3 and 7"."""
    listed = list(cards)
    return f"task{'s' * (len(listed) > 1 and last == 'and')} {listing(listed, last)}"
