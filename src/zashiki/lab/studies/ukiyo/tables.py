"""The tables of an Ukiyo report."""

from collections.abc import Iterator, Mapping

from zashiki.base.english import listing
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.pack.tasks import ShapeSpec, TaskSpec
from zashiki.games.ukiyo.text.tasks import describe
from zashiki.lab.recorders.ukiyo import ENDINGS
from zashiki.lab.stats.tables import Column, Item, MeasureTable, Unit, items
from zashiki.lab.studies.common import COUNTS


def tiers(pack: UkiyoPack) -> list[str]:
    return list(dict.fromkeys(challenge.tier for challenge in pack.challenges))


def ukiyo_tables(pack: UkiyoPack, bots: Mapping[str, str]) -> Iterator[MeasureTable]:
    """`bots` holds their titles by key."""
    cards = tuple(Item(str(card.number), f"Card {card.number}", _describe(card.task)) for card in pack.cards)
    levels = tuple(Column(key, f"{title} wins") for key, title in bots.items())
    among_four = (Column(key, f"Among four, by {title}") for key, title in bots.items())
    trials = (Column("all", "All games"), Column("alone", "Alone, hindered"), *among_four)
    rank = "1 is a perfect order, and 0 none. Noise lowers it, so a few games understate it."
    yield MeasureTable(
        "tasks",
        "tasks",
        "Each task’s difficulty against its number",
        "How often it holds at the end of a solo game: alone, with casual laying every other card and the rest falling "
        "at random; and with three other tasks drawn at random. The bars should shorten from top to bottom.",
        cards,
        trials,
    )
    yield MeasureTable(
        "task-order",
        "tasks",
        "Do the numbers follow difficulty?",
        f"Spearman’s rank correlation. {rank}",
        tuple(Item(trial.key, trial.title) for trial in trials),
        (Column("rank", "Correlation", Unit.CORRELATION),),
    )
    yield MeasureTable(
        "cards",
        "table",
        "Wins by last card",
        "Players choose what to keep, so a card’s success when kept also reflects that choice. Hands are random, so "
        "differences in how often its holder wins come from the card.",
        cards,
        (
            Column("wins", "Share of all wins", fair=1 / len(cards)),
            Column("kept", "Kept when dealt"),
            Column("completed", "Completed when kept"),
            Column("holder", "Its holder wins"),
        ),
    )
    endings = tuple(Column(count.key, count.label) for count in COUNTS)
    yield MeasureTable("endings", "table", "How games end", "", items(ENDINGS), endings)
    tier_items = tuple(Item(str(number), tier) for number, tier in enumerate(tiers(pack), 1))
    yield MeasureTable("tiers", "challenges", "Wins by tier", "", tier_items, levels)
    challenges = tuple(
        Item(str(number), f"Challenge {number}", f"{challenge.tier}: tasks {listing(challenge.tasks)}")
        for number, challenge in enumerate(pack.challenges, 1)
    )
    yield MeasureTable("challenges", "challenges", "Wins by challenge", "", challenges, levels)
    yield MeasureTable(
        "challenge-order",
        "challenges",
        "Do the challenges rise steadily?",
        f"Spearman’s rank correlation of number with difficulty. {rank}",
        tuple(Item(key, f"For {title}") for key, title in bots.items()),
        (Column("rank", "Correlation", Unit.CORRELATION),),
    )


def _describe(task: TaskSpec) -> str:
    shape = f"the shape {' / '.join(task.rows)}" if isinstance(task, ShapeSpec) else "a shape"
    return describe(task, shape).phrase
