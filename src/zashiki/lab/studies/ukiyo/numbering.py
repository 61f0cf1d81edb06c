"""Numbering Ukiyo's cards from the easiest task to the hardest, since the higher of two complete tasks wins."""

from collections.abc import Mapping
from typing import Any

from zashiki.games.ukiyo.pack.model import CARDS
from zashiki.lab.stats.tables import Figures

PART = "tasks"


def by_difficulty(figures: Figures) -> dict[int, int]:
    """Cards that tie keep their order."""
    rates = {card: figures.get(f"tasks.{card}.all") for card in range(1, CARDS + 1)}
    eases = {card: rate.value for card, rate in rates.items() if rate}
    if len(eases) < CARDS:
        raise ValueError("renumber: too few games were played to try every task. Ask for more 'games'")
    return {card: number for number, card in enumerate(sorted(eases, key=lambda card: -eases[card]), 1)}


def renumber(pack: Any, numbers: Mapping[int, int]) -> None:
    for card in pack["cards"]:
        card["number"] = numbers[card["number"]]
    for challenge in pack.get("challenges", ()):
        challenge["tasks"] = sorted(numbers[card] for card in challenge["tasks"])
