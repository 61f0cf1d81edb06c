"""`zashiki play`: a game in the terminal."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zashiki.cli.common import exit_on_error

if TYPE_CHECKING:
    from zashiki.bots.entrants import Entrant

HUMAN = "human"


def play(
    game: Annotated[str, typer.Argument(help="ukiyo or ringyo.")],
    seats: Annotated[
        str | None,
        typer.Option(help="Who sits where, such as human,casual: human, a level, or a bot such as mybot:Greedy."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, max=4, help="Without --seats: you, and casual bots for the rest.")
    ] = None,
    challenge: Annotated[int | None, typer.Option(help="The challenge, in solo Ukiyo.")] = None,
    hard: Annotated[bool, typer.Option("--hard", help="The hard side of the board, in solo Ringyō.")] = False,
    match: Annotated[bool, typer.Option("--match", help="An Ukiyo match: one game for each player.")] = False,
    lock_in: Annotated[
        bool,
        typer.Option("--lock-in", help="Our Ukiyo house rule: your final placement locks a task in."),
    ] = False,
    pack: Annotated[Path | None, typer.Option(help="A pack's file, or a built-in pack's name.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a shuffle, and the bots' luck.")] = None,
    save: Annotated[
        Path | None, typer.Option(help="Keep the record here after every move, and resume it if it exists.")
    ] = None,
) -> None:
    """Play in the terminal, alone or with people and bots."""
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
            bots = _seated(_split(seats))
        elif resumed:
            bots = _seated([_kind_named(name, seat) for seat, name in enumerate(resumed.names)])
        else:
            bots = _seated([HUMAN, *["casual"] * ((players or 1) - 1)])
        if count is not None and count != len(bots):
            raise ValueError(f"--seats: names {len(bots)}, but the game is for {count}")
        options: dict[str, Any] = {"hard": True} if hard else {}
        if lock_in:
            options["lock_in"] = True
        if challenge is not None:
            options["challenge"] = challenge
        names = [_name(bot, seat) for seat, bot in enumerate(bots)]
        table = resumed or new_game(game, len(bots), pack=pack, seed=seed, names=names, match=match, **options)
        if resumed:
            print(f"Resuming the game in {save}, with its own pack, options and deal.")
        TerminalSession(table, bots, save, seed).run()


def _split(seats: str) -> list[str]:
    """Splits at the commas that are not among a bot's settings."""
    kinds: list[str] = []
    for piece in seats.split(","):
        unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", kinds[-1]) if kinds else ""
        if unquoted.count("(") > unquoted.count(")"):
            kinds[-1] += f",{piece}"
        else:
            kinds.append(piece)
    return [kind.strip() for kind in kinds]


def _seated(kinds: list[str]) -> "list[Entrant | None]":
    """By seat, with None for a person."""
    from zashiki.bots.entrants import BUILT_IN, entrant

    words = (HUMAN, *BUILT_IN)
    try:
        for kind in kinds:
            if kind.lower() not in words and not {":", "("} & set(kind):
                raise ValueError(f"{kind!r} is not one of {', '.join(words)}, nor a bot of your own, module:Class")
        spelt = [kind.lower() if kind.lower() in words else kind for kind in kinds]
        return [None if kind == HUMAN else entrant(kind) for kind in spelt]
    except ValueError as failure:
        raise ValueError(f"--seats: {failure}") from None


def _name(bot: "Entrant | None", seat: int) -> str:
    if bot is None:
        return f"Player {seat + 1}"
    return f"{bot.title} (bot {seat + 1})" if bot.is_own or bot.settings else f"{bot.title} bot {seat + 1}"


def _kind_named(name: str, seat: int) -> str:
    """Who a record's name for a seat stands for. A record may come from anyone, so it never names code to run."""
    from zashiki.bots.entrants import BUILT_IN, entrant

    if name.endswith(f" (bot {seat + 1})"):
        raise ValueError(f"A record does not say how to run {name}. Give --seats again.")
    return next((kind for kind in BUILT_IN if _name(entrant(kind), seat) == name), HUMAN)
