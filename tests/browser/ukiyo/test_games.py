"""Whole games, by mouse, by touch and by keyboard."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, await_turn, open_table, score_sheet
from tests.browser.ukiyo.player import (
    ALWAYS,
    FOUR_ACORNS,
    control,
    open_duel,
    pack_with,
    placed,
    prompt,
    spot,
)
from tests.browser.ukiyo.turns import by_keyboard, by_mouse, by_touch, play_out

HANDS = {
    2: [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]],
    3: [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15]],
}


@pytest.mark.slow
def test_a_solo_challenge_by_touch(phone):
    deal = {"deck": list(range(1, 13))}
    open_table(phone, "ukiyo", pack=pack_with({13: ALWAYS}), options={"tasks": [13, 14, 15, 16]}, deal=deal)
    assert play_out(phone, by_touch) == 12
    expect(placed(phone)).to_have_count(12)
    expect(score_sheet(phone)).to_contain_text("1 of 4 tasks complete: you missed tasks 14, 15 and 16.")


def test_a_game_against_bots_through_the_tie_break_by_keyboard(page):
    open_table(page, "ukiyo", (PERSON, CASUAL, CASUAL), pack=pack_with(), deal={"first": 0, "hands": HANDS[3]})
    assert play_out(page, by_keyboard) == 5
    expect(score_sheet(page)).to_contain_text("No task is complete.")


def test_the_tie_break_can_be_won_by_placing(page):
    # The rival's last card to be placed is 13, which shows AAC over BSS; you keep 6, CSC over AAB.
    moves = [
        [seat, f"place {card} 0,0 0"]
        for pair in zip((1, 2, 3, 4, 5, 7), range(8, 14), strict=True)
        for seat, card in enumerate(pair)
    ]
    deal = {"first": 0, "hands": HANDS[2]}
    open_table(
        page, "ukiyo", (PERSON, CASUAL), pack=pack_with({6: FOUR_ACORNS}), deal=deal, moves=[*moves, [1, "pass"]]
    )
    expect(prompt(page)).to_contain_text("Tie-break")
    page.mouse.click(*spot(page, 2, -1))
    expect(prompt(page)).to_contain_text("Completes task 6.")
    page.locator(".ukiyo-handle").click()
    expect(score_sheet(page)).to_contain_text("You kept card 6, the only task complete.")


def test_a_pass_is_confirmed_first(phone):
    open_duel(phone, CASUAL, rounds=6)
    assert await_turn(phone)
    control(phone, "Pass").tap()
    phone.get_by_role("dialog", name="Pass?").get_by_role("button", name="Pass").tap()
    expect(score_sheet(phone)).to_contain_text("kept card 14, the highest.")


def test_passing_one_device_round_shows_each_hand_only_to_its_owner(phone):
    open_duel(phone, PERSON, rounds=5, tasks={7: ALWAYS})
    for cards in (["6", "7"], ["13", "14"]):
        show = phone.get_by_role("button", name="I am")
        expect(show).to_be_visible()
        expect(phone.locator(".ukiyo-pick")).to_have_count(0)
        show.tap()
        expect(phone.locator(".ukiyo-hand .ukiyo-number")).to_have_text([f"Task {card}" for card in cards])
        by_touch(phone, random.Random(1))
    expect(score_sheet(phone).get_by_role("heading")).to_have_text("Player 1 wins")
    expect(score_sheet(phone)).to_contain_text("kept card 7, the only task complete.")


@pytest.mark.slow
def test_a_match_is_played_game_after_game(page):
    open_table(page, "ukiyo", (PERSON, CASUAL, CASUAL, CASUAL), options={"match": 2})
    starters = []
    for number in (1, 2):
        expect(page.locator(".bar")).to_contain_text(f"Game {number} of 2")
        starters.append(page.locator(".ukiyo-seats .who").all_inner_texts())
        play_out(page, by_mouse)
        if number == 1:
            score_sheet(page).get_by_role("button", name="Next game").click()
    assert starters[1] == starters[0][1:] + starters[0][:1]
    wins = page.locator(".ukiyo-seats").get_by_text(" won").all_inner_texts()
    assert sum(int(text.split()[0]) for text in wins) == 2
