"""A game in play: checked moves, undo, views and its record."""

from __future__ import annotations

import operator
import os
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from zashiki.base.rng import Rng
from zashiki.core import record
from zashiki.core.errors import IllegalMove, NotationError
from zashiki.core.history import Step
from zashiki.core.match import Match
from zashiki.core.pack import Pack
from zashiki.core.result import Result
from zashiki.core.ruleset import AnyRuleset
from zashiki.core.state import NOBODY, State
from zashiki.core.view import View, seat_names
from zashiki.formats import files
from zashiki.formats.integers import plain
from zashiki.formats.spelling import as_typed
from zashiki.formats.validation import Model, quote

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Played:
    """A move in the game, with what undo and the history need to know of it."""

    seat: int
    move: int
    text: str
    step: Step
    """As a spectator sees it."""
    private_steps: dict[int | None, Step] | None
    """By each seat that sees more, if any does."""
    revealed: str
    ended_phase: bool
    simultaneous: bool

    def step_for(self, viewer: int | None) -> Step:
        return self.private_steps.get(viewer, self.step) if self.private_steps else self.step


class Game:
    """Made by `new_game` or `load_game`. It holds every secret, so players and bots get only `view`."""

    def __init__(
        self,
        rules: AnyRuleset,
        deal: Model,
        *,
        names: Sequence[str] = (),
        hints: Sequence[int] = (),
        match: Match | None = None,
    ) -> None:
        self._rules = rules = rules.for_deal(deal)
        self._deal = deal
        self._names = seat_names(rules.players, names)
        self._hints = tuple(hints) or (0,) * rules.players
        self._match = match
        self._state: State = rules.start(deal)
        self._phase_start = 0, self._state
        """The move count and the state when this phase began. Undo replays from there."""
        self._set_up = rules.narrate_start(self._state).steps(None, None)
        self._played: tuple[_Played, ...] = ()
        self._moves: tuple[tuple[int, str], ...] = ()
        self._histories: dict[int | None, tuple[Step, ...]] = {}
        """A cache of each viewer's history, which `_history` extends on demand."""

    @property
    def name(self) -> str:
        """Which game this is, as `new_game` names it."""
        return self._rules.name

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def pack(self) -> Pack:
        """The whole pack. A view's has only the boards that were dealt."""
        pack: Pack = self._rules.pack
        return pack

    @property
    def options(self) -> Model:
        options: Model = self._rules.options
        return options

    @property
    def names(self) -> tuple[str, ...]:
        return self._names

    @property
    def hints(self) -> tuple[int, ...]:
        """How many hints each seat has taken."""
        return self._hints

    @property
    def match(self) -> Match | None:
        return self._match

    @property
    def moves(self) -> tuple[tuple[int, str], ...]:
        """Each move so far, with its seat."""
        return self._moves

    @property
    def to_move(self) -> list[int]:
        return [seat for seat in range(self.players) if self._state.may_move(seat)]

    @property
    def result(self) -> Result | None:
        return self._rules.result(self._state) if self._state.mover() == NOBODY else None

    def legal_moves(self, seat: int) -> list[str]:
        return self._rules.spell_all(self._state.moves(self._seat(seat, ValueError)))

    def play(self, seat: int, move: str) -> str:
        """Plays the move and returns it as `legal_moves` spells it, or raises IllegalMove and changes nothing."""
        seat = self._seat(seat, IllegalMove)
        rules, before = self._rules, self._state
        if not isinstance(move, str) or len(move) > record.MAX_MOVE_LENGTH:
            raise NotationError(f"{quote(move)} is not a move. Moves are short texts:\n{rules.notation}")
        if before.mover() == NOBODY:
            raise IllegalMove("The game is over.")
        code = rules.parse(move if move.isascii() else as_typed(move))
        if code not in before.moves(seat):
            raise IllegalMove(rules.refusal(before, seat, code))
        if len(self._played) >= record.MAX_MOVES:
            raise IllegalMove(f"This game has reached the limit of {record.MAX_MOVES:,} moves.")
        after = before.copy()
        after.apply(seat, code)
        account, text = rules.narrate(before, seat, code, after), rules.spell(code)
        ended_phase = after.stage() != before.stage()
        steps = account.steps(seat, text)
        step = steps.pop(None)
        played = _Played(seat, code, text, step, steps or None, account.revealed, ended_phase, before.simultaneous())
        self._state, self._played = after, (*self._played, played)
        self._moves += ((seat, text),)
        if ended_phase:
            self._phase_start = len(self._played), after
        return text

    def undo(self, seat: int) -> None:
        """Takes back the seat's last move, or raises IllegalMove. Rivals' simultaneous moves stand."""
        indexes, obstacle = self._undoable(self._seat(seat, IllegalMove))
        if not indexes:
            raise IllegalMove(self._why_not_undo(seat, obstacle))
        at = indexes[0]
        self._played, self._moves = _without(self._played, at), _without(self._moves, at)
        self._histories = {viewer: _without(steps, at + 1) for viewer, steps in self._histories.items()}
        self._replay()

    def view(self, seat: int | None) -> View:
        """All that the seat knows; None is a spectator."""
        if seat is not None:
            seat = self._seat(seat, ValueError)
        rules, result = self._rules, self.result
        common = {
            "_rules": rules,
            "_game_class": Game,
            "game": rules.name,
            "seat": seat,
            "players": rules.players,
            "pack": rules.pack_in_play,
            "options": rules.options,
            "to_move": tuple(self.to_move),
            "legal_moves": () if seat is None else tuple(self.legal_moves(seat)),
            "undoable": 0 if seat is None else len(self._undoable(seat)[0]),
            "history": self._history(seat),
            "result": result,
            "score_sheet": rules.score_sheet(self._state) if result else (),
            "match": self._match and self._match.standings(rules.players, result),
        }
        return rules.view(self._state, common)

    def turn(self, seat: int) -> Hashable:
        """A value that changes when a new turn or phase begins for the seat, but not on rivals' simultaneous moves."""
        seat = self._seat(seat, ValueError)
        if self._state.simultaneous():
            return (self._state.stage(),)
        began = len(self._played)
        while began and self._played[began - 1].seat == seat:
            began -= 1
        return self._state.stage(), began

    def mark_hint(self, seat: int) -> None:
        seat = self._seat(seat, ValueError)
        self._hints = tuple(count + (other == seat) for other, count in enumerate(self._hints))

    def copy(self) -> Game:
        # Nothing that a game holds is changed in place, so copies can share it all.
        game = object.__new__(Game)
        game.__dict__.update(self.__dict__)
        return game

    __copy__ = copy

    def after(self, count: int) -> Game:
        """A copy as it stood after the first `count` moves."""
        if not (hasattr(count, "__index__") and 0 <= count <= len(self._played)):
            raise ValueError(f"this game has {len(self._played)} moves, so it never stood after {quote(count)}")
        game = self.copy()
        game._played, game._moves, game._histories = self._played[:count], self._moves[:count], {}
        if count < self._phase_start[0]:
            game._phase_start = 0, self._rules.start(self._deal)
        game._replay()
        return game

    def next_game(self, seed: int | None = None) -> Game:
        """The next game of this match, in which the next seat starts."""
        match, result = self._match, self.result
        if match is None or match.number == match.games:
            raise ValueError("the match has no more games" if match else "this game is not part of a match")
        if result is None:
            raise ValueError("this game is not over yet")
        deal = self._rules.next_deal(self._deal, Rng(plain(seed)))
        return Game(self._rules, deal, names=self._names, match=Match(match.games, (*match.earlier, result)))

    def record(self) -> dict[str, Any]:
        """The game as `load_game` takes it, in plain JSON values."""
        data: dict[str, Any] = {
            "format": record.RECORD_FORMAT,
            "game": self.name,
            "players": self.players,
            "options": self._rules.options.model_dump(mode="json", exclude_none=True),
            "names": list(self._names),
            "hints": list(self._hints),
        }
        if self._match:
            earlier = [{"winners": list(game.winners), "scores": list(game.scores)} for game in self._match.earlier]
            data["match"] = {"games": self._match.games, "earlier": earlier}
        return data | {
            "deal": self._deal.model_dump(mode="json", exclude_none=True),
            "moves": [list(move) for move in self.moves],
            "pack": self._rules.pack.to_data(),
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        files.write(path, record.to_text(self.record()))

    def __repr__(self) -> str:
        return f"<Game of {self._rules.title} for {self.players}, {len(self._played)} moves played>"

    def __getstate__(self) -> dict[str, Any]:
        # Compiled states do not pickle, and the moves rebuild them.
        return {key: value for key, value in self.__dict__.items() if key not in _REBUILT}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self.__dict__.update(fields)
        self._moves = tuple((played.seat, played.text) for played in self._played)
        self._histories, self._phase_start = {}, (0, self._rules.start(self._deal))
        self._replay()

    def _seat(self, seat: int, error: type[ValueError]) -> int:
        """The seat as a plain int, which is all that compiled code takes."""
        if hasattr(seat, "__index__") and 0 <= operator.index(seat) < self._rules.players:
            return int(operator.index(seat))
        raise error(f"There is no seat {quote(seat)}: seats in this game run from 0 to {self.players - 1}.")

    def _history(self, seat: int | None) -> tuple[Step, ...]:
        known = self._histories.get(seat) or (self._set_up.get(seat) or self._set_up[None],)
        news = [played.step_for(seat) for played in self._played[len(known) - 1 :]]
        history = known + tuple(news)
        self._histories = self._histories | {seat: history}
        return history

    def _replay(self) -> None:
        count, state = self._phase_start
        self._state = state.copy()
        for played in self._played[count:]:
            self._state.apply(played.seat, played.move)

    def _undoable(self, seat: int) -> tuple[list[int], _Played | None]:
        """The indexes of the moves that the seat can take back, latest first, and the move that stops it."""
        indexes: list[int] = []
        for index in reversed(range(len(self._played))):
            played = self._played[index]
            is_own = played.seat == seat
            if played.ended_phase or (played.revealed if is_own else not played.simultaneous):
                return indexes, played
            if is_own:
                indexes.append(index)
        return indexes, None

    def _why_not_undo(self, seat: int, played: _Played | None) -> str:
        """Why the seat cannot undo back through this move."""
        if played is None or all(mover != seat for mover, _ in self._moves):
            return "You have no move to take back."
        if played.ended_phase and self._state.mover() == NOBODY:
            return "The game is over."
        if played.seat == seat and played.revealed:
            return f"That move revealed {played.revealed}, so it cannot be taken back."
        if played.ended_phase:
            return "That phase is over, so its moves cannot be taken back."
        return "Another player has moved since."


def _without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


_REBUILT = "_state", "_phase_start", "_moves", "_histories"
