"""What a placement does to each task, in words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from zashiki.base.english import listing
from zashiki.games.ukiyo.guide.progress import Progress, progress
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.rules.moves import PASS
from zashiki.games.ukiyo.rules.state import UkiyoState
from zashiki.games.ukiyo.text.tasks import describe


@dataclass(frozen=True)
class Change:
    card: int
    name: str
    held: bool
    holds: bool
    before: Progress
    after: Progress

    @property
    def gain(self) -> float:
        """Above 0 if the task is nearer. Completing or breaking it outweighs any other step."""
        return self.holds - self.held + self.after.share - self.before.share

    @property
    def count(self) -> str:
        """How far the task then stands, where that is a plain count such as "3 of 5"."""
        return self.after.text if re.fullmatch(r"\d+ of \d+", self.after.text) else ""

    def words(self) -> str:
        if self.holds:
            return f"keeps {self.name} complete" if self.held else f"completes {self.name}"
        if self.held:
            return f"breaks {self.name}"
        if self.gain > 0:
            return f"brings {self.name} {f'to {self.count}' if self.count else 'nearer'}"
        if self.gain < 0:
            return f"sets {self.name} back{f' to {self.count}' if self.count else ''}"
        return f"leaves {self.name} {f'at {self.count}' if self.count else 'no nearer'}"


def task_name(pack: UkiyoPack, card: int) -> str:
    return f"task {card} ({describe(pack.card(card).task, 'a pattern').phrase})"


def in_words(found: Iterable[Change]) -> list[str]:
    """Each as a verb phrase, but with no verb said twice running."""
    phrases = [change.words() for change in found]
    verbs = [phrase.split()[0] for phrase in phrases]
    return [phrase.removeprefix(f"{verb} ") for phrase, verb in zip(phrases, ["", *verbs], strict=False)]


def changes(pack: UkiyoPack, state: UkiyoState, move: int, cards: Iterable[int]) -> list[Change]:
    """For these cards' tasks, in the order given."""
    before, after = state.tableau, state.tableau.copy()
    if move != PASS:
        state.components.lay(after, move)
    found = []
    for card in cards:
        task, judge = pack.card(card).task, state.components.task(card)
        holding = judge.holds(before), judge.holds(after)
        found.append(Change(card, task_name(pack, card), *holding, progress(task, before), progress(task, after)))
    return found


def numbers(cards: Iterable[int], last: str = "and") -> str:
    """As in "task 3" or "tasks 3 and 7"."""
    listed = list(cards)
    return f"task{'s' * (len(listed) > 1 and last == 'and')} {listing(listed, last)}"
