"""What is played is what the player confirmed, and can be taken back as it was played."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import announcements, moving
from tests.browser.ringyo.player import Player
from tests.support.ringyo import Scene

SLOPE = """
      S2
    H.  S~
  M=  S.  H1
"""


def requests_sent(page):
    """A function that lists the moves and undos sent so far, over sockets opened from now on."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    return lambda: [message for message in sent if message["type"] in ("play", "undo")]


@pytest.mark.server
@pytest.mark.slow
def test_moving_a_worker_over_is_one_request_and_one_step_of_undo(visit):
    page = visit()
    sent = requests_sent(page)
    player = Player(page).sit(Scene(SLOPE, start={"artisan": 1}).game)
    player.play("area B2", "junction A1-B1-B2", "confirm").press("area C3")
    expect(player.move_bar).to_contain_text("with the same artisan, moved over")
    player.play("confirm")
    assert [(each.get("undo", 0), each["moves"]) for each in sent()[1:]] == [
        (2, ["place artisan B2-C2-C3", "paddy B2", "grow C3"])
    ]
    player.play("undo move")
    expect(player.area("B2")).to_have_accessible_name(re.compile("a paddy"))
    expect(player.area("A1")).to_have_accessible_name(re.compile("marked"))
    expect(player.area("C3")).to_have_accessible_name("C3: a hinoki, 1 tall")


@pytest.mark.slow
def test_a_bid_confirmed_with_the_link_down_stays_on_the_board_and_is_the_one_played(visit):
    page, sockets, link = visit(), [], {"up": True}

    def connect(socket):
        sockets.append(socket)
        return socket.connect_to_server() if link["up"] else socket.close()

    page.route_web_socket("**", connect)
    player = Player(page).sit(Scene(phase="diplomat").game)
    link["up"] = False
    sockets[-1].close()
    player.press("diplomat 1", "confirm")
    box = player.find("diplomat 5").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(player.move_bar).to_contain_text("Send diplomat 1.")
    link["up"] = True
    expect(announcements(page)).to_contain_text("revealed diplomat 1")


def test_undo_move_takes_back_a_hired_villager_with_his_action(page):
    player = Player(page).sit(Scene(SLOPE, start={"rice": 2}).game).play("area A1", "confirm").play("undo move")
    expect(player.in_store("Rice")).to_have_accessible_name("Rice: 2")
    expect(page.locator(".ringyo-map .worker")).to_have_count(0)


def test_undo_round_asks_and_can_be_redone(page):
    player = Player(page).sit(Scene(SLOPE, start={"villager": 2}).game).play("area A1", "confirm")
    player.play("area C3", "confirm").press("undo round")
    expect(player.question).to_contain_text("This takes back 4 moves.")
    page.keyboard.press("Escape")
    expect(page.locator(".ringyo-map .worker")).to_have_count(2)
    player.play("undo round")
    expect(page.locator(".ringyo-map .worker")).to_have_count(0)
    player.play("redo")
    expect(page.locator(".ringyo-map .worker")).to_have_count(2)
    expect(player.find("redo")).to_have_count(0)


def test_undo_after_a_reveal_offers_to_take_the_move_back(page):
    scene = Scene(SLOPE, start={"research": 1}, weather=["rain"]).play("foresee 1")
    player = Player(page).sit(scene.game)
    player.play("undo move")
    expect(player.in_store("Research")).to_contain_text("Research: 1")


def test_a_double_tap_on_confirm_does_not_go_on_to_end_the_round(page):
    player = Player(page).sit(Scene(SLOPE, start={"villager": 1}).game).press("area A1")
    box = player.find("confirm").bounding_box()
    with moving(page):
        page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=60)
    expect(player.find("done")).to_be_visible()
    expect(player.question).to_have_count(0)


def test_a_hint_is_played_through_the_board_s_questions(page):
    hint = {"moves": ["place villager A1-B1-B2", "grow A1", "foresee 1", "done"], "reason": "To see."}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    player = Player(page).sit(Scene(SLOPE, start={"villager": 2, "research": 1}, weather=["rain"]).game)
    page.get_by_role("button", name="Hint").click()
    play_it = page.get_by_role("button", name="Play it")
    play_it.click()
    expect(player.question).to_contain_text("This reveals a weather card, so it cannot be undone.")
    page.keyboard.press("Escape")
    expect(player.area("A1")).to_have_accessible_name(re.compile("3 tall"))
    expect(player.in_store("Research")).to_have_accessible_name("Research: 1")
    play_it.click()
    player.question.get_by_role("button", name="Do it").click()
    expect(player.question).to_contain_text("You have not placed 1 villager.")
    player.question.get_by_role("button", name="Keep playing").click()
    expect(player.in_store("Research")).to_have_accessible_name("Research: 0")
    expect(page.locator(".ringyo-table")).to_have_attribute("data-phase", "province")


def test_shortcuts_work_before_the_board_has_the_focus_and_on_any_layout(page):
    player = Player(page).sit(Scene(SLOPE, start={"villager": 1}).game)
    page.locator("body").dispatch_event("keydown", {"key": "ы", "code": "KeyS"})
    expect(player.move_bar).to_contain_text("Special actions take no worker.")
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Shift+E")
    expect(player.question).to_contain_text("End round 1?")
