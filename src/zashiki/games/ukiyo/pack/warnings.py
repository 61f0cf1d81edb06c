"""What is playable in an Ukiyo pack but probably not meant."""

from collections.abc import Iterator

from zashiki.formats.problems import Finding
from zashiki.games.ukiyo.pack import obstacles
from zashiki.games.ukiyo.pack.model import UkiyoPack


def find(pack: UkiyoPack) -> Iterator[Finding]:
    asked = [obstacles.asked_by(card.task) for card in pack.cards]
    faces = [card.face for card in pack.cards]
    hopeless = set()
    for index, card in enumerate(pack.cards):
        for part in ("face", "task"):
            twins = (other for other in pack.cards[:index] if getattr(other, part) == getattr(card, part))
            if twin := next(twins, None):
                yield ("cards", index, part), f"is the same as card {twin.number}'s"
        if obstacle := obstacles.obstacle(asked[index], faces):
            hopeless.add(card.number)
            yield ("cards", index, "task"), f"can never hold: {obstacle}"
        elif obstacles.always_holds(card.task):
            yield ("cards", index, "task"), "always holds"
    if not pack.challenges:
        yield ("challenges",), "there are none, so solo games need tasks chosen by hand"
    first: dict[frozenset[int], int] = {}
    for index, challenge in enumerate(pack.challenges):
        tasks, path = frozenset(challenge.tasks), ("challenges", index, "tasks")
        deck = [card.face for card in pack.cards if card.number not in tasks]
        if first.setdefault(tasks, index) != index:
            yield path, f"are the same as challenge {first[tasks] + 1}'s"
        elif tasks & hopeless:
            yield path, f"cannot be won, since card {min(tasks & hopeless)}'s task can never hold"
        elif obstacle := obstacles.obstacle(obstacles.together([asked[card - 1] for card in tasks]), deck):
            yield path, f"cannot be won: {obstacle}"
