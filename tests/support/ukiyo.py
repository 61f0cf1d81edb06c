"""Ukiyo positions, drawn as pictures."""

import zashiki
from zashiki.games.ukiyo.pack.model import Card
from zashiki.games.ukiyo.rules.tableau import Picture, Tableau

NEVER = {"kind": "count", "symbol": "crane", "at_least": 36}
ALWAYS = {"kind": "count", "symbol": "crane", "at_least": 0}


def tableau(picture):
    """Rows of C, S, A and B, parted by spaces or lines; "." is a hole."""
    drawn = Tableau()
    drawn.place(Picture(picture.split()), 0, 0)
    return drawn


def judge(spec):
    return Card(number=1, face=("CCC", "CCC"), task=spec).task.compile()


def pack(faces=None, tasks=None, **rules):
    """Cards of six sakura whose tasks never hold, apart from the faces and tasks given by number."""
    cards = [
        {"number": card, "face": (faces or {}).get(card, "SSS SSS").split(), "task": (tasks or {}).get(card, NEVER)}
        for card in range(1, 17)
    ]
    challenges = [{"tier": "Easy", "tasks": [14, 15, 16]}]
    return {"format": 1, "game": "ukiyo", "name": "Test", "cards": cards, "challenges": challenges, "rules": rules}


def solo(**changes):
    """Cards 1 to 13 come in order."""
    return zashiki.new_game("ukiyo", pack=pack(**changes), deal={"deck": list(range(1, 14))})


def drawn(game):
    return list(game.view(None).rows)
