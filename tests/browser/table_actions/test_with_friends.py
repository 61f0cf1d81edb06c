"""Clocks, talk, take-backs and resigning at an online table."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_unobstructed, each_small_screen, obstructions
from tests.browser.harness import assert_accessible, moving, open_table, score_sheet, status
from tests.browser.shell.acts import hand, place_a_card, press
from tests.browser.shell.test_online import HOSTILE, host_table, on_turn, sit

pytestmark = pytest.mark.server


def assert_in_sight(page, *buttons):
    """The deal is random, so the board's own fit is left to other tests."""
    quoted = tuple(f'"{name}"' for name in buttons)
    for size in each_small_screen(page):
        assert not [fault for fault in obstructions(page, *buttons) if fault.startswith(quoted)], size


@pytest.mark.slow
def test_friends_talk_take_back_and_resign(page, phone):
    sit(phone, host_table(page, shared={"hints": True, "pace": {"seconds": 259_200, "increment": 259_200}}), "Ben")
    first = on_turn(page, phone)
    second = phone if first is page else page
    expect(first.get_by_role("timer").locator(".running")).to_contain_text("2 d 23 h")

    press(page, "Chat")
    press(page, "Good luck")
    expect(phone.locator(".toast")).to_contain_text("Aiko: Good luck")
    page.get_by_role("textbox", name="Message").fill(HOSTILE)
    page.keyboard.press("Enter")
    press(phone, "Chat, unread")
    expect(phone.get_by_role("log", name="Messages")).to_contain_text(f"Aiko {HOSTILE}")
    expect(page.get_by_role("textbox", name="Message")).to_have_value("")
    assert_accessible(phone)
    assert_unobstructed(phone, "Send")
    phone.get_by_label("Mute the chat").check()
    expect(phone.get_by_role("log", name="Messages")).to_have_text("The chat is muted.")
    for each in (page, phone):
        press(each, "Close")

    cards = hand(first)
    place_a_card(first)
    expect(status(second)).to_have_text("Your turn")
    place_a_card(second)
    expect(status(first)).to_have_text("Your turn")
    press(first, "Undo")
    press(first, "Ask")
    expect(second.get_by_text("asks to take back a move")).to_be_visible()
    assert_in_sight(second, "Allow", "Refuse", "Menu")
    with moving(first):
        press(second, "Allow")
    assert hand(first) == cards

    press(phone, "Menu")
    press(phone, "Resign")
    phone.locator("dialog.question").get_by_role("button", name="Resign").click()
    for each in (page, phone):
        expect(score_sheet(each)).to_contain_text("Ben resigned")
        expect(status(each)).to_have_text("Aiko wins")
    press(page, "Rematch")
    expect(phone.get_by_text("A rematch has begun.").first).to_be_attached()


def test_the_others_decide_when_time_runs_out(page, phone):
    sit(phone, host_table(page, shared={"pace": {"seconds": 1, "increment": 1}}), "Ben")
    late = on_turn(page, phone)
    other = phone if late is page else page
    expect(late.get_by_text("You are out of time.")).to_be_visible()
    assert_in_sight(other, "Wait 1 minute", "Let a bot stand in")
    press(other, "Let a bot stand in")
    expect(status(other)).to_have_text("Your turn")
    expect(late.get_by_role("button", name="Take my seat back")).to_be_visible()


def test_no_socket_is_tried_until_the_server_answers_a_fetch(visit):
    page = visit()
    sockets, polls = [], []
    page.route_web_socket("**/socket", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    open_table(page, "ukiyo", options={"challenge": 1})
    expect(status(page)).to_have_text("Your turn")

    def answer(route):
        polls.append(len(sockets))
        # First no answer, then a proxy's.
        [route.abort, lambda: route.fulfill(status=502), route.fallback][min(len(polls), 3) - 1]()

    page.route("**/api/games", answer)
    with page.expect_response(lambda response: response.url.endswith("/api/games") and response.ok):
        sockets[0].close()
    place_a_card(page)
    assert (polls, len(sockets)) == ([1, 1, 1], 2)
