"""Offers for every move that takes no worker, each under its own spelling: "demand 3", "hire", "done"."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide import warnings
from zashiki.games.ringyo.guide.offers import Offer
from zashiki.games.ringyo.guide.paying import Bill
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import moves, solo
from zashiki.games.ringyo.rules.moves import move
from zashiki.games.ringyo.rules.phases import edo, specials
from zashiki.games.ringyo.text import phrases

_AMONG_RIVALS = Memo[tuple[dict[str, Offer], list[str]]](2048)


def court(position: Position) -> dict[str, Offer]:
    if not position.to_move:
        return {}
    if position.at_work and position.view.players > 1:
        offers, claimable = _AMONG_RIVALS.recall(_standing(position), lambda: _offers(position))
    else:
        offers, claimable = _offers(position)
    if not (done := offers["done"]).moves:
        return offers
    undone = tuple(warnings.left_undone(position, claimable))
    return offers | {"done": Offer(done.text, done.moves, final=done.final, warnings=undone)}


def _standing(position: Position) -> Hashable:
    """Among rivals a Province phase offers only hiring, expanding, foreseeing and `done`. This decides them."""
    view, daimyo = position.view, position.daimyo
    prices = specials.HIRE_RICE, specials.EXPAND_MILITARY, specials.FORESEE_RESEARCH
    purse = tuple(map(min, (daimyo.rice, daimyo.military, daimyo.research), prices))
    land = daimyo.province.slope, daimyo.province.land, daimyo.lands_drawn
    return position.names, view.seen.demands, len(view.to_move), view.weather, purse, land


def _offers(position: Position) -> tuple[dict[str, Offer], list[str]]:
    """With the names of the demands that could be fulfilled."""
    view, names = position.view, position.names
    offers = {names.spell(code): _offer(position, code, text) for code, text in _wishes(position)}
    claimable = []
    for tile, lying in enumerate(view.demands):
        if lying.demand:
            offer = offers[f"demand {lying.demand}"] = _demand(position, tile)
            claimable += [view.pack.demands[lying.demand - 1].name] * bool(offer.moves)
    return offers, claimable


def _wishes(position: Position) -> Iterator[tuple[int, str]]:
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
            yield move(moves.DIPLOMAT, value), f"Send diplomat {value}{price}.{_reach(view.players, value)}"
    if view.phase == "gift":
        for lying in view.gifts:
            gift = pack.gifts[lying.gift - 1]
            yield move(moves.GIFT, lying.gift - 1), f"Take “{gift.name}”: {phrases.goods_phrase(pack, gift.reward)}."
    if view.solo and view.solo.goal:
        goal = pack.goals[view.solo.goal - 1].name
        yield move(moves.GOAL), f"Score “{goal}” for {solo.GOAL_HP} HP, and return your samurai to the centre."
        for favor in bits.members(daimyo.favors):
            yield move(moves.FAVOR, favor), f"Spend “{pack.favors[favor].name}” to discard the goal “{goal}”."


def _reach(players: int, value: int) -> str:
    gifts = ("any gift", "the middle or right gift", "only the right gift")[edo.first_slot(players, value)]
    return f" He reaches {gifts}." if players == 1 else ""


def _demand(position: Position, tile: int) -> Offer:
    lying, index = position.view.demands[tile], position.state.decks.demands[tile]
    code, name = move(moves.DEMAND, index), position.view.pack.demands[index].name
    if position.view.players > 1 and position.view.phase != "demands":
        return Offer("", why_not=position.referee.move(code))
    bill = Bill(position, code)
    if why_not := position.referee.tile(tile) or bill.why_not():
        return Offer("", why_not=why_not)
    text, way = f"Fulfil “{name}” for {lying.spots[len(lying.claims)]} HP.", bill.ways[0]
    offer = _offer(position, move(moves.DEMAND, index, 0, way), text, bill.sawing(way))
    return replace(offer, sawing=bill.text(way)) if offer.moves else offer


def _offer(position: Position, code: int, text: str, sawing: Sequence[int] = ()) -> Offer:
    before = position.after(sawing) if sawing else position
    if why_not := before.referee.move(code):
        return Offer(text, why_not=why_not)
    after = before.after([code])
    return Offer(
        text,
        before.spell([*sawing, code]),
        final=warnings.finality(before, code, after),
        warnings=tuple(warnings.stranding(before, after)),
    )
