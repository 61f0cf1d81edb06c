"""The tables of a Ringyō report."""

from collections.abc import Iterable, Iterator, Mapping

from zashiki.games.ringyo.pack.model import DIPLOMAT_VALUES, RingyoPack
from zashiki.games.ringyo.pack.setup import each_dealt
from zashiki.games.ringyo.text import phrases
from zashiki.lab.recorders.ringyo import ACTIONS, SOURCES, SPECIALS
from zashiki.lab.stats.tables import Column, Item, MeasureTable, Unit, items
from zashiki.lab.studies.common import COUNTS, numbers

_WORTH = Column("worth", "Worth, HP", Unit.SIGNED)
_CAUTION = "That may reflect who chose it, and not what it did for them."


def solo_table(bots: Mapping[str, str]) -> MeasureTable:
    """`bots` holds their titles by key."""
    rows = {f"{key}-{side}": f"{title}, {side} side" for key, title in bots.items() for side in ("normal", "hard")}
    scores = numbers(score="Score", target="Target")
    columns = (Column("wins", "Wins"), *scores, Column("lead", "Over the target", Unit.SIGNED))
    note = "Both sides are played on the same deals."
    return MeasureTable("solo", "solo", "Solo results", note, items(rows), columns)


def floods_table() -> MeasureTable:
    return MeasureTable(
        "floods",
        "floods",
        "An expert that ignores floods",
        "Against the usual expert on the same deals. If floods matter, it falls behind.",
        (Item("1", "Solo"), *COUNTS),
        (Column("lead", "Lead in HP", Unit.SIGNED), Column("wins", "Wins")),
    )


def play_tables(pack: RingyoPack, solo: bool) -> Iterator[MeasureTable]:
    """The tables on players' choices, for solo games or for two to four players."""
    prefix, part, over = ("solo-", "solo", "the target") if solo else ("", "table", "their rivals")
    worth = f"Worth is how much further ahead of {over} its users finished than other players. {_CAUTION}"

    def table(key: str, title: str, note: str, rows: tuple[Item, ...], *columns: Column) -> MeasureTable:
        return MeasureTable(prefix + key, part, title + " in solo" * solo, note, rows, columns, minor=solo)

    yield table(
        "sources",
        "Score by source" if solo else "The winner’s score by source",
        "Each source’s share of the score.",
        items({source: source.title() for source in SOURCES}),
        *(Column(count.key, count.label) for count in (Item("all", "Share"), *COUNTS)),
        *numbers(hp="HP"),
    )
    yield table(
        "actions",
        "Actions and special actions",
        f"An offer is any move at which it was legal. Worth is the extra lead over {over} that goes with each use. "
        + _CAUTION,
        (*(Item(verb, verb.title()) for verb in ACTIONS + SPECIALS), Item("favor", "Spend a favor")),
        *numbers(uses="Uses a game"),
        Column("used", "Players who use it"),
        Column("taken", "Taken when on offer"),
        _WORTH,
    )
    yield table(
        "diplomats",
        "Diplomats",
        f"Five of the six are played. {worth}",
        tuple(Item(str(value), f"Diplomat {value}") for value in DIPLOMAT_VALUES),
        Column("used", "Played", fair=5 / 6),
        Column("opens", "Played in round 1", fair=1 / 6),
        *numbers(round="Average round"),
        _WORTH,
    )
    yield table(
        "gifts",
        "Gifts",
        worth,
        _named("Gift", [(gift.name, phrases.goods_phrase(pack, gift.reward)) for gift in pack.gifts]),
        Column("first", "Taken as first pick"),
        Column("taken", "Taken when on offer"),
        _WORTH,
    )
    yield table(
        "structures",
        "Structures",
        worth,
        tuple(_structures(pack)),
        Column("used", "Players who build it"),
        Column("taken", "Built when affordable"),
        _WORTH,
    )
    yield table(
        "demands",
        "Demands",
        f"In games where the tile lay face up. {worth}",
        _named("Demand", [(demand.name, phrases.goods_phrase(pack, demand.cost)) for demand in pack.demands]),
        Column("used", "Players who fulfil it"),
        Column("taken", "Fulfilled when affordable"),
        *numbers(hp="HP a claim"),
        _WORTH,
    )
    yield table(
        "favors",
        "Favors",
        f"Of the players who drew it. Draws are random, so their lead over {over} compares the cards fairly.",
        _named("Favor", [(it.name, f"{it.hp} HP for {phrases.needs_phrase(pack, it.needs)}") for it in pack.favors]),
        Column("met", "Met at the end"),
        Column("scored", "Scored"),
        Column("holder", "Its holder wins"),
        Column("spent", "Spent on a goal"),
        Column("lead", "Holder’s lead, HP", Unit.SIGNED),
    )
    if solo:
        goals = _named("Goal", [(goal.name, phrases.needs_phrase(pack, goal.needs)) for goal in pack.goals])
        note = f"In games where it became the active goal. {worth}"
        yield table("goals", "Goals", note, goals, Column("scored", "Scored"), _WORTH)
    things = {"tree": "Trees", "paddy": "Paddies", "farm": "Farms", "fortress": "Fortresses", "any": "In all"}
    lost = (*numbers(lost="Lost a player"), Column("games", "Players who lose any"))
    yield table("losses", "Flood losses", "", items(things), *lost)
    spares = {"rice": "Rice", "logs": "Logs", "military": "Military tokens", "research": "Research tokens"}
    left = items(spares | {"floods": "Flooded areas", "moves": "Moves played"})
    yield table("spare", "At the end", "Unspent goods score nothing.", left, *numbers(left="A player"))


def _structures(pack: RingyoPack) -> Iterator[Item]:
    for number, (board, dealt) in enumerate(each_dealt(pack, "structure_board"), 1):
        entries = [(it.kind, f"{it.hp} HP for {' '.join(it.logs) or 'no logs'}") for it in dealt.structures]
        for item in _named("Structure", entries):
            yield Item(f"{number}-{item.key}", f"{item.label} of {board}", item.detail) if board else item


def _named(kind: str, entries: Iterable[tuple[str, str]]) -> tuple[Item, ...]:
    return tuple(Item(str(at), f"{kind} {at} ({name})", detail) for at, (name, detail) in enumerate(entries, 1))
