"""With a lesson, a hint or a review open, the board stays playable on small screens."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_unobstructed, each_small_screen, obstructions
from tests.browser.harness import CASUAL, PERSON
from tests.browser.ringyo.player import Player

LEAST_MAP_HEIGHT = {"740x340": 200, "375x553": 245, "1280x800": 500, "1366x768": 500}


def assert_playable(page, *in_sight, working=False):
    for size in each_small_screen(page):
        assert obstructions(page, *in_sight) == [], size
        assert page.locator(".ringyo-tabs").is_visible() == (size in ("740x340", "375x553")), size
        if working:
            assert page.locator(".ringyo-province").bounding_box()["height"] >= LEAST_MAP_HEIGHT[size], size


@pytest.mark.slow
def test_with_a_lesson(page):
    page.goto("/games/ringyo/tutorial/solo")
    page.get_by_role("button", name="Next", exact=True).click()
    player = Player(page).press("diplomat 3")
    assert_unobstructed(page, "Confirm")
    player.play("confirm").play("gift 2", "confirm").play("area B2", "confirm").press("area B1")
    assert_playable(page, "Confirm", working=True)


@pytest.mark.slow
def test_with_a_hint_among_four(page):
    game = zashiki.new_game("ringyo", 4, seed=1)
    while game.view(0).phase != "province":
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    for seat in (1, 2, 3):
        game.play(seat, "done")
    page.route("**/hint", lambda route: route.fulfill(json={"moves": ["done"], "reason": "A long reason. " * 20}))
    player = Player(page).sit(game, [PERSON, *[CASUAL] * 3])
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("button", name="Play it")).to_be_visible()
    assert_playable(page, "End round", working=True)
    player.press("area C2")
    assert_playable(page, "Confirm", working=True)


@pytest.mark.slow
def test_with_a_review(page):
    game = zashiki.new_game("ringyo", 1, seed=1)
    while game.to_move:
        moves = game.legal_moves(0)
        game.play(0, "done" if "done" in moves else moves[0])
    Player(page).sit(game)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("button", name="Retry here")).to_be_visible()
    assert_playable(page)
