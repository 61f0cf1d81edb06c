"""The player aid: how to set up and play with these pieces, under this pack's switches."""

from collections.abc import Iterator
from functools import partial

from zashiki.base.english import counted, listing
from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.compile import layout_for
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.picture.legend import PRICES
from zashiki.games.ringyo.rules.solo import GOAL_HP
from zashiki.games.ringyo.text.phrases import goods_phrase
from zashiki.printing.geometry import Box
from zashiki.printing.kit import Chapter, Figure, Heading, NewColumn, Paragraph, Passage
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.looks import Species, species
from zashiki.printing.text import Style

_WORKERS = (
    ("villager", "Villager.", "1 area: plant, grow, cut or harvest."),
    ("artisan", "Artisan.", "2 areas: those, make a paddy, or build."),
    ("yellow", "Yellow samurai.", "2 areas: any action."),
    ("green", "Green samurai.", "3 areas: any action."),
)
_ACTIONS = (
    ("plant", "Plant", "a tree 1 tall on an empty or flooded area. A tree is always of its area's species."),
    ("grow", "Grow", "a tree by one, up to 5."),
    ("cut", "Cut", "a tree, for one log as long as it was tall."),
    ("harvest", "Harvest", "1 rice from a paddy, or 2 from a farm."),
    ("make-paddy", "Make a paddy:", "turn a flood over."),
    (
        "build",
        "Build",
        "an open structure: a fortress on an empty area, or a farm on a paddy. Pay exactly its logs, and any rice "
        "shown beside the row. Move its token from your board to the area.",
    ),
    ("muster", "Muster", "2 military from a fortress."),
    ("study", "Study", "the tree shown next on your forestry track: move up, and take the reward. The tree stays."),
)
_SPECIALS = (
    ("Split", "a log in two, for nothing."),
    ("Join", f"logs of one species into one up to 5 long, for {PRICES.join} rice."),
    ("Hire", f"a villager for this round, for {PRICES.hire} rice."),
    ("Expand,", f"for {PRICES.expand} military: draw a land tile, and lay it on a + site that touches land."),
    ("Foresee,", f"for {PRICES.foresee} research: look at one of this round's weather cards."),
)


def chapters(pack: RingyoPack) -> list[Chapter]:
    return [
        Chapter("Setting up, and solo play", [*_set_up(pack), *_tokens(), *_species(pack), NewColumn(), *_solo(pack)]),
        Chapter("Player aid", [*_round(pack), *_scoring()]),
    ]


def _set_up(pack: RingyoPack) -> Iterator[Passage]:
    yield Heading("Setting up")
    if dealt := [f"one {kind.replace('_', ' ')}" for kind in setup.KINDS if setup.alternatives(pack, kind)]:
        yield Paragraph(f"Pick {listing(dealt)} at random for the whole table. Each player uses their own copy.")
    yield Paragraph(
        "Take colours in the order red, blue, green, gold, each with its boards, markers, six diplomats and a shuffled "
        "pile of its land tiles. Put a token on each area marked “start”, and a farm or fortress on each structure. "
        "Shuffle each deck. Share the favors equally into face-down piles, one for each player, and put any others "
        "away. Draw lots for turn order, and lay out the demands face up."
    )
    yield Paragraph(f"{goods_phrase(pack, pack.start)}.", "Each player starts with")
    for players in (2, 3, 4):
        layout = layout_for(pack, players)
        numbers = f"{layout.gifts} gifts, {counted(layout.tiles, 'demand')}, {counted(layout.spots, 'spot')} on each."
        yield Paragraph(numbers, f"{players} players:")
    yield Paragraph("Gifts are dealt afresh each round. The spots in play on a demand are its first ones.")
    yield Paragraph("Then play five rounds, each of the four phases on the player aid.")


def _round(pack: RingyoPack) -> Iterator[Passage]:
    yield Heading("1. Edo")
    yield Paragraph(
        f"Turn up the round's gifts and a forecast, and deal {counted(pack.weather_per_round, 'weather card')} face "
        "down. If a deck runs out, shuffle all its cards but this round's. Everyone picks an unused diplomat in "
        f"secret; number 6 costs {PRICES.diplomat} rice. The highest goes first, and a tie goes to whoever was later "
        "before. In that order, each takes one gift and gains it at once. Discard the rest."
    )
    yield Heading("2. Province")
    yield Paragraph(
        "All play at once. Place your workers one at a time on free junctions, where three areas meet; a + site is "
        "an area only once it has land. A worker acts once at most in each area around it."
    )
    yield from (Paragraph(text, lead, f"ringyo-{symbol}") for symbol, lead, text in _WORKERS + _ACTIONS)
    yield Paragraph(
        "Rewards come at once, and a new worker may be placed this round. Draw favors from your own pile and keep them "
        "secret. When the round ends, samurai return to you; villagers and artisans leave."
    )
    yield Paragraph("turns a yellow samurai green: an unplaced one, if you have one.", "An upgrade", "ringyo-upgrade")
    yield NewColumn()
    yield Heading("Special actions")
    yield Paragraph("These need no worker, and are open whenever you are to move.")
    yield from (Paragraph(text, lead) for lead, text in _SPECIALS)
    yield Heading("3. Weather")
    yield Paragraph("Each fortress gives 1 military. Then turn the weather cards one by one. Each acts on everyone.")
    fed = "" if pack.rules.rain_feeds == "all" else " on that species' land"
    yield Paragraph(
        f"Trees of its species grow by one, up to 5. Each paddy{fed} gives 1 rice, and each farm 2.",
        "Rain.",
        "ringyo-rain",
    )
    yield Paragraph(
        "Empty areas of its species flood. Each that was flooded before this card sends water to the area below it, "
        "on the forecast's side. Unless that one is flooded too, it loses what stood there and floods. The water goes "
        "no further. A lost structure still counts as built.",
        "Flood.",
        "ringyo-flood",
    )
    yield Heading("4. Demands")
    yield Paragraph(
        "In turn order, round and round, claim a demand or drop out. Pay its exact cost and put a marker on its first "
        "free spot in play. Nobody may hold two spots on one demand. A log marked “any” may be of any species."
    )


def _scoring() -> Iterator[Passage]:
    yield Heading("Scoring")
    yield Paragraph(
        "Add the HP of every structure that you built, the tree scores on the forestry steps that you reached, your "
        "spots on demands, your best three favors that hold, and any HP from rewards. The highest total wins, and a "
        "tie goes to whoever claimed more spots. A grove is a group of touching trees.",
        icon="ringyo-honor",
    )


def _solo(pack: RingyoPack) -> Iterator[Passage]:
    layout = layout_for(pack, 1)
    limited = any(len(demand.spots) > layout.spots for demand in pack.demands)
    spots = f"Each has only {counted(layout.spots, 'spot')} in play." if limited else "All spots are in play."
    yield Heading("Solo")
    yield Paragraph(
        "Play red, with all the favors as your pile. Deal eight demands onto either side of the solo board, and put "
        "the solo token in its centre. Deal a pile of ten goals, and keep the active one and the next face up. There "
        "is no Demands phase."
    )
    yield Paragraph(
        "Lay three in a row. Diplomat 1 or 2 reaches the right one, 3 or 4 the middle one too, and 5 or 6 any.",
        "Gifts.",
    )
    yield Paragraph(
        "Whenever you are to move, you may pay for a face-up demand that is linked to the samurai's place and not "
        "closed. Mark its first free spot, in any colour, and close it. He moves there, and the demands linked to it "
        f"turn face up. {spots}",
        "Demands.",
    )
    after = (
        "and every closed demand reopens"
        if pack.rules.reopen == "again"
        else "from which every face-up demand counts as linked, even at the start. Closed demands stay closed"
    )
    yield Paragraph(
        f"While he is on an outer place and you meet the active goal, you may score it for {GOAL_HP} HP. He returns "
        f"to the centre, {after}. You may spend a favor to discard the active goal. The favors that you keep "
        f"{'score as usual' if pack.rules.solo_favors_score else 'score nothing'}.",
        "Goals.",
    )
    yield Paragraph("After round 5's weather, your HP must be more than the target on the solo board.", "To win.")


def _species(pack: RingyoPack) -> Iterator[Passage]:
    def key(kind: Species, pen: Pen, box: Box) -> None:
        kind.crest(pen, box.part(0, 0.5, 7, 7))
        pen.text(kind.name, box.part(9, 0, box.width - 9, box.height), Style(9.2, align="left"))

    yield Heading("Species")
    yield from (Figure(8, partial(key, species(pack, letter))) for letter in pack.species)


def _tokens() -> Iterator[Passage]:
    yield Heading("Tokens")
    yield Paragraph(
        "An area holds one tree, flood, paddy, farm or fortress. Turn or swap a tree as it grows. Nothing but favors "
        "and land is meant to run out: stack two trees to add their heights, and use any stand-in for the rest."
    )
