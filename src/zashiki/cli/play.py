"""`zashiki play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated, Any

import typer

from zashiki.cli.common import exit_on_error

HUMAN = "human"


def play(
    game: Annotated[str, typer.Argument(help="ukiyo or ringyo.")],
    seats: Annotated[
        str | None,
        typer.Option(help="Who sits where, such as human,casual: human, random, casual, club or expert."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, max=4, help="Without --seats: you, and casual bots for the rest.")
    ] = None,
    challenge: Annotated[int | None, typer.Option(help="The challenge, in solo Ukiyo.")] = None,
    hard: Annotated[bool, typer.Option("--hard", help="The hard side of the board, in solo Ringyō.")] = False,
    match: Annotated[bool, typer.Option("--match", help="An Ukiyo match: one game for each player.")] = False,
    pack: Annotated[Path | None, typer.Option(help="Your own components.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a shuffle, and the bots' luck.")] = None,
    save: Annotated[
        Path | None, typer.Option(help="Keep the record here after every move, and resume it if it exists.")
    ] = None,
) -> None:
    """Play in the terminal, alone or with people and bots."""
    from zashiki.bots import LEVELS, bot
    from zashiki.bots.player import seed_from_view
    from zashiki.cli.terminal.session import TerminalSession
    from zashiki.games import registry
    from zashiki.games.api import load_game, new_game

    with exit_on_error(save):
        resumed = load_game(save) if save and save.exists() else None
    with exit_on_error():
        if resumed and resumed.name != registry.get(game).name:
            raise ValueError(f"{save} holds a game of {registry.ruleset(resumed.name).title}")
        count = resumed.players if resumed else players
        if seats:
            kinds = [kind.strip().lower() for kind in seats.split(",")]
        elif resumed:
            levels = {(seat, _name(level, seat)): level for level in LEVELS for seat in range(resumed.players)}
            kinds = [levels.get(seated, HUMAN) for seated in enumerate(resumed.names)]
        else:
            kinds = [HUMAN, *["casual"] * ((players or 1) - 1)]
        if unknown := [kind for kind in kinds if kind not in (HUMAN, *LEVELS)]:
            raise ValueError(f"--seats: {unknown[0]!r} is not one of {', '.join((HUMAN, *LEVELS))}")
        if count is not None and count != len(kinds):
            raise ValueError(f"--seats: names {len(kinds)}, but the game is for {count}")
        options: dict[str, Any] = {"hard": True} if hard else {}
        if challenge is not None:
            options["challenge"] = challenge
        names = [_name(kind, seat) for seat, kind in enumerate(kinds)]
        table = resumed or new_game(game, len(kinds), pack=pack, seed=seed, names=names, match=match, **options)
        bots = [
            None if kind == HUMAN else bot(kind, None if seed is None else seed_from_view(table.view(seat)))
            for seat, kind in enumerate(kinds)
        ]
        if resumed:
            print(f"Resuming the game in {save}, with its own pack, options and deal.")
        TerminalSession(table, bots, save, seed).run()


def _name(kind: str, seat: int) -> str:
    return f"{'Player' if kind == HUMAN else f'{kind.title()} bot'} {seat + 1}"
