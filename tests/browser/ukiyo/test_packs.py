"""Packs unlike the standard one."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_fits, open_game
from tests.browser.harness import CASUAL, PERSON
from tests.browser.ukiyo.player import pickable, placed
from tests.support.packs import generate
from zashiki.games.ukiyo.pack.symbols import SYMBOLS


@pytest.mark.parametrize(
    ("size", "players", "screen"),
    [("smallest", 4, "phone"), ("varied", 1, "page"), ("largest", 1, "phone"), ("largest", 2, "page")],
    indirect=["screen"],
)
def test_a_generated_pack_is_drawn_without_overflow(screen, size, players):
    options = {"challenge": 1} if players == 1 else {}
    game = zashiki.new_game("ukiyo", players, pack=generate("ukiyo", 1, size, additions=True), seed=1, **options)
    while game.to_move[0]:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    open_game(screen, game, [PERSON, *[CASUAL] * (players - 1)])
    pickable(screen).first.click()
    expect(placed(screen)).to_have_count(len(game.moves))
    assert_fits(screen)
    assert screen.locator(".ukiyo-tableau").bounding_box()["height"] > 150


def test_the_page_reads_the_symbols_as_the_rules_do(page):
    on_page = page.evaluate("async () => Object.entries((await importWeb('ukiyo/pieces/face.js')).SYMBOLS)")
    assert on_page == [[letter, symbol.name] for letter, symbol in SYMBOLS.items()]
