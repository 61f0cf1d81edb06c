"""The tables of an Ukiyo report."""

from collections.abc import Iterator, Mapping

from zashiki.base.english import listing
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.picture import shape_svg
from zashiki.games.ukiyo.text.tasks import describe_card
from zashiki.lab.recorders.ukiyo import ENDINGS
from zashiki.lab.stats.tables import Column, Item, MeasureTable, Unit, items
from zashiki.lab.studies.common import COUNTS


def tiers(pack: UkiyoPack) -> list[str]:
    return list(dict.fromkeys(challenge.tier for challenge in pack.challenges))


def ukiyo_tables(pack: UkiyoPack, bots: Mapping[str, str]) -> Iterator[MeasureTable]:
    """`bots` holds their titles by key."""
    cards = tuple(_card(pack, card.number) for card in pack.cards)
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
    counts = (*COUNTS, Item("all", "All tables"))
    endings = tuple(Column(count.key, count.label) for count in counts)
    yield MeasureTable("endings", "table", "How games end", "", items(ENDINGS), endings)
    yield MeasureTable(
        "spread",
        "table",
        "Are the wins spread among the cards?",
        "A card counts if it wins by completion in 1% of games or more. With few games, luck inflates the top share.",
        counts,
        (Column("cards", "Cards that win by completion", Unit.COUNT), Column("top", "The top card’s share of wins")),
    )
    wins = Column("wins", "Share of all wins", fair=1 / len(cards)), Column("outright", "Games won by completing it")
    yield MeasureTable(
        "cards",
        "table",
        "Wins by last card",
        "Players choose what to keep, so a card’s success when kept also reflects that choice. Hands are random, so "
        "differences in how often its holder wins come from the card.",
        cards,
        (
            *wins,
            Column("kept", "Kept when dealt"),
            Column("completed", "Completed when kept"),
            Column("done", "Completed when dealt"),
            Column("holder", "Its holder wins"),
        ),
    )
    for count in COUNTS:
        columns = (*wins, Column("holder", "Its holder wins", fair=1 / int(count.key)))
        title = f"Wins by last card, {count.label.lower()}"
        yield MeasureTable(f"cards-{count.key}", "table", title, "", cards, columns, minor=True)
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


def _card(pack: UkiyoPack, number: int) -> Item:
    task = describe_card(pack, number)
    return Item(str(number), f"Card {number}", task.phrase, tuple(map(shape_svg, task.diagrams)))
