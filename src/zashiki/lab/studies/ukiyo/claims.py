"""The claims that a report tests on an Ukiyo pack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from zashiki.base.english import sentence
from zashiki.lab.stats.estimates import Estimate, Rate
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.tables import Figures, Unit
from zashiki.lab.studies.common import holder_claim
from zashiki.lab.studies.study import bot_key

RARE = 0.01
"""The share of games below which a card counts as never completed."""

_percent = Unit.PERCENT.describe


def ukiyo_claims(figures: Figures, cards: int, tiers: Sequence[str], challenges: int, level: str) -> Iterator[Claim]:
    numbers, key = range(1, cards + 1), bot_key(level)
    yield from _out_of_order(figures, "tasks", "all", [f"task {number}" for number in numbers], "completed")
    yield from _out_of_order(figures, "tiers", key, [f"the tier “{tier}”" for tier in tiers], "won")
    for measure, subject in (("task-order.all.rank", "Tasks"), (f"challenge-order.{key}.rank", "Challenges")):
        if rank := figures.get(measure):
            text = f"as their numbers rise: the rank correlation is {Unit.CORRELATION.describe(rank)}."
            yield Claim(rank.p_above(0.5), measure, f"{subject} get harder {text}", Tone.GOOD)
            yield Claim(rank.p_below(-0.5), measure, f"{subject} get easier {text}")
    for players in "234":
        if share := figures.get(measure := f"endings.highest.{players}"):
            text = f"With {players} players, {_percent(share)} of games end with nobody’s task complete."
            yield Claim.above(share, 0.2, measure, text)
        if share := figures.get(measure := f"endings.tiebreak.{players}"):
            text = f"With {players} players, {_percent(share)} of games are decided in the tie-break."
            yield Claim.above(share, 0.5, measure, text, Tone.NOTE)
    for number in numbers:
        yield from _card(figures, number, 1 / cards)
    for number in range(1, challenges + 1):
        if wins := figures.get(measure := f"challenges.{number}.{key}"):
            text = f"Challenge {number} may be out of reach: {level} wins {_percent(wins)} of its games."
            yield Claim.below(wins, 0.15, measure, text)


def _card(figures: Figures, number: int, even: float) -> Iterator[Claim]:
    # A player who keeps the card and fails says more than one who lays it.
    failure = (f"cards.{number}.completed", f"cards.{number}.holder")
    if solo := figures.get(measure := f"tasks.{number}.all"):
        text = f"In solo, task {number} is {_never(solo)} completed: {_percent(solo)} of its {solo.deals:,} games."
        yield Claim.below(solo, even, measure, text).only_if(solo.value < RARE)
    if done := figures.get(measure := f"cards.{number}.done"):
        games = f"the {done.deals:,} games that dealt it"
        text = f"Card {number} is {_never(done)} completed by its holder: {_percent(done)} of {games}."
        yield replace(Claim.below(done, even, measure, text), seen_in=failure).only_if(done.value < RARE)
    if wins := figures.get(measure := f"cards.{number}.wins"):
        text = f"Card {number} takes {_percent(wins)} of all wins, where an even share is {even:.0%}."
        yield Claim.above(wins, 2 * even, measure, text)
        seldom = replace(Claim.below(wins, even / 2, measure, text), seen_in=failure)
        yield seldom.only_if(not done or done.value >= RARE)  # Or the finding above has said it.
    for players in (2, 3, 4):
        if holder := figures.get(measure := f"cards-{players}.{number}.holder"):
            claim = holder_claim(holder, players, measure, f"With {players} players, whoever is dealt card {number}")
            yield replace(claim, seen_in=(f"cards-{players}.{number}.wins",))


def _never(rate: Estimate) -> str:
    return "hardly ever" if rate.value else "never"


def _out_of_order(figures: Figures, table: str, column: str, names: Sequence[str], verb: str) -> Iterator[Claim]:
    """Claims that an item is easier than the hardest before it, with a Bonferroni correction for that choice."""
    measures = [f"{table}.{number}.{column}" for number in range(1, len(names) + 1)]
    rates = {index: rate for index, measure in enumerate(measures) if isinstance(rate := figures.get(measure), Rate)}
    against: dict[int, list[tuple[float, int]]] = {}
    for earlier, later in combinations(rates, 2):
        against.setdefault(later, []).append((rates[later].p_above_rate(rates[earlier]), earlier))
    for later, tests in against.items():
        p, earlier = min(tests)
        text = (
            f"{names[later]} is easier than {names[earlier]}: it is {verb} {_percent(rates[later])} of the time, "
            f"against {_percent(rates[earlier])}"
        )
        yield Claim(min(p * len(tests), 1), measures[later], sentence(text), high=True)
