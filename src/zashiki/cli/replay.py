"""`zashiki replay`: a record as text."""

from pathlib import Path
from typing import Annotated

import typer

from zashiki.cli.common import ending, exit_on_error, log_lines


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.")],
    boards: Annotated[bool, typer.Option("--boards", help="Draw the table after every move.")] = False,
) -> None:
    """Print a recorded game as text."""
    from zashiki.base.names import shown_names
    from zashiki.games import registry
    from zashiki.games.api import load_game

    with exit_on_error(file):
        game = load_game(file)
    view, names = game.view(None), shown_names(game.names)
    print(f"{registry.ruleset(game.name).title}, with the pack “{view.pack.name}”: {', '.join(names)}\n")
    for line in log_lines(view.history[:1], names):
        print(line)
    for number, (step, (seat, move)) in enumerate(zip(view.history[1:], game.moves, strict=True), 1):
        print(f"{number:>4}. {names[seat]}: {move}")
        for line in log_lines([step], names):
            print(f"        {line}")
        if boards and number < len(game.moves):
            print(f"\n{game.after(number).view(None).to_text(game.names)}\n")
    print(f"\n{view.to_text(game.names)}\n")
    print(ending(view, names) if view.result else "The game is not over.")
