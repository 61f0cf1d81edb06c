import random

import pytest

import zashiki
from tests.games.ukiyo.strategy.odd_packs import odd_pack, pack_of
from tests.support.playing import play_randomly
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.search.budget import Budget

FACES = [card.face for card in zashiki.new_game("ukiyo").view(0).pack.cards]


def brute_chance(parts, tableau, tasks, cards):
    if not cards:
        return parts.holding(tasks, tableau) == tasks

    def best(card):
        most = 0
        for move in parts.placements(tableau, bits.bit(card)):
            after = tableau.copy()
            parts.lay(after, move)
            most = max(most, brute_chance(parts, after, tasks, cards - {card}))
            if most == 1:
                break
        return most

    return sum(map(best, cards)) / len(cards)


def test_the_last_cards_chances_agree_with_brute_force():
    seen = set()
    for seed in range(30):
        tasks = random.Random(seed).sample(range(1, 17), 2)
        game = play_randomly(zashiki.new_game("ukiyo", pack=odd_pack(seed), tasks=tasks, seed=seed), 12, seed)
        state, cards = sample_state(game.view(0), Rng(0)), game.record()["deal"]["deck"][-2:]
        endgame = Endgame(Evaluator(state.components), state.tasks, Budget(effort=10**6))
        chance = brute_chance(state.components, state.tableau, state.tasks, set(cards))
        assert endgame.chance(state.tableau, bits.from_members(cards)) == WIN * chance, seed
        seen.add(chance)
    assert {0, 1} <= seen


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_win_with_the_last_card_is_never_missed(level):
    games = [play_randomly(zashiki.new_game("ukiyo", tasks=[2], seed=seed), 14, seed) for seed in range(12)]
    winnable = [game for game in games if zashiki.solve(game).verdict == "win"]
    assert winnable
    for game in winnable:
        game.play(0, zashiki.bot(level, 1, effort=1000).choose(game.view(0)))
        assert game.result.winners


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize(
    "task",
    [
        {"kind": "line", "symbol": "acorn", "length": 3, "times": 3},
        {"kind": "group", "symbol": "crane", "size": 3, "times": 3},
        {"kind": "shape", "rows": ["SS.", ".SS", ".S."], "mirror": False},
        {"kind": "more", "symbol": "butterfly", "than": "crane"},
        {"kind": "not", "task": {"kind": "line", "symbol": "sakura", "length": 2, "direction": "diagonal"}},
    ],
)
def test_each_kind_of_task_is_built_on_purpose(level, task):
    pack = pack_of([task, *[{"kind": "full"}] * 15], FACES)
    game, bot = zashiki.new_game("ukiyo", pack=pack, tasks=[1, 2], seed=1), zashiki.bot(level, 1, effort=2000)
    while game.to_move:
        game.play(0, bot.choose(game.view(0)))
    assert game.result.winners
