"""What is playable in an Ukiyo pack but probably not meant."""

from collections.abc import Iterator
from dataclasses import replace

from zashiki.formats.problems import Finding
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.pack.requirements import all_of, obstacle


def find(pack: UkiyoPack) -> Iterator[Finding]:
    needs = [card.task.requirements(True) for card in pack.cards]
    faces = [card.face for card in pack.cards]
    hopeless = set()
    for index, card in enumerate(pack.cards):
        for part in ("face", "task"):
            twins = (other for other in pack.cards[:index] if getattr(other, part) == getattr(card, part))
            if twin := next(twins, None):
                yield ("cards", index, part), f"is the same as card {twin.number}'s"
        if reason := obstacle(needs[index], faces):
            hopeless.add(card.number)
            yield ("cards", index, "task"), f"can never hold: {reason}"
        elif obstacle(card.task.requirements(False)):
            yield ("cards", index, "task"), "always holds"
    if not pack.challenges:
        yield ("challenges",), "there are none, so solo games need tasks chosen by hand"
    # Trying the options of every task again for each of 1,000 challenges would be too slow.
    fixed = [replace(each, choices=()) for each in needs]
    first: dict[frozenset[int], int] = {}
    for index, challenge in enumerate(pack.challenges):
        tasks, path = frozenset(challenge.tasks), ("challenges", index, "tasks")
        deck = [card.face for card in pack.cards if card.number not in tasks]
        if first.setdefault(tasks, index) != index:
            yield path, f"are the same as challenge {first[tasks] + 1}'s"
        elif tasks & hopeless:
            yield path, f"cannot be won, since card {min(tasks & hopeless)}'s task can never hold"
        elif reason := obstacle(all_of([fixed[card - 1] for card in tasks]), deck):
            yield path, f"cannot be won: {reason}"
