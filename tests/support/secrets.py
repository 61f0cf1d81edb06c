"""Which cards of a deal a seat cannot see, worked out from the rules, independently of the engine."""

from collections import Counter
from dataclasses import dataclass

import zashiki
from zashiki.base import bits
from zashiki.games.ringyo.pack.deal import to_deal
from zashiki.games.ringyo.pack.setup import Boards


@dataclass
class Pool:
    """Hidden places, each a pile of the deal and an index, and the cards that could lie in them."""

    places: list
    cards: list
    lying: list = ()
    """Places whose cards were on the table when these were shuffled, and so are not among them."""

    def possible(self):
        out = [pile[at] for pile, at in self.lying]
        return [card for card in self.cards if card not in out]

    @classmethod
    def of(cls, cards, *piles):
        """Each pile comes with a test of whether an index is known."""
        places = [(pile, at) for pile, known in piles for at in range(len(pile)) if not known(at)]
        seen = Counter(card for pile, known in piles for at, card in enumerate(pile) if known(at))
        return cls(places, sorted((Counter(cards) - seen).elements()))


def pools(game, seat, deal):
    """The seat's hidden pools in `deal`, which is the game's own deal or a redeal of it."""
    view = game.view(None)
    return _ukiyo(view, seat, deal) if game.name == "ukiyo" else _ringyo(game.moves, view, seat, deal)


def _ukiyo(view, seat, deal):
    if view.players == 1:
        return [Pool.of(deal["deck"], (deal["deck"], lambda at: at <= len(view.placed)))]
    shown = {placed.card for placed in view.placed} | set(view.last_cards)
    hands = [
        (hand, lambda at, hand=hand, owner=owner: owner == seat or hand[at] in shown)
        for owner, hand in enumerate(deal["hands"])
    ]
    return [Pool.of(range(1, 17), *hands)]


def _ringyo(moves, view, seat, deal):
    pack, verbs = view.pack, Counter((mover, move.split()[0]) for mover, move in moves)

    def deck(name, known):
        return Pool.of(range(1, len(getattr(pack, name)) + 1), (deal.get(name, []), known))

    def shuffles(name, known):
        """A pool for each shuffle of a deck that is dealt to the rounds."""
        dealt, cards, start = deal[name], range(1, len(getattr(pack, name)) + 1), 0
        while start < len(dealt):
            lying = range(start - start % (len(dealt) // 5), start)
            run = range(start, min(start + len(cards) - len(lying), len(dealt)))
            gone = {dealt[at] for at in run if known(at)}
            yield Pool(
                [(dealt, at) for at in run if not known(at)], sorted({*cards} - gone), [(dealt, at) for at in lying]
            )
            start = run.stop

    def favors(owner):
        pile = deal["favors"][owner]
        drawn = len(pile) - view.seats[owner].favors_left if owner == seat or view.result else 0
        return pile, lambda at: at < drawn or (owner, f"favor {pile[at]}") in moves

    earlier = (view.round - 1) * pack.weather_per_round
    turned = earlier + pack.weather_per_round * (view.phase in ("demands", "over"))
    foreseen = () if seat is None else view.seats[seat].foreseen
    fulfilled = {int(move.split()[1]) for _, move in moves if move.startswith("demand")}
    visited = {place for place, card in enumerate(deal["demands"], 1) if card in fulfilled}
    linked = {end for link in (view.solo.links if view.solo else ()) if visited & set(link) for end in link}
    return [
        *shuffles("gifts", lambda at: at < view.round * len(view.gifts)),
        *shuffles("forecasts", lambda at: at < view.round),
        *shuffles("weather", lambda at: at < turned or at + 1 - earlier in foreseen),
        deck("demands", lambda at: view.players > 1 or at < 4 or at + 1 in linked),
        deck("goals", lambda at: at < 2 + verbs[0, "goal"] + verbs[0, "favor"]),
        Pool.of(range(1, len(pack.favors) + 1), *map(favors, range(view.players))),
        *(
            Pool.of(pack.lands, (pile, lambda at, owner=owner: at < verbs[owner, "expand"]))
            for owner, pile in enumerate(deal["lands"])
        ),
    ]


def hidden_count(game, seat):
    return sum(len(pool.places) for pool in pools(game, seat, game.record()["deal"]))


def twin(game, seat, rng):
    """The game with other cards wherever the seat cannot see, and other bids from its rivals."""
    record, view = game.record(), game.view(None)
    for pool in pools(game, seat, record["deal"]):
        for (pile, at), card in zip(pool.places, rng.sample(pool.possible(), len(pool.places)), strict=True):
            pile[at] = card
    for rival in range(game.players) if view.phase == "diplomat" else ():
        if rival != seat and view.seats[rival].finished:
            bid = next(move for move in reversed(record["moves"]) if move[0] == rival)
            bid[1] = f"diplomat {rng.choice([value for value in view.seats[rival].diplomats if value < 6])}"
    return zashiki.load_game(record)


def deal_of(state, view):
    """The deal that would produce this state."""
    if view.game == "ringyo":
        return to_deal(view.pack, state.decks, view.order, Boards()).model_dump(mode="json", exclude_none=True)
    if view.players == 1:
        return {"deck": list(state.deck)}
    placed = [{card.card for card in view.placed if card.seat == seat} for seat in range(view.players)]
    return {"hands": [sorted({*bits.members(hand), *cards}) for hand, cards in zip(state.hands, placed, strict=True)]}
