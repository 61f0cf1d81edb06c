"""`zashiki solve`: whether a solo Ukiyo deal can be won, and how."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zashiki.cli.common import exit_on_error

if TYPE_CHECKING:
    from zashiki.core.game import Game
    from zashiki.games.ukiyo.strategy.solver import Solution

_FAILURES = {
    "none": "No placements win: every way has been ruled out.",
    "timeout": "The search ran out before it found a win or ruled one out. Give it more --seconds or --effort.",
}


def solve(
    file: Annotated[Path | None, typer.Argument(help="The record of a solo Ukiyo game.")] = None,
    after: Annotated[
        int | None, typer.Option(help="Keep this many of the record's moves. By default all, or none if it is over.")
    ] = None,
    challenge: Annotated[int | None, typer.Option(help="In place of a record: one of the pack's challenges.")] = None,
    tasks: Annotated[str | None, typer.Option(help="Or any cards as the tasks, such as 2,3,7.")] = None,
    seed: Annotated[int | None, typer.Option(help="The shuffle, as `zashiki play` deals it.")] = None,
    deck: Annotated[str | None, typer.Option(help="Or the cards to come, in order, such as 5,1,12.")] = None,
    tableau: Annotated[
        str | None, typer.Option(help="With --deck: what lies there already, such as CSA./BCSS, from 0,0.")
    ] = None,
    pack: Annotated[Path | None, typer.Option(help="A pack's file, or a built-in pack's name.")] = None,
    seconds: Annotated[float | None, typer.Option(help="How long to search: 10 by default.")] = None,
    effort: Annotated[int | None, typer.Option(help="Or how many steps, for the same answer on any machine.")] = None,
) -> None:
    """Find placements that win a solo Ukiyo deal, or prove that none do."""
    from zashiki.games.api import new_game, pack_for
    from zashiki.games.ukiyo.strategy import solver
    from zashiki.games.ukiyo.view.model import UkiyoView

    with exit_on_error():
        if file and any(option is not None for option in (challenge, tasks, seed, deck, tableau, pack)):
            raise ValueError("a record holds its own pack, tasks and deck, so it goes only with --after")
        if not file and (seed is None) == (deck is None):
            raise ValueError("give a record, or a --challenge or --tasks with either a --seed or a --deck")
        if (after is not None and not file) or (tableau is not None and deck is None):
            raise ValueError("--after goes with a record, and --tableau with a --deck")
    with exit_on_error(file or pack or ""):
        game = _position(file, after) if file else None
        components = pack_for("ukiyo", pack) if pack else None
    with exit_on_error():
        cards = None if tasks is None else _numbers("--tasks", tasks)
        game = game or new_game("ukiyo", pack=components, seed=seed, challenge=challenge, tasks=cards)
        if deck is None:
            _report(solver.solve(game, seconds=seconds, effort=effort), game)
            return
        view = game.view(0)
        assert isinstance(view, UkiyoView)
        solution = solver.solve(
            tasks=view.tasks,
            deck=_numbers("--deck", deck),
            tableau=tableau.upper().split("/") if tableau else (),
            pack=view.pack,
            seconds=seconds,
            effort=effort,
        )
        _report(solution, None)


def _position(file: Path, after: int | None) -> "Game":
    from zashiki.games.api import load_game

    game = load_game(file)
    if after is None:
        after = 0 if game.result else len(game.moves)
    return game.after(after)


def _numbers(option: str, text: str) -> list[int]:
    from zashiki.formats.validation import quote

    try:
        return [int(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise ValueError(f"{option}: should be card numbers such as 2,3,7, not {quote(text)}") from None


def _report(solution: "Solution", game: "Game | None") -> None:
    if solution.verdict != "win":
        print(_FAILURES[solution.verdict])
        return
    print("These placements win:" if solution.moves else "The tasks hold already, and no cards are left.")
    for move in solution.moves:
        print(f"  {move}")
    if game:
        for move in solution.moves:
            game.play(0, move)
        print(f"\n{game.view(0).to_text()}")
