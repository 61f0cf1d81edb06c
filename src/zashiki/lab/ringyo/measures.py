"""What a game of Ringyō adds to each measure."""

from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.lab.notes import Notes
from zashiki.lab.ringyo.facts import ACTIONS, SOURCES, SPARES, SPECIALS, RingyoRow, RingyoSeat

DIPLOMATS = range(1, 7)


def note_solo(notes: Notes, row: RingyoRow) -> None:
    seat = row.seats[0]
    item = f"solo.{seat.bot}-{'hard' if row.hard else 'normal'}"
    notes.rate(f"{item}.wins", seat.won)
    notes.mean(f"{item}.score", seat.score)
    notes.mean(f"{item}.target", row.target)
    notes.mean(f"{item}.lead", row.lead(seat))


def sources_of(pack: RingyoPack, solo: bool) -> list[str]:
    """Those that can give any HP."""
    rewards = [pack.start, *(gift.reward for gift in pack.gifts), *(step.reward for step in pack.forestry)]
    rewards += [bonus.reward for bonus in pack.structure_bonuses]
    possible = {
        "goals": solo,
        "favors": not solo or pack.rules.solo_favors_score,
        "rewards": any(gain.hp for reward in rewards for gain in (reward, *reward.one_of)),
    }
    return [source for source in SOURCES if possible.get(source, True)]


def note_game(notes: Notes, row: RingyoRow, pack: RingyoPack) -> None:
    """Solo is another game, so its tables stand apart, as `solo-gifts` and so on."""
    prefix = "solo-" * (row.players == 1)
    for seat in row.seats:
        if seat.won or row.players == 1:
            for source in sources_of(pack, row.players == 1):
                column = "all" if row.players == 1 else row.players
                notes.mean(f"{prefix}sources.{source}.{column}", seat.hp[source], seat.score)
                notes.mean(f"{prefix}sources.{source}.hp", seat.hp[source])
        for spare in SPARES:
            notes.mean(f"{prefix}spare.{spare}.left", seat.spare[spare])
        for thing, lost in (*seat.lost.items(), ("any", sum(seat.lost.values()))):
            notes.mean(f"{prefix}losses.{thing}.lost", lost)
            notes.rate(f"{prefix}losses.{thing}.games", lost > 0)
        notes.mean(f"{prefix}spare.floods.left", seat.floods)
        lead = row.lead(seat)
        _actions(notes, prefix, seat, lead)
        _edo(notes, prefix, seat, lead, len(pack.gifts))
        _projects(notes, prefix, row, seat, len(pack.structures))
        _favors(notes, prefix, seat, lead)
    if row.players == 1:
        notes.mean("solo-spare.moves.left", row.moves)
    for goal in row.goals_reached:
        notes.rate(f"solo-goals.{goal}.scored", goal in row.goals_scored)
        notes.slope(f"solo-goals.{goal}.worth", goal in row.goals_scored, row.lead(row.seats[0]))


def _actions(notes: Notes, prefix: str, seat: RingyoSeat, lead: float) -> None:
    for action in ACTIONS + SPECIALS:
        item, uses = f"{prefix}actions.{action}", seat.used[action]
        notes.mean(f"{item}.uses", uses)
        notes.rate(f"{item}.used", uses > 0)
        notes.rate(f"{item}.taken", uses, seat.offered[action])
        notes.slope(f"{item}.worth", uses, lead)


def _edo(notes: Notes, prefix: str, seat: RingyoSeat, lead: float, gifts: int) -> None:
    for diplomat in DIPLOMATS:
        item, played = f"{prefix}diplomats.{diplomat}", diplomat in seat.diplomats
        notes.rate(f"{item}.used", played)
        notes.rate(f"{item}.opens", seat.diplomats[0] == diplomat)
        notes.slope(f"{item}.worth", played, lead)
        if played:
            notes.mean(f"{item}.round", seat.diplomats.index(diplomat) + 1)
    for gift in range(1, gifts + 1):
        item = f"{prefix}gifts.{gift}"
        notes.rate(f"{item}.taken", seat.gifts.count(gift), seat.gifts_offered.count(gift))
        notes.slope(f"{item}.worth", gift in seat.gifts, lead)
        if not prefix:
            notes.rate(f"{item}.first", seat.gifts_first.count(gift), seat.gifts_offered_first.count(gift))


def _projects(notes: Notes, prefix: str, row: RingyoRow, seat: RingyoSeat, structures: int) -> None:
    for structure in range(1, structures + 1):
        item, built = f"{prefix}structures.{structure}", structure in seat.built
        notes.rate(f"{item}.used", built)
        notes.rate(f"{item}.taken", built, structure in seat.buildable)
        notes.slope(f"{item}.worth", built, row.lead(seat))
    for demand in row.demands:
        item, claimed = f"{prefix}demands.{demand}", demand in seat.claimed
        notes.rate(f"{item}.used", claimed)
        notes.rate(f"{item}.taken", claimed, demand in seat.claimable)
        notes.slope(f"{item}.worth", claimed, row.lead(seat))
    for demand, hp in zip(seat.claimed, seat.claimed_hp, strict=True):
        notes.mean(f"{prefix}demands.{demand}.hp", hp)


def _favors(notes: Notes, prefix: str, seat: RingyoSeat, lead: float) -> None:
    for favor in seat.favors_drawn:
        item = f"{prefix}favors.{favor}"
        notes.rate(f"{item}.met", favor in seat.favors_met, favor not in seat.favors_spent)
        notes.mean(f"{item}.lead", lead)
        if prefix:
            notes.rate(f"{item}.spent", favor in seat.favors_spent)
        else:
            notes.rate(f"{item}.scored", favor in seat.favors_scored)
    if prefix:
        notes.mean(f"{prefix}actions.favor.uses", len(seat.favors_spent))
        notes.rate(f"{prefix}actions.favor.used", bool(seat.favors_spent))
        notes.slope(f"{prefix}actions.favor.worth", len(seat.favors_spent), lead)
