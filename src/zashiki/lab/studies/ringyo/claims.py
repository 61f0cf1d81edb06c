"""The claims that a report tests on a Ringyō pack."""

from collections.abc import Iterable, Iterator

from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.tables import Figures, MeasureTable, Unit
from zashiki.lab.studies.common import holder_claim
from zashiki.lab.studies.study import Scope

_RARELY = 0.05
_ALMOST_ALWAYS = 0.85
_LEAST_SHARE = 0.10
_SPARE_RICE = 10
_FLOODS_HP = 5

# A table, a column, the range in which it is healthy, and what to say outside that.
_LIMITS = (
    ("gifts", "first", 0, 2 / 3, "{item} is taken first {figure} of the time."),
    ("gifts", "taken", _RARELY, 1, "{item} is taken only {figure} of the times that it is on offer."),
    ("actions", "used", _RARELY, 1, "{item} is used by only {figure} of players."),
    ("actions", "taken", 0, _ALMOST_ALWAYS, "{item} is taken {figure} of the times that it is legal."),
    ("diplomats", "used", _RARELY, 1, "{item} is played by only {figure} of players."),
    ("diplomats", "opens", 0, _ALMOST_ALWAYS, "{item} is the opening bid of {figure} of players."),
    ("structures", "used", _RARELY, 1, "{item} is built by only {figure} of players."),
    ("structures", "used", 0, 0.95, "{item} is built by {figure} of players, so it is hardly a choice."),
    ("demands", "used", _RARELY, 1, "{item} is fulfilled by only {figure} of players."),
    ("demands", "used", 0, 0.95, "{item} is fulfilled by {figure} of players, so it is hardly a choice."),
    ("favors", "scored", _RARELY, 1, "{item} scores for only {figure} of those who draw it."),
    ("favors", "scored", 0, 0.9, "{item} scores for {figure} of those who draw it."),
    ("goals", "scored", 0.2, 1, "{item} is scored in only {figure} of the games that reach it."),
    ("sources", "2", _LEAST_SHARE, 1, "{item} give only {figure} of the winner’s score with 2 players."),
    ("sources", "3", _LEAST_SHARE, 1, "{item} give only {figure} of the winner’s score with 3 players."),
    ("sources", "4", _LEAST_SHARE, 1, "{item} give only {figure} of the winner’s score with 4 players."),
)
# The actions that should be a real choice have narrower ranges, which replace those above.
_CHOICES = (
    ("foresee", "used", 0.3, 1, "{item} is used by only {figure} of players."),
    ("foresee", "used", 0, _ALMOST_ALWAYS, "{item} is used by {figure} of players, so it is hardly a choice."),
    ("expand", "used", 0.3, 1, "{item} is used by only {figure} of players."),
    ("expand", "used", 0, _ALMOST_ALWAYS, "{item} is used by {figure} of players, so it is hardly a choice."),
    ("study", "taken", 0, 0.7, "{item} is taken {figure} of the times that it is legal."),
)
_SOLO_AIMS = {"expert-normal": (0.6, 0.8), "expert-hard": (0.3, 0.5), "club-normal": (0.25, 0.5)}


def ringyo_claims(scope: Scope, tables: Iterable[MeasureTable], figures: Figures) -> Iterator[Claim]:
    yield from _solo(scope, figures)
    yield from _floods(figures)
    for table in tables:
        yield from _limits(table, figures)
        if table.key == "favors":
            for item, column, wins in table.cells(figures, "holder"):
                yield holder_claim(wins, 2, table.measure(item, column), f"Whoever draws {item.label}")
    for measure, who in (("spare.rice.left", "At a table, a player"), ("solo-spare.rice.left", "A solo player")):
        if rice := figures.get(measure):
            text = f"Rice is loose. {who} ends with {Unit.NUMBER.describe(rice)} unspent."
            yield Claim.above(rice, _SPARE_RICE, measure, text)


def _limits(table: MeasureTable, figures: Figures) -> Iterator[Claim]:
    solo, key = table.key.startswith("solo-"), table.key.removeprefix("solo-")
    for item, column, figure in table.cells(figures):
        if item.key == "rewards":  # Rewards are meant to be a minor source of HP.
            continue
        own = [limit[2:] for limit in _CHOICES if key == "actions" and limit[:2] == (item.key, column.key)]
        for low, high, wording in own or [limit[2:] for limit in _LIMITS if limit[:2] == (key, column.key)]:
            text = "In solo, " * solo + wording.format(item=item.label, figure=column.unit.describe(figure))
            claim = Claim.below if low else Claim.above
            yield claim(figure, low or high, table.measure(item, column), text, Tone.NOTE if solo else Tone.PROBLEM)


def _solo(scope: Scope, figures: Figures) -> Iterator[Claim]:
    for item, (low, high) in _SOLO_AIMS.items():
        if wins := figures.get(measure := f"solo.{item}.wins"):
            level, side = item.split("-")
            aim = f"{low:.0%} to {high:.0%}"
            text = f"{level} wins {Unit.PERCENT.describe(wins)} on the {side} side, where the aim is {aim}."
            yield Claim.above(wins, high, measure, f"Solo is too easy: {text}")
            # The aims are for the expert at full strength, so a weaker one's losses say nothing of the pack.
            if level != "expert" or scope.full_strength:
                yield Claim.below(wins, low, measure, f"Solo is too hard: {text}")
    if wins := figures.get(measure := "solo.random-normal.wins"):
        yield Claim.above(wins, 0.001, measure, f"Random moves win {Unit.PERCENT.describe(wins)} of solo games.")


def _floods(figures: Figures) -> Iterator[Claim]:
    for players in "1234":
        if lead := figures.get(measure := f"floods.{players}.lead"):
            where = "in solo" if players == "1" else f"with {players} players"
            text = f"ignoring them changes an expert’s score by {Unit.SIGNED.describe(lead)} HP."
            matter = Claim.below(lead, 0, measure, f"Floods matter {where}: {text}", Tone.GOOD)
            yield matter.only_if(lead.value <= -_FLOODS_HP)
            yield Claim.above(lead, -_FLOODS_HP, measure, f"Floods matter little {where}: {text}")
