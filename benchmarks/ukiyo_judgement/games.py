"""Deals and quick experts' games, for the Ukiyo scripts that fit and measure."""

import json
from functools import cache
from pathlib import Path

import zashiki
from tests.support.packs import UKIYO_FORMAT_1, generate
from zashiki.games.ukiyo.ruleset import Ukiyo

QUICK_EFFORT = 30_000
"""About a hundredth of a second a move."""


@cache
def generated(seed):
    return zashiki.load_pack(generate("ukiyo", seed, additions=UKIYO_FORMAT_1))


def deal(players, seed, name=None):
    """Every third deal has a generated pack of its own, unless a built-in pack is named.

    Solo deals take the pack's challenges in turn. With a named pack, every fourth deal at a table has the house rule.
    """
    pack = zashiki.packs("ukiyo")[name] if name else Ukiyo.standard_pack() if seed % 3 else generated(seed)
    options = {"challenge": 1 + seed % len(pack.challenges)} if players == 1 else {}
    if name and players > 1 and seed % 4 == 0:
        options["lock_in"] = True
    return zashiki.new_game("ukiyo", players, pack=pack, seed=seed, **options)


def expert_game(players, seed, folder=None, name=None):
    """A finished game between quick experts. With a folder, its moves are kept there for the next run."""
    game, saved = deal(players, seed, name), folder and Path(folder, f"{name or 'mixed'}-{players}-{seed}.json")
    if saved and saved.exists():
        for seat, move in json.loads(saved.read_text()):
            game.play(seat, move)
    expert = zashiki.bot("expert", seed, effort=QUICK_EFFORT)
    while game.to_move:
        game.play(game.to_move[0], expert.choose(game.view(game.to_move[0])))
    if saved:
        saved.write_text(json.dumps(game.moves))
    return game
