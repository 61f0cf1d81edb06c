"""The shell is the same for any game, so its tests play the quicker one."""

import zashiki
from tests.browser.ukiyo.player import pickable, place

AIKO, BEN = {"name": "Aiko"}, {"name": "Ben"}
HANDS = {"first": 0, "hands": [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).click()


def hand(page):
    """The numbers of the cards that are anywhere in the page to pick, shown or not."""
    return [int(card.get_attribute("data-pick")) for card in page.locator("[data-pick]").all()]


def place_a_card(page):
    """By keyboard: choose a card, and put it down where it comes up."""
    pickable(page).first.press("Enter")
    place(page)


def careless_game(players, moves=None, **options):
    """A game in which each move is the first legal one, to its end or for that many moves."""
    game = zashiki.new_game("ukiyo", players, seed=1, **options)
    while game.to_move and len(game.moves) != moves:
        seat = game.to_move[0]
        game.play(seat, game.legal_moves(seat)[0])
    return game


def findings(measure, curve, *moments):
    """A review as the service sends it. `curve` maps a move count to a value, or to a score and a chance."""
    points = ((at, *value) if isinstance(value, tuple) else (at, value, None) for at, value in curve.items())
    blank = {"round": "Round 1", "played": [], "better": [], "reason": "", "shortfall": ""}
    return {
        "measure": measure,
        "assumption": "It assumes expert play.",
        "curve": [dict(zip(("at", "value", "chance"), point, strict=True)) for point in points],
        "moments": [blank | moment for moment in moments if moment["kind"] != "praise"],
        "praise": [blank | moment for moment in moments if moment["kind"] == "praise"],
        "complete": True,
    }


def set_up_as(game):
    return {key: game.record()[key] for key in ("options", "deal", "moves")}
