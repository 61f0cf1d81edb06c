"""The loop of a game played at a keyboard."""

import itertools
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console

from zashiki.bots import Bot, bot
from zashiki.cli.common import ending, story
from zashiki.core.errors import IllegalMove
from zashiki.core.game import Game
from zashiki.games import registry

_COMMANDS = """\
moves [TEXT]      list your legal moves, or those that hold the text
hint              ask the club bot (the record is marked)
undo, board, help, quit"""
_MOST_LISTED = 120


class _Quit(Exception):
    pass


@dataclass
class Terminal:
    game: Game
    bots: list[Bot | None]
    """By seat; None is a person."""
    save: Path | None
    seed: int | None
    _at_keyboard: int | None = None
    _told: dict[int | None, int] = field(default_factory=dict)
    """How many steps of the history each viewer has read."""

    def run(self) -> None:
        print("Type a move, or 'help'.")
        try:
            self._play_game()
            while self.game.match and self.game.match.number < self.game.match.games:
                self._ask("Press Enter for the next game. ")
                self.game = self.game.next_game(None if self.seed is None else self.seed + self.game.match.number)
                self._told.clear()
                self._play_game()
        except (_Quit, KeyboardInterrupt):
            print(f"\nThe game is saved in {self.save}." if self.save else "\nStopped. (--save FILE keeps a game.)")

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.bots) if player is None]

    def _play_game(self) -> None:
        self._keep()
        while to_move := self.game.to_move:
            # Bots go first, so that a person's view is as full as it can be; a person keeps the keyboard if they can.
            seat = min(to_move, key=lambda seat: (self.bots[seat] is None, seat != self._at_keyboard))
            if player := self.bots[seat]:
                for move in player.plan(self.game.view(seat)):
                    self.game.play(seat, move)
            else:
                self._hand_to(seat)
                self._show(seat)
                while not self._obey(seat, self._ask(f"{self.game.names[seat]}> ")):
                    pass
            self._keep()
        viewer = self._people[0] if len(self._people) == 1 else None
        self._told.setdefault(viewer, max(self._told.values(), default=0))
        self._show(viewer)
        print(ending(self.game.view(viewer), self.game.names))

    def _keep(self) -> None:
        if self.save:
            self.game.save(self.save)

    def _hand_to(self, seat: int) -> None:
        if len(self._people) > 1 and seat != self._at_keyboard:
            Console().clear()
            self._ask(f"Pass the keyboard to {self.game.names[seat]}, then press Enter. ")
        self._at_keyboard = seat

    def _show(self, seat: int | None) -> None:
        view = self.game.view(seat)
        news = story(view.history[self._told.get(seat, 0) :], self.game.names)
        self._told[seat] = len(view.history)
        print("\n".join(["", *news, "", view.to_text(self.game.names), ""]))

    def _ask(self, prompt: str) -> str:
        try:
            answer = input(prompt).strip()
        except EOFError:
            raise _Quit from None
        if answer.lower() in ("quit", "exit"):
            raise _Quit
        return answer

    def _obey(self, seat: int, line: str) -> bool:
        """Carries out a command or a move, and says whether the table should be drawn again."""
        try:
            match line.lower().split(maxsplit=1):
                case [] | ["help" | "?"]:
                    print(f"{registry.ruleset(self.game.name).notation}\n{_COMMANDS}")
                case ["moves", *text]:
                    self._list(seat, "".join(text))
                case ["hint"]:
                    self.game.mark_hint(seat)
                    self._keep()
                    print(f"Try: {', '.join(bot('club', self.seed).plan(self.game.view(seat))[:6])}")
                case ["undo"]:
                    self.game.undo(seat)
                    self._told[seat] = len(self.game.moves) + 1
                    return True
                case ["board"]:
                    return True
                case _:
                    self.game.play(seat, line)
                    return True
        except IllegalMove as refusal:
            print(refusal)
        return False

    def _list(self, seat: int, text: str) -> None:
        moves = [move for move in self.game.legal_moves(seat) if text in move.lower()]
        for _, alike in itertools.groupby(moves[:_MOST_LISTED], key=lambda move: move.split()[:2]):
            # No-break spaces keep each move on one line.
            line = " | ".join(move.replace(" ", "\xa0") for move in alike)
            print(textwrap.fill(line, 100, break_on_hyphens=False).replace("\xa0", " "))
        if len(moves) > _MOST_LISTED:
            print(f"… and {len(moves) - _MOST_LISTED} more; narrow the list, as in 'moves {moves[-1][:8]}'.")
        elif not moves:
            print("No legal move holds that text.")
