"""The exact solver of solo Ukiyo, for a known order of cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.core.pack import Pack
from zashiki.core.view import sample_state
from zashiki.formats import validation
from zashiki.formats.validation import Model, repeats, sized
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.pack.compile import components
from zashiki.games.ukiyo.pack.deal import Cards
from zashiki.games.ukiyo.pack.model import ChallengeCards, UkiyoPack
from zashiki.games.ukiyo.pack.rows import Row, check_shape
from zashiki.games.ukiyo.rules.state import Components, SoloState
from zashiki.games.ukiyo.rules.tableau import SIZE, Picture, Tableau
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.search.backward import NO, YES
from zashiki.games.ukiyo.strategy.search.exhaustive import ExhaustiveSearch
from zashiki.search.budget import Budget
from zashiki.search.limits import checked_limits

DEFAULT_SECONDS = 10.0


@dataclass(frozen=True)
class Solution:
    verdict: Literal["win", "none", "timeout"]
    """A verdict of "none" is a proof that no placements win; "timeout" says nothing either way."""
    moves: tuple[str, ...]
    """For a win, a placement for each card still to come, as `Game.play` takes them."""
    effort: int
    """The search steps taken."""


def _check_tableau(rows: tuple[str, ...]) -> tuple[str, ...]:
    return check_shape(rows) if rows else rows


class _Puzzle(Model):
    tasks: ChallengeCards
    deck: Cards
    tableau: Annotated[tuple[Row, ...], sized(0, SIZE), AfterValidator(_check_tableau)]

    def problems(self) -> Iterable[str]:
        for card in repeats(self.deck):
            yield f"deck: card {card} is listed twice"
        for card in sorted({*self.deck} & {*self.tasks}):
            yield f"deck: card {card} is one of the tasks, so it is set aside"


def solve(
    game: Game | None = None,
    *,
    tasks: Sequence[int] | None = None,
    deck: Sequence[int] | None = None,
    tableau: Sequence[str] = (),
    pack: Pack | None = None,
    seconds: float | None = None,
    effort: int | None = None,
) -> Solution:
    """Placements that win a solo Ukiyo game from where it stands, with its deck face up.

    In place of a game, give the `tasks` and the `deck` as card numbers, and if you like a `tableau` (rows of C, S, A,
    B and "." for a hole, with its top left at 0,0) and a `pack` from `load_pack`. The search stops after `seconds`
    (ten by default), or after `effort` steps, which gives the same answer on every machine.
    """
    seconds, effort = checked_limits(seconds, effort)
    budget = Budget(seconds or DEFAULT_SECONDS, effort)
    if game is not None:
        if tasks is not None or deck is not None or tableau or pack is not None:
            raise ValueError("give a game, or tasks and a deck, not both")
        return _solve_game(game, budget)
    if tasks is None or deck is None:
        raise ValueError("give a game, or tasks and a deck")
    pack = Ukiyo.standard_pack() if pack is None else pack
    if not isinstance(pack, UkiyoPack):
        raise ValueError("pack: should be an Ukiyo pack, from load_pack")
    puzzle = validation.parse(_Puzzle, {"tasks": tasks, "deck": deck, "tableau": tableau}, ValueError)
    start = Tableau()
    if puzzle.tableau:
        start.place(Picture(list(puzzle.tableau)), 0, 0)
    return _search(components(pack), start, list(puzzle.tasks), list(puzzle.deck), budget)


def _solve_game(game: Game, budget: Budget) -> Solution:
    if not isinstance(game, Game):
        raise TypeError(f"solve takes a game, which knows the order of its deck, not {type(game).__name__}")
    if game.name != Ukiyo.name or game.players != 1:
        raise ValueError("only solo Ukiyo can be solved")
    state = sample_state(game.view(0), Rng(0))
    assert isinstance(state, SoloState)
    deck = game.record()["deal"]["deck"][state.placed :]
    return _search(state.components, state.tableau, bits.members(state.tasks), deck, budget)


def _search(parts: Components, tableau: Tableau, tasks: list[int], deck: list[int], budget: Budget) -> Solution:
    search = ExhaustiveSearch(Evaluator(parts), tableau, tasks, deck, budget)
    verdict = search.run()
    if verdict == YES:
        return Solution("win", tuple(notation.spell(move) for move in search.moves()), budget.steps)
    return Solution("none" if verdict == NO else "timeout", (), budget.steps)
