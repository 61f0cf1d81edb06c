"""Every kind of move, and what the board says before it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import announcements, moving
from tests.browser.ringyo.player import Player
from tests.support.ringyo import Scene, structure

SLOPE = """
        S2
      H.  S~
    M=  S.  H1
  ++  M.  S3  ++
"""
FREE = {"cost": {}, "spots": [3]}


def label(control, text):
    expect(control).to_have_accessible_name(text)


@pytest.mark.slow
def test_all_eight_actions_by_touch(phone):
    plans = [structure("fortress", ["S1"], hp=2), structure("fortress", ["S2"], hp=5, column=2)]
    scene = Scene(SLOPE, start={"samurai": 8}, structures=plans, forestry=[{"tree": "H1", "reward": {"rice": 5}}])
    player = Player(phone, "touch").sit(scene.game)
    for area, action in (("A1", "grow"), ("B1", "plant"), ("B2", "paddy"), ("C3", "study"), ("C1", "harvest")):
        player.play(f"area {area}", f"action {action}", "confirm")
    player.play("area D3", "action cut", "confirm").press("area D2", "action build", "structure 2")
    expect(player.move_bar).to_contain_text("First split sugi 3 into 1 + 2, for free.")
    player.play("confirm").play("area D2", "confirm")
    label(player.area("A1"), "A1: a sugi, 3 tall")
    label(player.area("B1"), "B1: a hinoki, 1 tall")
    label(player.area("B2"), "B2: a paddy on sugi land")
    label(player.area("D2"), "D2: a fortress on matsu land, just changed")
    label(player.in_store("Rice"), "Rice: 6")
    label(player.in_store("Military"), "Military: 2")
    label(player.in_store("Logs"), "Logs: sugi log of length 1. Split or join.")


@pytest.mark.slow
def test_a_worker_goes_on_a_junction_and_its_areas_offer_their_actions(page):
    player = Player(page).sit(Scene(SLOPE, start={"villager": 1, "samurai": 1}).game)
    player.play("junction B1-C1-C2", "next-worker", "confirm")
    expect(announcements(page)).to_contain_text("placed a yellow samurai between B1, C1 and C2")
    expect(page.locator(".area.invited")).to_have_count(3)
    player.press("area C1")
    expect(player.move_bar).to_have_text("Harvest 1 rice, with the same yellow samurai.")
    player.play("area C1")
    expect(page.locator(".area.invited")).to_have_count(2)


@pytest.mark.slow
def test_proposals_and_the_three_undos(page):
    player = Player(page).sit(Scene(SLOPE, start={"samurai": 1, "rice": 2}).game)
    player.press("area B2", "junction A1-B1-B2").play("confirm").press("area C3")
    expect(player.move_bar).to_contain_text("with the same yellow samurai, moved over")
    player.press("confirm")
    label(player.area("C3"), "C3: a hinoki, 2 tall, just changed")
    player.press("area A1")
    expect(player.move_bar).to_contain_text("with a villager hired for 2 rice")
    player.play("confirm").play("undo worker")
    label(player.in_store("Rice"), "Rice: 2")
    player.play("undo move")
    label(player.area("B2"), "B2: a paddy on sugi land, just changed")
    label(player.area("C3"), "C3: a hinoki, 1 tall")
    player.play("undo round")
    label(player.in_store("Yellow samurai"), "Yellow samurai: 1")


@pytest.mark.slow
def test_special_actions(phone):
    start = {"rice": 3, "military": 3, "research": 1, "logs": ["S3"]}
    player = Player(phone, "touch").sit(Scene(SLOPE, start=start, lands=["H"], weather=["rain H"]).game)
    player.play("specials", "hire", "confirm").press("specials", "research")
    expect(player.move_bar).to_contain_text("This reveals a weather card, so it cannot be undone.")
    player.play("confirm")
    label(player.find("foresee 1"), "Weather card 1: rain on hinoki.")
    player.play("specials", "expand", "confirm").play("area D4", "confirm")
    label(player.area("D4"), "D4: empty hinoki land, just changed")
    player.play("sawmill", "saw split S1+S2").play("saw join S1+S2")
    label(player.in_store("Rice"), "Rice: 0")
    label(player.in_store("Villager"), "Villager: 1")


def test_why_not_and_the_rules_behind_it(page):
    player = Player(page).sit(Scene(SLOPE, start={"villager": 1}, structures=[structure("farm", ["M2"])]).game)
    player.press("area B2", "action paddy")
    expect(player.move_bar).to_contain_text("That takes an artisan or a samurai")
    expect(player.find("confirm")).to_have_count(0)
    player.press("structure 1")
    expect(player.move_bar).to_contain_text("Too little wood: you need 2 more matsu.")
    page.get_by_role("button", name="Rules for this").click()
    expect(page.get_by_role("dialog").get_by_role("heading", name="Structures")).to_be_in_viewport()


@pytest.mark.slow
def test_warnings_can_be_heeded(page):
    side = {"diplomat_penalty": 2, "links": [[0, 1], [0, 2], [2, 5]]}
    favors = [{"name": "Fan", "hp": 1, "needs": []}]
    changes = {"demands": [FREE] * 5, "solo": {"normal": side, "hard": side}, "favors": favors}
    player = Player(page).sit(Scene(start={"artisan": 1, "favor": 1}, **changes).game)
    for keys, warning in ((["done"], "You have not placed 1 artisan."), (["demand 1", "confirm"], "strands")):
        player.press(*keys)
        expect(player.question).to_contain_text(warning)
        page.keyboard.press("Escape")
    player.play("demand 2", "confirm").play("demand 5", "confirm").play("favor 1", "confirm").press("done")
    expect(player.question).to_contain_text("You could still score the goal.")
    page.keyboard.press("Escape")
    player.play("goal 2", "confirm")
    label(player.find("score"), "10 honor points. The target to beat is now 144.")


def test_the_keyboard_keeps_its_place(page):
    player = Player(page, "keyboard").sit(Scene(SLOPE, start={"samurai": 1}, demands=[FREE]).game).press("area C3")
    expect(announcements(page)).to_contain_text("Grow the hinoki to 2, with a yellow samurai.")
    expect(player.find("confirm")).to_be_focused()
    player.play("confirm")
    expect(player.area("C3")).to_be_focused()
    with moving(page):
        page.keyboard.press("u")
    page.keyboard.press("d")
    expect(player.find("demand 1")).to_be_focused()


def test_a_swipe_across_a_chosen_area_moves_nothing(phone):
    player = Player(phone, "touch").sit(Scene(SLOPE, start={"samurai": 1}).game).press("area C2")
    box = player.area("C2").bounding_box()
    swipe = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "yDistance": -80}
    phone.context.new_cdp_session(phone).send("Input.synthesizeScrollGesture", swipe | {"gestureSourceType": "touch"})
    player.press("cancel").play("area A1", "confirm")
    label(player.area("C2"), "C2: empty sugi land")
