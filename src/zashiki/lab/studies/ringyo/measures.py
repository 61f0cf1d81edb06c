"""What a game of Ringyō adds to each measure."""

from zashiki.games.ringyo.pack.model import DIPLOMAT_VALUES, RingyoPack
from zashiki.lab.recorders.ringyo import ACTIONS, SOURCES, SPARES, SPECIALS, RingyoRow, RingyoSeat
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.studies.study import bot_key


def observe_solo(sample: DealSample, row: RingyoRow) -> None:
    seat = row.seats[0]
    item = f"solo.{bot_key(seat.bot)}-{'hard' if row.hard else 'normal'}"
    sample.rate(f"{item}.wins", seat.won)
    sample.mean(f"{item}.score", seat.score)
    sample.mean(f"{item}.target", row.target)
    sample.mean(f"{item}.lead", row.lead(seat))


def sources_of(pack: RingyoPack, solo: bool) -> list[str]:
    """The sources of score that can give any HP with this pack."""
    possible = {
        "goals": solo,
        "favors": not solo or pack.rules.solo_favors_score,
        "rewards": any(gain.hp for gain in pack.gains),
    }
    return [source for source in SOURCES if possible.get(source, True)]


def observe_game(sample: DealSample, row: RingyoRow, pack: RingyoPack) -> None:
    """Solo play differs so much that it has its own tables: `solo-gifts` and so on."""
    prefix = "solo-" * (row.players == 1)
    boards = pack.alternatives.structure_boards
    structures = len(boards[row.structure_board - 1].structures if boards else pack.structures)
    for seat in row.seats:
        if seat.won or row.players == 1:
            for source in sources_of(pack, row.players == 1):
                column = "all" if row.players == 1 else row.players
                sample.mean(f"{prefix}sources.{source}.{column}", seat.hp[source], seat.score)
                sample.mean(f"{prefix}sources.{source}.hp", seat.hp[source])
        for spare in SPARES:
            sample.mean(f"{prefix}spare.{spare}.left", seat.spare[spare])
        for thing, lost in (*seat.lost.items(), ("any", sum(seat.lost.values()))):
            sample.mean(f"{prefix}losses.{thing}.lost", lost)
            sample.rate(f"{prefix}losses.{thing}.games", lost > 0)
        sample.mean(f"{prefix}spare.floods.left", seat.floods)
        lead = row.lead(seat)
        _actions(sample, prefix, seat, lead)
        _diplomats_and_gifts(sample, prefix, seat, lead, len(pack.gifts))
        _structures_and_demands(sample, prefix, row, seat, structures)
        _favors(sample, prefix, seat, lead)
    if row.players == 1:
        sample.mean("solo-spare.moves.left", row.moves)
    for goal in row.goals_reached:
        sample.rate(f"solo-goals.{goal}.scored", goal in row.goals_scored)
        sample.slope(f"solo-goals.{goal}.worth", goal in row.goals_scored, row.lead(row.seats[0]))


def _actions(sample: DealSample, prefix: str, seat: RingyoSeat, lead: float) -> None:
    for action in ACTIONS + SPECIALS:
        item, uses = f"{prefix}actions.{action}", seat.used[action]
        sample.mean(f"{item}.uses", uses)
        sample.rate(f"{item}.used", uses > 0)
        sample.rate(f"{item}.taken", uses, seat.offered[action])
        sample.slope(f"{item}.worth", uses, lead)


def _diplomats_and_gifts(sample: DealSample, prefix: str, seat: RingyoSeat, lead: float, gifts: int) -> None:
    for diplomat in DIPLOMAT_VALUES:
        item, played = f"{prefix}diplomats.{diplomat}", diplomat in seat.diplomats
        sample.rate(f"{item}.used", played)
        sample.rate(f"{item}.opens", seat.diplomats[0] == diplomat)
        sample.slope(f"{item}.worth", played, lead)
        if played:
            sample.mean(f"{item}.round", seat.diplomats.index(diplomat) + 1)
    for gift in range(1, gifts + 1):
        item = f"{prefix}gifts.{gift}"
        sample.rate(f"{item}.taken", seat.gifts.count(gift), seat.gifts_offered.count(gift))
        sample.slope(f"{item}.worth", gift in seat.gifts, lead)
        if not prefix:
            sample.rate(f"{item}.first", seat.gifts_first.count(gift), seat.gifts_offered_first.count(gift))


def _structures_and_demands(sample: DealSample, prefix: str, row: RingyoRow, seat: RingyoSeat, structures: int) -> None:
    for structure in range(1, structures + 1):
        key = f"{row.structure_board}-{structure}" if row.structure_board else structure
        item, built = f"{prefix}structures.{key}", structure in seat.built
        sample.rate(f"{item}.used", built)
        sample.rate(f"{item}.taken", built, structure in seat.buildable)
        sample.slope(f"{item}.worth", built, row.lead(seat))
    for demand in row.demands:
        item, claimed = f"{prefix}demands.{demand}", demand in seat.claimed
        sample.rate(f"{item}.used", claimed)
        sample.rate(f"{item}.taken", claimed, demand in seat.claimable)
        sample.slope(f"{item}.worth", claimed, row.lead(seat))
    for demand, hp in zip(seat.claimed, seat.claimed_hp, strict=True):
        sample.mean(f"{prefix}demands.{demand}.hp", hp)


def _favors(sample: DealSample, prefix: str, seat: RingyoSeat, lead: float) -> None:
    for favor in seat.favors_drawn:
        item = f"{prefix}favors.{favor}"
        sample.rate(f"{item}.met", favor in seat.favors_met, favor not in seat.favors_spent)
        sample.mean(f"{item}.lead", lead)
        if prefix:
            sample.rate(f"{item}.spent", favor in seat.favors_spent)
        else:
            sample.rate(f"{item}.scored", favor in seat.favors_scored)
            sample.rate(f"{item}.holder", seat.won)
    if prefix:
        sample.mean(f"{prefix}actions.favor.uses", len(seat.favors_spent))
        sample.rate(f"{prefix}actions.favor.used", bool(seat.favors_spent))
        sample.slope(f"{prefix}actions.favor.worth", len(seat.favors_spent), lead)
