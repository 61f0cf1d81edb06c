"""Games whose right moves are known, and what counts as plain words."""

import re

import zashiki
from tests.support import ukiyo

NO_CRANES = {"kind": "count", "symbol": "crane", "at_most": 0}
CRANES = 13

_NOTATION = re.compile(
    r"\d,-?\d|[A-Z]\d-[A-Z]\d|[A-Z]\d\+|\*\d|\b(gift|demand|favor|build|choose) \d+\b(?! [a-zH])|[_{}\[\]]"
)


def assert_plain(reason):
    # A pack's own names are quoted, and may be anything.
    own_words = re.sub("“[^”]*”", "“name”", reason)
    assert re.fullmatch(r"[A-Z“]\S*( \S+){3,}\.", own_words), reason
    assert not _NOTATION.search(own_words), reason
    assert "None" not in own_words


def cranes_game(place, moves=13):
    """Solo Ukiyo, won if no crane shows. Only the card that is drawn at this place, from 0, has any.

    Each card goes on top of the one before, so it is lost only when that card comes last.
    """
    pack = ukiyo.pack(faces={CRANES: "CCC CCC"}, tasks={14: NO_CRANES, 15: ukiyo.ALWAYS, 16: ukiyo.ALWAYS})
    deck = list(range(1, 13))
    deck.insert(place, CRANES)
    game = zashiki.new_game("ukiyo", pack=pack, deal={"deck": deck})
    for card in deck[:moves]:
        game.play(0, f"place {card} 0,0 0")
    return game


def play_on(game, until=lambda game: False, level="club"):
    bot = zashiki.bot(level, seed=1)
    while game.to_move and not until(game):
        seat = game.to_move[0]
        for move in bot.plan(game.view(seat)):
            game.play(seat, move)
    return game


def before_last_workers(players, seed):
    """Ringyō, as the first seat starts the last round's Province phase."""

    def is_there(game):
        view = game.view(None)
        return (view.round, view.phase) == (5, "province")

    return play_on(zashiki.new_game("ringyo", players, seed=seed), is_there)


def mistakes(review):
    return [moment for moment in review.moments if moment.kind == "mistake"]
