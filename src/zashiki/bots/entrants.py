"""Bots as people name them: `club`, `expert:0.02`, `ismcts(effort=500)` or `mybot:Flat(width=5)`.

Naming a class imports its module, so a name may come only from whoever runs the program, never from a file or a guest.
"""

import ast
import inspect
import random
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from zashiki.base.rng import Rng
from zashiki.bots.player import LEVELS, Bot, LevelBot
from zashiki.core.errors import IllegalMove
from zashiki.core.view import View, rules_of, sample_state
from zashiki.formats.validation import quote
from zashiki.search import ismcts
from zashiki.search.budget import Budget
from zashiki.search.limits import checked_limits

ISMCTS = "ismcts"
BUILT_IN = (*LEVELS, ISMCTS)

_ISMCTS_SIMULATIONS = 10_000
_LONGEST_NAME = 300
_SECONDS = re.compile(rf"({'|'.join(BUILT_IN)}):([-+.\d].*)")


class BotError(ValueError):
    """A bot raised or broke the rules. The message goes after the bot's name."""


@dataclass(frozen=True)
class Entrant:
    name: str
    """As it was written."""
    kind: str
    """One of `BUILT_IN`, or `module:Class`."""
    settings: Mapping[str, Any]
    folder: str
    """Where a class's module is looked for first."""

    @property
    def is_own(self) -> bool:
        return self.kind not in BUILT_IN

    @property
    def title(self) -> str:
        """A short name for players to see, such as "Expert" or "Flat"."""
        return self.kind.partition(":")[2] or ("ISMCTS" if self.kind == ISMCTS else self.kind.title())

    def bot(self, seed: int) -> Bot:
        """A new bot for one seat. A user's code is given the seed, so that must not lead to the deal."""
        if self.is_own:
            return _OwnBot(self._class(), self._arguments(seed), seed)
        seconds, effort = checked_limits(self.settings.get("seconds"), self.settings.get("effort"))
        if self.kind == ISMCTS:
            return _Ismcts(seed, seconds, effort if self.settings else _ISMCTS_SIMULATIONS)
        return LevelBot(self.kind, seed, seconds, effort)

    def source(self) -> bytes:
        """The file that defines a user's bot, to tell when it has been edited."""
        path = getattr(sys.modules[self._class().__module__], "__file__", None)
        return Path(path).read_bytes() if path else b""

    def _check(self) -> None:
        if self.is_own:
            try:
                inspect.signature(self._class()).bind(**self._arguments(0))
            except TypeError as failure:
                raise ValueError(f"{self.title}() {failure}") from None
            return
        for key, value in self.settings.items():
            if key not in ("seconds", "effort"):
                raise ValueError(f"{self.kind} takes seconds or effort, not {key}")
            if type(value) not in (int, float) or value > sys.maxsize:
                raise ValueError(f"{key}: should be a number, not {quote(value)}")
        self.bot(0)

    def _arguments(self, seed: int) -> dict[str, Any]:
        takes_seed = "seed" in inspect.signature(self._class()).parameters
        settings = deepcopy(dict(self.settings))  # A list that two seats shared would carry secrets between them.
        return {"seed": seed, **settings} if takes_seed else settings

    def _class(self) -> type:
        module, _, attribute = self.kind.partition(":")
        if self.folder not in sys.path:
            sys.path.insert(0, self.folder)
        try:
            with redirect_stdout(sys.stderr):
                found = getattr(import_module(module), attribute, None)
        except (Exception, SystemExit) as failure:
            raise ValueError(f"importing {module} raised {type(failure).__name__}: {failure}") from None
        if not isinstance(found, type):
            raise ValueError(f"{module} has no class {attribute}")
        if not hasattr(found, "choose") and not hasattr(found, "plan"):
            raise ValueError("a bot needs a method choose(view) that returns a move")
        return found


def entrant(name: str, folder: str | None = None) -> Entrant:
    """The bot that the name stands for, or ValueError. A module is looked for in `folder`, by default this one."""
    if not isinstance(name, str) or len(name) > _LONGEST_NAME or not name.isprintable():
        raise ValueError(f"{quote(name)} is not a bot's name, which is one line of at most {_LONGEST_NAME} letters")
    timed = _SECONDS.fullmatch(name)
    kind, bracket, rest = name.partition("(")
    kind = timed[1] if timed else kind.rstrip()
    module, colon, attribute = kind.partition(":")
    if not colon and kind not in BUILT_IN:
        levels = ", ".join(LEVELS)
        raise ValueError(f"{quote(name)} is neither a level ({levels}), {ISMCTS} nor a bot of your own, module:Class")
    if colon and not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise ValueError(f"{quote(name)} should be written module:Class, as in mybot:Greedy for mybot.py")
    try:
        settings = _seconds(timed[2]) if timed else _settings(rest) if bracket else {}
        found = Entrant(name, kind, settings, folder or str(Path.cwd()))
        found._check()
    except ValueError as failure:
        raise ValueError(f"{name}: {failure}") from None
    return found


def _seconds(text: str) -> dict[str, Any]:
    try:
        return {"seconds": float(text)}
    except ValueError:
        raise ValueError("what follows the colon should be seconds, as in expert:0.02") from None


def _settings(text: str) -> dict[str, Any]:
    """Reads what follows the opening bracket. Only literals are taken, so nothing in it can run."""
    try:
        match ast.parse(f"bot({text}", mode="eval").body:
            case ast.Call(func=ast.Name(), args=[], keywords=keywords):
                settings = {keyword.arg: ast.literal_eval(keyword.value) for keyword in keywords if keyword.arg}
                if len(settings) == len(keywords):
                    return settings
    except (SyntaxError, ValueError, TypeError):
        pass
    raise ValueError("settings should each be a name and a plain value, once, as in (width=5, style='bold')")


@contextmanager
def blamed() -> Iterator[None]:
    """Turns whatever a bot raises into a `BotError` that says where."""
    try:
        yield
    except BotError:
        raise
    except (Exception, SystemExit) as failure:
        place = traceback.extract_tb(failure.__traceback__)[-1]
        cause = f"raised {type(failure).__name__}: {failure} ({place.filename}, line {place.lineno})"
        raise BotError(cause) from failure


def play_move(play: Callable[[int, str], object], seat: int, move: str) -> None:
    """Plays a bot's move, or raises `BotError`."""
    try:
        play(seat, move)
    except IllegalMove as refusal:
        raise BotError(f"played an illegal move, {quote(move)}: {refusal}") from None


class _OwnBot(Bot):
    """A user's bot. The state of `random` when it runs comes only from its seed and its view."""

    def __init__(self, bot_class: type, arguments: Mapping[str, Any], seed: int) -> None:
        self._seed = seed
        random.seed(seed)
        with blamed():
            self._bot = bot_class(**arguments)

    def choose(self, view: View) -> str:
        return self.plan(view)[0]

    def plan(self, view: View) -> list[str]:
        random.seed(f"{self._seed}/{len(view.history)}")  # Each time, or a state left by a rival would show its hand.
        with blamed():
            moves = self._bot.plan(view) if hasattr(self._bot, "plan") else [self._bot.choose(view)]
        if not isinstance(moves, list | tuple) or not moves:
            raise BotError(f"planned {quote(moves)}, not a list of one or more moves")
        return list(moves)


@dataclass
class _Ismcts(Bot):
    seed: int
    seconds: float | None
    effort: int | None

    def choose(self, view: View) -> str:
        assert view.seat is not None
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        budget, rng = Budget(self.seconds, self.effort), Rng(f"{self.seed}/{len(view.history)}")
        return rules_of(view).spell(ismcts.search(sample_state(view, rng), view.seat, budget, rng))
