"""The loop of a game played at a keyboard."""

import secrets
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.text import Text

from zashiki.base.names import shown_names
from zashiki.bots.entrants import BotError, Entrant, play_move
from zashiki.bots.player import Bot, bot, seed_from_view
from zashiki.cli.common import ending, log_lines
from zashiki.cli.terminal import move_lists
from zashiki.core.errors import IllegalMove
from zashiki.core.game import Game
from zashiki.core.ruleset import AnyRuleset
from zashiki.core.view import View
from zashiki.games import registry

_COMMANDS = """\
MOVE; MOVE     play several at once
try MOVE       see how a move would look, without playing it
moves [TEXT]   list your legal moves, or those that hold the text
hint           ask the club bot (the record is marked)
undo           take back your last move
board          draw the whole table
quit"""
_HINTED_MOVES = 6


@dataclass
class TerminalSession:
    game: Game
    bots: list[Entrant | None]
    """By seat, with None for a person."""
    save: Path | None
    seed: int | None
    _at_keyboard: int | None = None
    _steps_read: dict[int | None, int] = field(default_factory=dict)
    """How many steps of the history each viewer has read."""
    _drawn: Hashable = None
    """The seat and turn for which the whole table was last drawn."""

    def run(self) -> None:
        print("Type a move, or 'help'.")
        try:
            self._play_game()
            while self.game.match and self.game.match.number < self.game.match.games:
                self._ask("Press Enter for the next game. ")
                self.game = self.game.next_game(None if self.seed is None else self.seed + self.game.match.number)
                self._steps_read, self._drawn = {}, None
                self._play_game()
        except (EOFError, KeyboardInterrupt):
            print(f"\nThe game is saved in {self.save}." if self.save else "\nStopped. (--save FILE keeps a game.)")

    @property
    def _rules(self) -> type[AnyRuleset]:
        return registry.ruleset(self.game.name)

    @property
    def _names(self) -> tuple[str, ...]:
        return shown_names(self.game.names)

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.bots) if player is None]

    def _play_game(self) -> None:
        self._save()
        playing = {seat: self._make_bot(entrant, seat) for seat, entrant in enumerate(self.bots) if entrant}
        while to_move := self.game.to_move:
            # Bots move first, so that people see their moves. Then whoever has the keyboard, to save passing it.
            seat = min(to_move, key=lambda seat: (self.bots[seat] is None, seat != self._at_keyboard))
            if entrant := self.bots[seat]:
                with self._naming(entrant):
                    for move in playing[seat].plan(self.game.view(seat)):
                        play_move(self.game.play, seat, move)
            else:
                self._pass_keyboard(seat)
                turn = seat, self.game.turn(seat)
                self._show(seat, same_turn=turn == self._drawn)
                self._drawn = turn
                while not self._handle(seat, self._ask(f"{self._names[seat]}> ")):
                    pass
            self._save()
        viewer = self._people[0] if len(self._people) == 1 else None
        self._steps_read.setdefault(viewer, max(self._steps_read.values(), default=0))
        self._show(viewer)
        print(ending(self.game.view(viewer), self._names))

    def _make_bot(self, entrant: Entrant, seat: int) -> Bot:
        with self._naming(entrant):
            return entrant.bot(secrets.randbits(32) if self.seed is None else seed_from_view(self.game.view(seat)))

    @contextmanager
    def _naming(self, entrant: Entrant) -> Iterator[None]:
        """Says which bot it was, if it fails."""
        try:
            yield
        except BotError as failure:
            kept = f"\nThe game is saved in {self.save}." if self.save else ""
            raise ValueError(f"{entrant.name} {failure}{kept}") from None

    def _save(self) -> None:
        if self.save:
            self.game.save(self.save)

    def _pass_keyboard(self, seat: int) -> None:
        if len(self._people) > 1 and seat != self._at_keyboard:
            Console().clear()
            self._ask(f"Pass the keyboard to {self._names[seat]}, then press Enter. ")
        self._at_keyboard = seat

    def _show(self, seat: int | None, same_turn: bool = False) -> None:
        view = self.game.view(seat)
        news = log_lines(view.history[self._steps_read.get(seat, 0) :], self._names)
        self._steps_read[seat] = len(view.history)
        if news:
            print("\n".join(["", *news]))
        # A move that can be taken back has revealed nothing, so only the seat's own board is drawn again.
        self._draw(view, brief=same_turn and view.undoable > 0)
        if view.legal_moves:
            print(move_lists.in_short(view.legal_moves))

    def _draw(self, view: View, brief: bool) -> None:
        drawing = Text(f"\n{view.to_text(self.game.names, brief=brief)}\n")
        for pattern, style in self._rules.colours:
            drawing.highlight_regex(pattern, style)
        Console().print(drawing, soft_wrap=True)

    def _ask(self, prompt: str) -> str:
        """Raises EOFError when the input ends, or the player quits."""
        answer = input(prompt).strip()
        if answer.lower() in ("quit", "exit"):
            raise EOFError
        return answer

    def _handle(self, seat: int, line: str) -> bool:
        """Carries out a command or some moves, and says whether the game changed."""
        before = self.game.moves
        try:
            match line.lower().split(maxsplit=1):
                case [] | ["help" | "?"]:
                    print(f"{self._rules.notation}\n\n{_COMMANDS}")
                case ["moves", *text]:
                    print(move_lists.in_full(self.game.legal_moves(seat), "".join(text)))
                case ["try", move]:
                    self._try(seat, move)
                case ["hint"]:
                    self.game.mark_hint(seat)
                    self._save()
                    view = self.game.view(seat)
                    print(f"Try: {'; '.join(bot('club', seed_from_view(view)).plan(view)[:_HINTED_MOVES])}")
                case ["undo"]:
                    self.game.undo(seat)
                    self._steps_read[seat] = len(self.game.moves) + 1
                    print("Taken back.")
                case ["board"]:
                    self._show(seat)
                case _:
                    self._play(seat, line)
        except IllegalMove as refusal:
            print(refusal)
        return self.game.moves != before

    def _play(self, seat: int, line: str) -> None:
        for move in filter(str.strip, line.split(";")):
            self.game.play(seat, move.strip())

    def _try(self, seat: int, move: str) -> None:
        guess = self.game.view(seat).redeal()  # The real game would give away the next card.
        guess.play(seat, move)
        self._draw(guess.view(seat), brief=True)
        print("That move is not played yet, and anything that it would reveal is only a guess here.")
