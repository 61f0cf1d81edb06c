"""Ringyō positions, drawn as pictures.

An area is its species and what it holds: a tree's height, "~" a flood, "=" a paddy, "F" a farm, "#" a fortress or "."
nothing. "++" is an expansion site.

      S1  H.
    S~  H=  ++
"""

import re
import textwrap

import pytest

import zashiki

_MARKS = {None: ".", "flood": "~", "paddy": "=", "farm": "F", "fortress": "#"}
_STARTS = {"~": "flood", "=": "paddy", **{str(height): f"tree {height}" for height in range(1, 6)}}
_SPOKES = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 5], [2, 6], [3, 7], [4, 8]]

TRIANGLE = """
      S.
    S.  S.
"""


def structure(kind, logs=(), hp=0, row=1, column=1):
    return {"kind": kind, "logs": list(logs), "hp": hp, "row": row, "column": column}


def pack(picture=TRIANGLE, *, row_costs=(), gifts=(), weather=(), slide="left", demands=(), goals=(), **changes):
    """A pack in which nothing happens but what is given. `weather` is each round's, as in ["rain S", "flood"]."""
    lines = _lines(picture)
    start = {
        f"{chr(ord('A') + row)}{number}": _STARTS[cell[1]]
        for row, line in enumerate(lines)
        for number, cell in enumerate(line.split(), 1)
        if cell[1] in _STARTS
    }
    cards = [dict(zip(("event", "species"), card.split(), strict=False)) for card in weather]
    return {
        "format": 1,
        "game": "ringyo",
        "name": "Test",
        "species": {"S": "sugi", "H": "hinoki", "M": "matsu"},
        "province": {"map": "\n".join(line[::2] for line in lines), "row_costs": list(row_costs), "start": start},
        "gifts": _deck("Gift", [{"reward": reward} for reward in gifts], {"reward": {}}, 25),
        "weather_per_round": len(cards),
        "weather": cards * 5,
        "forecasts": [{"species": "S", "slide": slide} for _ in range(5)],
        "demands": _deck("Demand", demands, {"cost": {"rice": 99}, "spots": [3, 2, 1]}, 8),
        "goals": _deck("Goal", [{"needs": needs} for needs in goals], {"needs": []}, 10),
        "solo": {
            "normal": {"diplomat_penalty": 2, "links": [*_SPOKES, [1, 2]]},
            "hard": {"diplomat_penalty": 8, "links": _SPOKES},
        },
        **changes,
    }


def _deck(title, cards, filler, size):
    cards = [*cards, *[filler] * (size - len(cards))]
    return [{"name": f"{title} {number}", **card} for number, card in enumerate(cards, 1)]


def _lines(picture):
    return textwrap.dedent(picture).strip("\n").rstrip().split("\n")


class Scene:
    """A game with every deck in the pack's order, played as far as round 1's Province phase unless `phase` says."""

    def __init__(self, picture=TRIANGLE, *, players=1, phase="province", hard=False, layouts=None, **changes):
        data = pack(picture, **changes) | ({"players": layouts} if layouts else {})
        share = len(data.get("favors", ())) // players
        layout = data.get("players", {}).get(str(players), {})
        deal = {
            "order": list(range(players)),
            "gifts": list(range(1, 5 * layout.get("gifts", max(3, players + 1)) + 1)),
            "weather": list(range(1, len(data["weather"]) + 1)),
            "forecasts": [1, 2, 3, 4, 5],
            "demands": list(range(1, layout.get("demands", 8) + 1)),
            "favors": [list(range(seat * share + 1, (seat + 1) * share + 1)) for seat in range(players)],
            "lands": [data.get("lands", [])] * players,
            "goals": list(range(1, 11)) if players == 1 else None,
        }
        self.game = zashiki.new_game("ringyo", players, pack=data, deal=deal, hard=hard)
        self.skip_to(phase)

    @property
    def view(self):
        return self.game.view(0)

    @property
    def me(self):
        return self.view.seats[0]

    def play(self, moves, seat=0):
        for move in moves.split(", "):
            self.game.play(seat, move)
        return self

    def skip_to(self, phase, round=None):
        """Every seat bids its lowest diplomat, takes the first gift that it may and does nothing else."""
        while (view := self.view).phase != phase or round not in (None, view.round):
            seat = self.game.to_move[0]
            self.game.play(seat, "done" if view.phase in ("province", "demands") else self.game.legal_moves(seat)[0])
        return self

    def offered(self, verb, seat=0):
        return [move.removeprefix(f"{verb} ") for move in self.game.legal_moves(seat) if move.split()[0] == verb]

    def refuses(self, move, reason, seat=0):
        with pytest.raises(zashiki.IllegalMove, match=re.escape(reason)):
            self.game.play(seat, move)
        return self

    def shows(self, picture, seat=0):
        lines = {}
        for area in self.view.seats[seat].areas:
            cell = f"{area.species}{area.height or _MARKS[area.holds]}" if area.species else "++"
            lines[area.row] = lines.get(area.row, "").ljust(2 * area.column) + cell
        assert list(lines.values()) == _lines(picture), "\n" + "\n".join(lines.values())
        return self

    def news(self, seat=0):
        """What the last move's events say, as that seat reads them."""
        return [event.text for event in self.game.view(seat).history[-1].events]
