"""Puzzles as a player meets them: from the list, on each game's board, and from a review."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_unobstructed
from tests.browser.harness import assert_accessible, moving, status
from tests.browser.ringyo.player import Player
from tests.browser.ukiyo.player import control, spot
from tests.service.routes.test_puzzles import LAST_CARD, thrown_away
from zashiki.games import puzzles


def dock(page):
    return page.get_by_role("complementary", name="Puzzle")


def press(page, name):
    dock(page).get_by_role("button", name=name).click()


def lay(page, move):
    expect(status(page)).to_have_attribute("data-state", "yours")
    x, y, turn = map(int, re.findall(r"-?\d+", move)[1:])
    for _ in range(turn // 90):
        page.keyboard.press("r")
    page.mouse.click(*spot(page, x, y, *((2, 3) if turn % 180 else (3, 2))))
    control(page, "Place").click()


def test_an_ukiyo_puzzle_is_missed_then_solved_and_the_list_says_so(page):
    assert puzzles.of_game("ukiyo")[0] == LAST_CARD
    page.goto("/games/ukiyo/puzzles")
    page.get_by_role("link", name="Next puzzle").click()
    expect(dock(page)).to_contain_text("This is the last card.")
    lay(page, LAST_CARD.tempting[0])
    expect(dock(page)).to_contain_text(re.compile(r"That is not it\. That leaves tasks? .* incomplete"))
    expect(dock(page).get_by_role("button", name="Try again")).to_be_focused()
    assert_unobstructed(page, "Try again", "Show me", "Next")
    page.keyboard.press("Enter")
    lay(page, LAST_CARD.best[0])
    expect(dock(page)).to_contain_text("Solved. Finishing.")
    assert_accessible(page)
    dock(page).get_by_role("link", name="Next").click()
    expect(status(page)).to_have_text("Puzzle 2 · Easy")
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("link", name="Puzzle 1 solved Finishing")).to_be_visible()
    assert_accessible(page)


def test_a_ringyo_plan_can_be_undone_and_one_that_is_shown_comes_back(page):
    puzzle = next(each for each in puzzles.of_game("ringyo") if is_plain(each))
    page.goto(f"/games/ringyo/puzzles/{puzzle.id}")
    expect(dock(page)).to_contain_text("Finish the round")
    player, stage = Player(page), page.locator(".stage")
    player.play(f"junction {puzzle.best[0].split()[-1]}", "confirm")
    for key, is_at_start in (("u", True), ("r", False)):
        with moving(page):
            page.keyboard.press(key)
        assert (stage.get_attribute("data-revision") == "") == is_at_start
    press(page, "Show me")
    expect(dock(page)).to_contain_text("HP better than")
    assert_unobstructed(page, "Try again", "Play it", "Next")
    press(page, "Play it")
    player.question.get_by_role("button", name="End round").click()
    expect(dock(page)).to_contain_text(re.compile(r"That is it\..*It comes back"))
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("link", name=re.compile(r"Puzzle \d+ Back"))).to_be_visible()


def is_plain(puzzle):
    """A plan that starts with a worker and turns no card, so that the board asks only before the round ends."""
    game, seat = puzzle.position.replay(), puzzle.position.seat
    for move in puzzle.best[:-1]:
        game.play(seat, move)
    is_round = puzzle.best[0].startswith("place") and puzzle.best[-1] == "done"
    return is_round and game.players > 1 and game.view(seat).undoable >= len(puzzle.best) - 1


@pytest.mark.slow
def test_a_review_leads_to_the_puzzle_that_it_made(page):
    table = page.request.post("/api/records", data=thrown_away()).json()["id"]
    page.goto(f"/tables/{table}/review")
    expect(page.get_by_role("link", name=re.compile(r"\d puzzles?"))).to_be_visible()
    page.get_by_role("list", name="Key moments").get_by_role("button", name="Costly").last.click()
    page.get_by_role("link", name="This is now one of your puzzles.").click()
    expect(status(page)).to_contain_text("Your puzzle")
    lay(page, LAST_CARD.best[0])
    expect(dock(page)).to_contain_text(re.compile(r"That is it\..*It comes back"))
