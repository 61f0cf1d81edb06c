"""Pass-and-play: a hand is in the page only between its owner's tap and the end of their turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import announcements, await_turn, open_table
from tests.browser.shell.acts import AIKO, BEN, HANDS, follow, hand, place_a_card, press
from tests.browser.ukiyo.player import placed


def expect_curtain(page, name):
    expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
    assert hand(page) == []


def take_device(page, name):
    expect_curtain(page, name)
    press(page, f"I am {name}")
    await_turn(page)


@pytest.fixture
def aiko(phone):
    """Aiko has the device and is looking at her hand."""
    open_table(phone, "ukiyo", [AIKO, BEN], deal=HANDS)
    take_device(phone, "Aiko")
    assert hand(phone) == HANDS["hands"][0]
    return phone


def test_the_curtain_falls_between_turns(aiko):
    place_a_card(aiko)
    expect_curtain(aiko, "Ben")
    expect(announcements(aiko)).to_be_empty()
    press(aiko, "Log")
    expect(aiko.get_by_role("dialog")).to_contain_text("Aiko received 7 cards")
    press(aiko, "Close")
    press(aiko, "Look at the table")
    expect(placed(aiko)).to_have_count(1)
    assert hand(aiko) == []
    press(aiko, "I am Ben")
    await_turn(aiko)
    assert hand(aiko) == HANDS["hands"][1]


def test_it_falls_again_after_a_reload_going_back_or_a_locked_screen(visit):
    aiko = visit("phone")
    open_table(aiko, "ukiyo", [AIKO, BEN], deal=HANDS)
    take_device(aiko, "Aiko")
    aiko.reload()
    take_device(aiko, "Aiko")
    follow(aiko, "Zashiki")
    aiko.go_back()
    take_device(aiko, "Aiko")
    aiko.goto("/history")
    aiko.go_back()
    take_device(aiko, "Aiko")
    aiko.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    aiko.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_curtain(aiko, "Aiko")


def test_a_move_can_be_taken_back_before_the_device_is_passed(aiko):
    place_a_card(aiko)
    press(aiko, "Undo Aiko’s move")
    take_device(aiko, "Aiko")
    assert hand(aiko) == HANDS["hands"][0]


def test_the_longest_name_fits_its_button(phone):
    name = "W" * 24
    open_table(phone, "ukiyo", [{"name": name}, BEN], deal=HANDS)
    expect_curtain(phone, name)
    box = phone.get_by_role("button", name=f"I am {name}").bounding_box()
    assert 0 <= box["x"] <= phone.viewport_size["width"] - box["width"]
