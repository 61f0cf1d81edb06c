"""Why one move does better than another, from how trial games after each of them end.

A cause is named only if it accounts for at least half of the difference in games won.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from zashiki.base import bits
from zashiki.games.ukiyo.coach.changes import Change, breakable, changes, task_name
from zashiki.games.ukiyo.coach.endings import Ending
from zashiki.games.ukiyo.coach.odds import Odds, TableOdds
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.rules.state import PLAY
from zashiki.search.coaching import Explanation

_Test = Callable[[Ending], bool]


@dataclass(frozen=True)
class _Cause:
    name: str
    games: int
    """How many more trial games it decided after the worse move."""
    reason: str
    shortfall: str
    shows: _Test
    """Whether a game lost after the worse move is an example of it."""


def of_mistake(odds: Odds, played: int) -> Explanation:
    return between(odds, odds.advised, played, "your move")


def between(odds: Odds, better: int, worse: int, worse_name: str) -> Explanation:
    return _Contrast(odds, better, worse, worse_name).explanation()


def of_praise(odds: Odds, played: int) -> Explanation:
    found = between(odds, played, odds.obvious, "the club bot's move")
    return replace(found, played_line=found.other_line, other_line=found.played_line)


class _Contrast:
    def __init__(self, odds: Odds, better: int, worse: int, worse_name: str) -> None:
        self.odds, self.better, self.worse, self.worse_name = odds, better, worse, worse_name
        self.subject = worse_name.capitalize()
        self.good, self.bad = odds.endings(better), odds.endings(worse)
        self.lead = _count(self.good, _won) - _count(self.bad, _won)

    def explanation(self) -> Explanation:
        """With the worse move's line as the played one."""
        cause = self._cause() if self.lead > 0 else None
        if cause is None:
            reason = "This did better when the game was played out, for no one clear reason."
            cause = _Cause("", 0, reason, "", lambda ending: True)
        shortfall = cause.shortfall
        if self.odds.view.unseen and self.odds.exactly(self.worse) == 0:
            shortfall = f"{shortfall} After {self.worse_name}, no order of the cards could win.".strip()
        found = Explanation(cause.reason, shortfall, cause.name)
        if example := self._example(cause.shows):
            good, bad = (ending.line(self.odds.view) for ending in example)
            return replace(found, played_line=bad, other_line=good)
        return found

    def _cause(self) -> _Cause | None:
        odds = self.odds
        if isinstance(odds, TableOdds):
            if discard := self._discard(odds):
                return discard
            kept = [card for card in odds.view.hand if card not in self._spent()]
            found = [self._block(), *map(self._own_task, kept)]
        else:
            found = [self._solo_task(card) for card in odds.view.tasks]
        clear = [cause for cause in found if cause and 2 * cause.games >= self.lead]
        return max(clear, key=lambda cause: cause.games, default=None)

    def _spent(self) -> set[int]:
        """The cards whose tasks either move gives up. A last card counts, placed or not."""
        return {card_of(self.worse), card_of(self.better)} if self.odds.state.phase == PLAY else set()

    def _discard(self, odds: TableOdds) -> _Cause | None:
        card = card_of(self.worse)
        wins = _count(self.good, lambda ending: ending.won and ending.winning_card == card)
        if len(self._spent()) < 2 or 2 * wins < self.lead:
            return None
        if 2 * (_count(odds.endings(odds.best_placement(card)), _won) - _count(self.bad, _won)) > self.lead:
            return None  # The card could be spared, had it been placed well.
        by_task = _count(self.good, lambda ending: ending.won and ending.winning_card == card and ending.holds(card))
        how = "by its task" if 2 * by_task > wins else "as the highest last card"
        reason = f"This keeps card {card}, which won {wins} of {len(self.good)} trial games, mostly {how}."
        lost = self._name(card) if 2 * by_task > wins else f"card {card}"
        return _Cause("discarded_winner", wins, reason, f"{self.subject} gives up {lost}.", lambda ending: True)

    def _block(self) -> _Cause | None:
        """Rivals' tasks that the worse move leaves nearer, and that then win more often."""
        view = self.odds.view
        rivals = breakable(self.odds, (card for card in view.unseen + view.last_cards if card not in view.hand))
        extra = Counter[int]()
        for card in rivals:
            finishers = [other for other in view.unseen if other != card] or [card]
            if self._nearness(self.worse, card, finishers) > self._nearness(self.better, card, finishers):
                extra[card] = _count(self.bad, _won_by_task(card)) - _count(self.good, _won_by_task(card))
        if not +extra:
            return None
        ((card, _),) = extra.most_common(1)
        shows, (good, bad) = _won_by_task(card), self._changes(card)
        owner = "a rival" if view.last_cards else "whoever holds it"
        if bad.holds and not good.holds:
            shortfall = f"{self.subject} {bad.words()} for {owner}."
        else:
            shortfall = f"{self.subject} leaves {bad.name} open to {owner}.{self._reply(card, shows, 'completes')}"
        effect = good.words() if good.gain < min(bad.gain, 0) else f"leaves {good.name} harder to finish"
        reason = f"This {effect}. A rival won with it in {self._tally(shows)}."
        return _Cause("missed_block", extra.total(), reason, shortfall, shows)

    def _own_task(self, card: int) -> _Cause:
        wins, (good, bad) = _won_by_task(card), self._changes(card)

        def fails(ending: Ending) -> bool:
            return not ending.holds(card)

        games = min(
            _count(self.good, wins) - _count(self.bad, wins), _count(self.bad, fails) - _count(self.good, fails)
        )
        nearness = [self._nearness(move, card, self._finishers(move, card)) for move in (self.better, self.worse)]
        reply = self._reply(card, fails, "breaks") if bad.holds else ""
        if nearness[0] <= nearness[1] and not reply:
            games //= 2  # The task may fail only because a rival has won first.
        effect = good.words("your ") if good.gain > bad.gain else f"makes your {good.name} easier to end with"
        reason = f"This {effect}. You won with it in {self._tally(wins)}."
        shortfall = f"{self.subject} leaves task {card} exposed.{reply}" if reply else self._harm(good, bad)
        return _Cause("task_lost", games, reason, shortfall, fails)

    def _solo_task(self, card: int) -> _Cause:
        good, bad = self._changes(card)

        def fails(ending: Ending) -> bool:
            return not ending.holds(card)

        effect = good.words() if good.gain > bad.gain else f"makes {good.name} easier to end with"
        tally = f" It failed in {self._tally(fails)}." if self.odds.view.unseen else " That wins."
        games = _count(self.bad, fails) - _count(self.good, fails)
        return _Cause("task_lost", games, f"This {effect}.{tally}", self._harm(good, bad), fails)

    def _harm(self, good: Change, bad: Change) -> str:
        """What the worse move does to a task at once, if the better one does not."""
        if self.worse == PASS or bad.gain >= good.gain:
            return ""
        return f"{self.subject} {'only ' * (bad.gain > 0)}{bad.words()}."

    def _reply(self, card: int, shows: _Test, verb: str) -> str:
        """The rival's move that settles the task in the line that is shown, as a sentence with a leading space."""
        example = self._example(shows)
        seat, move = (example and example[1].settled_by(card)) or (self.odds.state.turn, PASS)
        return "" if seat == self.odds.state.turn else f" In one line, a rival's card {card_of(move)} {verb} it."

    def _example(self, shows: _Test) -> tuple[Ending, Ending] | None:
        """A redeal that the better move wins and the worse loses."""
        pairs = zip(self.good, self.bad, strict=True)
        return next(((good, bad) for good, bad in pairs if good.won and not bad.won and shows(bad)), None)

    def _tally(self, test: _Test) -> str:
        good, bad = _count(self.good, test), _count(self.bad, test)
        return f"{good} of {len(self.good)} trial games, against {bad} after {self.worse_name}"

    def _finishers(self, move: int, card: int) -> list[int]:
        """The seat's cards that could finish this task later."""
        return [other for other in self.odds.view.hand if other not in (card, card_of(move))] or [card]

    def _nearness(self, move: int, card: int, finishers: Iterable[int]) -> tuple[bool, int, int]:
        """Whether the task holds after the move, how many spots of these cards leave it holding, and how near it is."""
        evaluator = self.odds.evaluator
        after, goal = evaluator.after(self.odds.state.tableau, move), evaluator.goal(card)
        spots = sum(bits.count(half) for other in finishers for half in goal.finishes(evaluator.spots, other, after))
        return goal.task.holds(after), spots, -goal.distance(after)

    def _changes(self, card: int) -> tuple[Change, Change]:
        return changes(self.odds, self.better, [card])[0], changes(self.odds, self.worse, [card])[0]

    def _name(self, card: int) -> str:
        return task_name(self.odds.view.pack, card)


def _count(endings: list[Ending], test: _Test) -> int:
    return sum(map(test, endings))


def _won(ending: Ending) -> bool:
    return ending.won


def _won_by_task(card: int) -> _Test:
    return lambda ending: ending.winning_card == card and ending.holds(card)
