"""The rules and the bots are the same in WebAssembly as they are natively."""

from tests.browser.site_page import new_site_visitor
from tests.site.tabs import run_python

FINGERPRINTS = """
import zashiki
from zashiki.base import build
from zashiki.games import registry, speed

def expert_game(name):
    game, bot = zashiki.new_game(name, players=2, seed=5), zashiki.bot("expert", seed=1, effort=300)
    while game.to_move:
        game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
    return game.moves

signature = speed.signature(registry.ruleset(name).standard_pack() for name in registry.NAMES)
found = repr([build.is_compiled(), signature, *map(expert_game, registry.NAMES)])
found
"""


def test_the_bench_signature_and_the_experts_games_are_the_native_ones(browser, host):
    native = {}
    exec(FINGERPRINTS, native)
    page = new_site_visitor(browser, host.url, bypass_csp=True)
    page.goto("/")
    assert run_python(page, FINGERPRINTS) == native["found"]
    assert native["found"].startswith("[True, ")
    page.context.close()
