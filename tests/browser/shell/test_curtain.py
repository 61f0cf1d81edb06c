"""Pass-and-play: a hand is in the page only between its owner's tap and the end of their turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Cable, announcements, await_turn, open_table
from tests.browser.shell.acts import AIKO, BEN, HANDS, follow, hand, place_a_card, press
from tests.browser.ukiyo.player import pickable, placed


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


@pytest.mark.slow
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


@pytest.mark.slow
def test_no_hand_is_in_the_page_once_the_bar_names_the_next_player(visit):
    page = visit(pause=3_600_000)
    open_table(page, "ukiyo", [AIKO, BEN], deal=HANDS)
    take_device(page, "Aiko")
    page.evaluate("""() => {
      window.seen = new Set();
      const look = () => seen.add(`${document.querySelector(".status").textContent}: ${
        document.querySelector("[data-pick]") ? "a hand" : "no hand"}`);
      new MutationObserver(look).observe(document.body, {subtree: true, childList: true, characterData: true});
    }""")
    place_a_card(page)
    expect_curtain(page, "Ben")
    assert {line for line in page.evaluate("[...seen]") if "Ben" in line} == {"Ben to play: no hand"}


@pytest.mark.slow
def test_secrets_are_forgotten_without_the_servers_help(visit):
    page = visit()
    cable = Cable(page)
    open_table(page, "ukiyo", [AIKO, BEN], deal=HANDS)
    take_device(page, "Aiko")
    press(page, "Log")
    expect(page.get_by_role("dialog")).to_contain_text("Aiko received cards 1, 2")
    press(page, "Close")
    cable.cut()
    pickable(page).last.press("Enter")
    press(page, "Place")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect_curtain(page, "Aiko")
    press(page, "Log")
    expect(page.get_by_role("dialog")).to_contain_text("Aiko received 7 cards")
    assert "card 7" not in page.locator("body").text_content().lower()
    press(page, "Close")
    cable.mend()
    expect_curtain(page, "Ben")


@pytest.mark.slow
def test_a_hand_asked_for_with_the_link_down_does_not_appear_to_an_onlooker(visit):
    page = visit()
    cable = Cable(page)
    open_table(page, "ukiyo", [AIKO, BEN], deal=HANDS)
    expect_curtain(page, "Aiko")
    cable.cut()
    press(page, "I am Aiko")
    press(page, "Look at the table")
    cable.mend()
    expect(page.get_by_text("reconnecting")).to_have_count(0)
    expect(page.get_by_role("button", name="I am Aiko")).to_be_visible()
    assert hand(page) == []


def test_a_name_is_not_forced_into_grammar(page):
    open_table(page, "ukiyo", [{"name": "You"}, {"name": "Me"}], deal=HANDS)
    take_device(page, "“You”")
    place_a_card(page)
    expect(page.get_by_role("button", name="Undo “You”’s move")).to_be_visible()
    expect_curtain(page, "“Me”")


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
