"""What one seat, or a spectator, may know."""

from __future__ import annotations

import json
from abc import ABC
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

from zashiki.base.english import listing
from zashiki.base.names import shown_names
from zashiki.base.rng import Rng
from zashiki.core.history import Step
from zashiki.core.match import Match, Standings
from zashiki.core.pack import Pack
from zashiki.core.result import Result, SheetRow
from zashiki.core.ruleset import AnyRuleset
from zashiki.core.state import State
from zashiki.formats.integers import plain
from zashiki.formats.validation import Model

if TYPE_CHECKING:
    from zashiki.core.game import Game


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    """An immutable, picklable snapshot. Each game's subclass adds the fields that a seat may see."""

    _rules: AnyRuleset = field(repr=False)
    _game_class: type[Game] = field(repr=False)
    """For `redeal`. Games make views, so this module cannot import the class."""
    game: str
    seat: int | None
    players: int
    pack: Pack = field(repr=False)
    options: Model
    to_move: tuple[int, ...]
    legal_moves: tuple[str, ...] = field(repr=False)
    undoable: int
    """How many of the seat's moves can be taken back now."""
    history: tuple[Step, ...] = field(repr=False)
    result: Result | None
    score_sheet: tuple[SheetRow, ...]
    """Empty until the end."""
    match: Standings | None

    def to_text(self, names: tuple[str, ...] = (), *, brief: bool = False) -> str:
        """The table, drawn for a terminal. `brief` draws only the board that the seat plays on."""
        return self._rules.draw_text(self, shown_names(seat_names(self.players, names)), brief)

    def to_svg(self, names: tuple[str, ...] = ()) -> str:
        """The table as a picture, whose size depends only on the game and the number of players."""
        return self._rules.draw_svg(self, shown_names(seat_names(self.players, names)))

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return self.to_svg()

    def to_data(self, exclude: Collection[str] = ()) -> dict[str, Any]:
        """The view as plain JSON values, less the fields in `exclude`."""
        names = (item.name for item in fields(self) if not item.name.startswith("_"))
        data: dict[str, Any] = to_jsonable_python({name: getattr(self, name) for name in names if name not in exclude})
        return data

    def to_json(self) -> str:
        return json.dumps(self.to_data(), ensure_ascii=False, separators=(",", ":"))

    def redeal(self, seed: int | None = None) -> Game:
        """A whole game that this seat could not tell from the real one."""
        deal, moves = self._rules.redeal(self, Rng(plain(seed)))
        match = Match(self.match.games, self.match.earlier) if self.match else None
        game = self._game_class(self._rules, deal, match=match)
        for seat, move in moves:
            game.play(seat, move)
        return game


def seat_names(players: int, names: Sequence[str] = ()) -> tuple[str, ...]:
    """The names given, or else "Player 1" and so on."""
    if 0 < len(names) < players:
        raise ValueError(f"names: needs one for each player, so {players}, not {len(names)}")
    return tuple(names[:players]) or tuple(f"Player {seat + 1}" for seat in range(players))


def status(view: View, names: tuple[str, ...]) -> str:
    """Who is to move, or who has won."""
    if view.result is None:
        return f"{listing(names[seat] for seat in view.to_move)} to move"
    if view.players == 1:
        return "Won" if view.result.winners else "Lost"
    return f"Won by {listing(names[seat] for seat in view.result.winners)}"


def rules_of(view: View) -> AnyRuleset:
    """For the package's own bots and guides: the rules, which parse and spell moves."""
    return view._rules


def sample_state(view: View, rng: Rng) -> State:
    """For the package's own bots and guides: the state of a redeal, without the cost of building its history."""
    rules = view._rules
    deal, moves = rules.redeal(view, rng)
    state: State = rules.start(deal)
    for seat, move in moves:
        state.apply(seat, rules.parse(move))
    return state
