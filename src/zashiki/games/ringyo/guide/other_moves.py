"""Offers for every move that takes no worker, each under its notation: "demand 3", "hire", "done"."""

from collections.abc import Hashable, Iterator, Sequence

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide import warnings
from zashiki.games.ringyo.guide.offers import Offer
from zashiki.games.ringyo.guide.paying import Bill, sawing_text
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.progress import last_bid_text
from zashiki.games.ringyo.rules import moves, solo
from zashiki.games.ringyo.rules.moves import move
from zashiki.games.ringyo.rules.phases import edo, specials
from zashiki.games.ringyo.text import phrases

_PROVINCE_OFFERS = Memo[tuple[dict[str, Offer], list[str]]](2048)


def other_offers(position: Position) -> dict[str, Offer]:
    if not position.to_move:
        return {}
    if position.at_work and position.view.players > 1:
        offers, claimable = _PROVINCE_OFFERS.recall(_province_key(position), lambda: _offers(position))
    else:
        offers, claimable = _offers(position)
    if not (done := offers["done"]).moves:
        return offers
    undone = tuple(warnings.left_undone(position, claimable))
    return offers | {"done": Offer(done.text, done.moves, final=done.final, warnings=undone)}


def _province_key(position: Position) -> Hashable:
    """With rivals, the Province phase offers only to hire, expand, foresee or end. This is all that those depend on."""
    view, daimyo = position.view, position.daimyo
    prices = specials.HIRE_RICE, specials.EXPAND_MILITARY, specials.FORESEE_RESEARCH
    affordable = tuple(map(min, (daimyo.rice, daimyo.military, daimyo.research), prices))
    land = daimyo.province.slope, daimyo.province.land, daimyo.lands_drawn
    return position.names, view.seen.demands, len(view.to_move) == 1, view.weather, affordable, land


def _offers(position: Position) -> tuple[dict[str, Offer], list[str]]:
    """The offers, and the names of the demands that could be fulfilled."""
    view, names = position.view, position.names
    offers = {names.spell(code): _offer(position, code, text) for code, text in _candidates(position)}
    claimable = []
    for place, tile in enumerate(view.demands):
        if tile.demand:
            offer = offers[f"demand {tile.demand}"] = _demand(position, place)
            if offer.moves:
                claimable.append(view.pack.demands[tile.demand - 1].name)
    return offers, claimable


def _candidates(position: Position) -> Iterator[tuple[int, str]]:
    """The moves that the board may show, legal or not, and what each would do."""
    view, pack, daimyo = position.view, position.view.pack, position.daimyo
    yield move(moves.DONE), "End the phase."
    yield move(moves.HIRE), f"Hire a villager for this round, for {specials.HIRE_RICE} rice."
    yield move(moves.EXPAND), f"Draw a bonus land, for {phrases.amount('military', specials.EXPAND_MILITARY)}."
    for slot, card in enumerate(view.weather):
        if card is None:
            price = phrases.amount("research", specials.FORESEE_RESEARCH)
            yield move(moves.FORESEE, slot), f"Foresee weather card {slot + 1}, for {price}."
    if tile := view.seats[position.seat].tile:
        for site, name in enumerate(position.names.areas):
            yield move(moves.LAND, site), f"Add the {pack.species[tile]} land on {name}."
    for option, gain in enumerate(view.seats[position.seat].choice):
        yield move(moves.CHOOSE, option), f"Take {phrases.goods_phrase(pack, gain)}."
    if view.phase == "diplomat":
        for value in range(1, edo.TOP_DIPLOMAT + 1):
            price = f", for {edo.TOP_DIPLOMAT_RICE} rice" * (value == edo.TOP_DIPLOMAT)
            sentences = f"Send diplomat {value}{price}.", _reach(view.players, value), last_bid_text(position, value)
            yield move(moves.DIPLOMAT, value), " ".join(filter(None, sentences))
    if view.phase == "gift":
        for shown in view.gifts:
            gift = pack.gifts[shown.gift - 1]
            yield move(moves.GIFT, shown.gift - 1), f"Take “{gift.name}”: {phrases.goods_phrase(pack, gift.reward)}."
    if view.solo and view.solo.goal:
        goal = pack.goals[view.solo.goal - 1].name
        yield move(moves.GOAL), f"Score “{goal}” for {solo.GOAL_HP} HP, and return your samurai to the centre."
        for favor in bits.members(daimyo.favors):
            yield move(moves.FAVOR, favor), f"Spend “{pack.favors[favor].name}” to discard the goal “{goal}”."


def _reach(players: int, value: int) -> str:
    gifts = ("any gift", "the middle or right gift", "only the right gift")[edo.first_slot(players, value)]
    return f"He reaches {gifts}." if players == 1 else ""


def _demand(position: Position, place: int) -> Offer:
    tile, index = position.view.demands[place], position.state.decks.demands[place]
    code, name = move(moves.DEMAND, index), position.view.pack.demands[index].name
    if position.view.players > 1 and position.view.phase != "demands":
        return Offer("", why_not=position.referee.move(code))
    bill = Bill(position, code)
    if why_not := position.referee.tile(place) or bill.why_not():
        return Offer("", why_not=why_not)
    text, way = f"Fulfil “{name}” for {tile.spots[len(tile.claims)]} HP.", bill.ways[0]
    return _offer(position, move(moves.DEMAND, index, 0, way.number), text, bill.sawing(way))


def _offer(position: Position, code: int, text: str, sawing: Sequence[int] = ()) -> Offer:
    before = position.after(sawing) if sawing else position
    if why_not := before.referee.move(code):
        return Offer(text, why_not=why_not)
    after = before.after([code])
    return Offer(
        text,
        before.spell([*sawing, code]),
        sawing=sawing_text(position, sawing),
        final=warnings.finality(before, code, after),
        warnings=tuple(warnings.stranding(before, after)),
    )
