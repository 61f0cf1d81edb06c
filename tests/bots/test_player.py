"""What every level promises, in both games."""

import pickle
import random

import pytest

import zashiki
from tests.support.packs import generate
from tests.support.playing import play_by_plans, positions
from tests.support.secrets import twin
from zashiki.base import build
from zashiki.bots import LEVELS
from zashiki.bots.player import strategy_of
from zashiki.core.view import rules_of
from zashiki.games import registry
from zashiki.search.budget import Budget
from zashiki.search.strategy import Strategy

GAMES = ("ukiyo", "ringyo")
EFFORT = 300


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("size", ["varied", "smallest"])
@pytest.mark.parametrize(
    ("level", "players"), [("casual", 4), ("club", 3), ("strong", 3), ("expert", 2), ("expert", 1)]
)
def test_every_level_plays_any_pack_to_the_end(name, size, level, players):
    game = zashiki.new_game(name, players, pack=generate(name, players, size), seed=players)
    assert play_by_plans(game, zashiki.bot(level, seed=1, effort=EFFORT)).result


class Hasty(zashiki.Bot):
    """The expert, but it repeats a reveal without thought once it has chosen it, since each one costs a new plan."""

    def __init__(self):
        self.expert, self.learnt = zashiki.bot("expert", seed=1, effort=EFFORT), set()

    def choose(self, view):
        return self.plan(view)[0]

    def plan(self, view):
        plan = [move for move in view.legal_moves if move.split()[0] in self.learnt][:1] or self.expert.plan(view)
        self.learnt |= {move.split()[0] for move in plan} & {"expand", "land", "favor"}
        return plan


@pytest.mark.parametrize("name", GAMES)
def test_the_largest_pack_with_every_addition_is_played_to_the_end(name):
    """Ringyō's first four rounds are passed, since each takes seconds."""
    game = zashiki.new_game(name, pack=generate(name, 0, "largest", additions=True), seed=0)
    while name == "ringyo" and game.view(0).round < 5:
        moves = game.legal_moves(0)
        game.play(0, "done" if "done" in moves else moves[0])
    assert play_by_plans(game, Hasty()).result


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("limit", [{"effort": 1}, {"seconds": 1e-6}])
def test_the_smallest_budget_still_finishes_a_game(name, limit):
    assert play_by_plans(zashiki.new_game(name, 2, seed=3), zashiki.bot("expert", seed=1, **limit)).result


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_what_a_seat_cannot_see_never_changes_its_plan(name, players, level):
    """The positions come from random play, so a bot must also take over wherever a person left off."""
    rng = random.Random(players)
    different = 0
    for game in rng.sample(positions(name, players, "varied", 1)[:-1], 5):
        seat = rng.choice(game.to_move)
        other = twin(game, seat, rng)
        different += other.record() != game.record()
        plan, same = (zashiki.bot(level, seed=5, effort=EFFORT).plan(table.view(seat)) for table in (game, other))
        assert plan == same
        for move in plan:
            other.play(seat, move)
    assert different


@pytest.mark.parametrize("name", GAMES)
def test_strong_is_the_expert_with_a_small_fixed_effort(name):
    game = zashiki.new_game(name, 2, seed=4)
    for seed in range(6):
        view = game.view(seat := game.to_move[0])
        own, experts = (strategy_of(view).budget(view, level) for level in ("strong", "expert"))
        assert not own.most_seconds and own.effort < experts.effort / 5
        plan = zashiki.bot("strong", seed).plan(view)
        assert plan == zashiki.bot("expert", seed, effort=own.effort).plan(view)
        for move in plan:
            game.play(seat, move)


def test_choose_follows_its_plan_until_the_game_departs_from_it():
    game = zashiki.new_game("ringyo", seed=2)
    while game.view(0).phase != "province":
        game.play(0, game.legal_moves(0)[0])
    plan = zashiki.bot("casual", seed=1).plan(game.view(0))
    assert len(plan) > 4
    bot = zashiki.bot("casual", seed=1)
    assert [game.play(0, bot.choose(game.view(0))) for _ in range(4)] == plan[:4]
    game.play(0, "done")
    assert bot.choose(game.view(0)).startswith("diplomat")


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_and_its_view_can_be_sent_to_another_process(name):
    view, bot = zashiki.new_game(name, seed=1).view(0), zashiki.bot("club", seed=1, effort=EFFORT)
    sent_bot, sent_view = pickle.loads(pickle.dumps((bot, view)))
    assert sent_bot.plan(sent_view) == bot.plan(view)


def test_a_bot_of_your_own_needs_only_choose():
    class First(zashiki.Bot):
        def choose(self, view):
            return view.legal_moves[0]

    assert First().plan(zashiki.new_game("ringyo", seed=1).view(0)) == ["diplomat 1"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": "master"}, "'master' is not one of the levels: random, casual, club, strong, expert"),
        ({"level": "club", "seconds": 1, "effort": 1}, "not both"),
        ({"level": "club", "seconds": float("nan")}, "seconds: should be a number above 0"),
        ({"level": "club", "effort": 0}, "effort: should be a whole number above 0"),
        ({"level": "club", "seed": "x"}, "seed: should be a whole number"),
    ],
)
def test_bad_settings_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        zashiki.bot(**arguments)


def test_a_bot_takes_only_the_view_of_a_seat_that_is_to_move():
    game = zashiki.new_game("ukiyo", 2, seed=1)
    with pytest.raises(TypeError, match="takes a view"):
        zashiki.bot("casual").choose(game)
    with pytest.raises(ValueError, match="not to move"):
        zashiki.bot("casual").choose(game.view(1 - game.to_move[0]))


@pytest.mark.parametrize(
    ("level", "limits", "compiled", "expected"),
    [
        ("expert", {}, True, (False, 5000)),
        ("expert", {}, False, (False, 100)),
        ("club", {}, False, (False, 5000)),
        ("strong", {}, False, (False, 5000)),
        ("expert", {"effort": 700}, False, (False, 700)),
        ("expert", {"seconds": 0.5}, False, (True, 0.5)),
    ],
)
def test_only_the_experts_own_effort_shrinks_without_compilation(level, limits, compiled, expected, monkeypatch):
    given = []

    class Fixed(Strategy):
        def budget(self, view, level):
            return Budget(effort=5000)

        def plan(self, view, level, budget, rng):
            given.append((budget.timed, budget.seconds or budget.effort))
            return [rules_of(view).parse(view.legal_moves[0])]

    monkeypatch.setattr(registry.get("ukiyo"), "strategy", Fixed)
    monkeypatch.setattr(build, "is_compiled", lambda: compiled)
    zashiki.bot(level, **limits).plan(zashiki.new_game("ukiyo", seed=1).view(0))
    assert given == [expected]
