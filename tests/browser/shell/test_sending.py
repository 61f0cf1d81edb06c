"""What is played is what the player confirmed, once."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.fit import each_small_screen
from tests.browser.harness import CASUAL, Cable, await_turn, moving, open_table, status
from tests.browser.shell.acts import AIKO, BEN, HANDS, place_a_card, press
from tests.browser.ukiyo.player import control, draft, middle, open_duel, open_solo, pickable, placed, spot

FIRST = "place 1 0,0 0"


@pytest.fixture
def waiting(visit):
    """A page on which card 2 has been confirmed with the link down, its cable and its table."""
    page = visit()
    cable = Cable(page)
    table = open_duel(page, CASUAL, rounds=1)
    cable.cut()
    pickable(page).first.press("Enter")
    press(page, "Place")
    expect(page.get_by_role("alert")).to_contain_text("Waiting to be sent: Place card 2")
    return page, cable, table


@pytest.mark.slow
def test_a_waiting_move_locks_the_board_and_is_the_one_that_is_played(waiting):
    page, cable, _ = waiting
    expect(status(page)).to_have_text("Sending")
    page.mouse.click(*middle(pickable(page).last))
    pickable(page).last.press("Enter")
    for key in ("c", "Enter"):
        page.keyboard.press(key)
    expect(draft(page)).to_have_attribute("data-card", "2")
    cable.mend()
    expect(placed(page).nth(2)).to_have_attribute("data-card", "2")
    expect(page.get_by_text("Waiting to be sent")).to_have_count(0)


@pytest.mark.slow
def test_a_hint_does_not_take_the_place_of_a_waiting_move(visit):
    page = visit()
    cable = Cable(page)
    open_duel(page, CASUAL, rounds=1)
    page.route("**/hint", lambda route: route.fulfill(json={"moves": ["place 7 2,2 0"], "reason": "It helps."}))
    press(page, "Hint")
    expect(draft(page)).to_have_attribute("data-card", "7")
    cable.cut()
    pickable(page).first.press("Enter")
    press(page, "Place")
    press(page, "Play it")
    expect(page.locator(".toast")).to_have_text("Your last move must be sent first.")
    expect(draft(page)).to_have_attribute("data-card", "2")


@pytest.mark.slow
def test_a_waiting_move_survives_a_reload(waiting):
    page, cable, _ = waiting
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("A move is waiting to be sent.")
    cable.mend()
    expect(placed(page).nth(2)).to_have_attribute("data-card", "2")


@pytest.mark.slow
def test_the_player_is_told_if_the_game_moved_on_without_it(waiting):
    page, cable, table = waiting
    page.goto("/history")
    # Another tab would send the waiting move itself, so this one stands for another device.
    stored = page.evaluate("JSON.stringify(localStorage)")
    page.evaluate("localStorage.clear()")
    cable.mend()
    page.goto(f"/tables/{table}")
    await_turn(page)
    pickable(page).last.press("Enter")
    with moving(page):
        press(page, "Place")
    page.evaluate("(stored) => Object.assign(localStorage, JSON.parse(stored))", stored)
    page.reload()
    expect(page.get_by_text("it could not be played")).to_be_visible()
    expect(placed(page).nth(2)).to_have_attribute("data-card", "7")


@pytest.mark.slow
def test_a_double_tap_on_the_curtain_does_not_reach_what_lies_behind_it(visit):
    page = visit("phone")
    page.clock.install()
    open_table(page, "ukiyo", [AIKO, BEN], deal=HANDS)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    point = middle(page.get_by_role("button", name="I am Aiko"))
    page.touchscreen.tap(*point)
    await_turn(page)
    page.touchscreen.tap(*point)
    pickable(page).first.tap()
    expect(draft(page)).to_have_attribute("data-card", "1")
    # Without a card picked, the second tap would have been answered with this.
    expect(page.get_by_text("Pick a card from your hand first.")).to_have_count(0)


@pytest.mark.slow
def test_a_double_tap_does_one_thing_but_turning_and_other_taps_are_not_held_up(visit):
    page = visit()
    page.clock.install()
    open_solo(page, FIRST)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    page.mouse.click(*spot(page, 2, 2))
    page.mouse.dblclick(*middle(control(page, "Turn")))
    expect(draft(page)).to_have_attribute("data-turn", "180")
    tick = middle(page.locator(".ukiyo-handle"))
    with moving(page):
        page.mouse.click(*tick)
    page.mouse.click(*tick)
    expect(control(page, "Place")).to_have_attribute("aria-disabled", "true")
    page.clock.run_for(500)
    page.mouse.click(*tick)
    expect(control(page, "Place")).to_have_attribute("aria-disabled", "false")


def test_a_hinted_pass_is_asked_about_like_any_other(page):
    open_duel(page, CASUAL, rounds=6)
    await_turn(page)
    page.route("**/hint", lambda route: route.fulfill(json={"moves": ["pass"], "reason": "Nothing helps."}))
    press(page, "Hint")
    press(page, "Play it")
    question = page.get_by_role("dialog", name="Pass?")
    expect(question).to_contain_text("If no task holds, the highest last card wins: card 14, which is Casual bot’s.")
    press(page, "Cancel")
    expect(status(page)).to_have_text("Your turn")


def test_a_confirm_is_undone_in_one_step_and_an_undo_can_be_redone(page):
    undone, redone, after_playing_on = page.evaluate("""async () => {
      const {UndoHistory} = await importWeb("shell/table/undo-history.js");
      let moves = ["bid"];
      const view = () => ({seat: 0, undoable: moves.length - 1, history: moves.map((move) => ({seat: 0, move}))});
      // Made afresh each time, as it is after a reload.
      const history = () => new UndoHistory("table");
      const apply = (change, isUndo) => {
        if (isUndo !== undefined) history().record(view(), change, isUndo);
        moves = [...moves.slice(0, moves.length - change.undo), ...change.moves];
        return moves.join(" ");
      };
      apply({undo: 0, moves: ["hire", "stand", "plant"]}, false);
      apply({undo: 2, moves: ["move-over", "plant", "grow"]}, false);
      const undone = [1, 2].map(() => apply(history().undo(view()), true));
      const redone = [1, 2].map(() => apply(history().redo(view())));
      apply({undo: 4, moves: []}, true);
      apply({undo: 0, moves: ["hire"]}, false);
      return [undone, redone, history().redo(view())];
    }""")
    assert undone == ["bid hire stand plant", "bid"]
    assert redone == ["bid hire stand plant", "bid hire move-over plant grow"]
    assert after_playing_on is None


def test_an_undo_is_not_redone_after_other_moves_from_another_device(page):
    here, elsewhere = page.evaluate("""async () => {
      const {UndoHistory} = await importWeb("shell/table/undo-history.js");
      const view = (...moves) => ({seat: 0, undoable: moves.length, history: moves.map((move) => ({seat: 0, move}))});
      new UndoHistory("table").record(view("plant", "grow"), {undo: 1, moves: []}, true);
      new UndoHistory("another table").record(view(), {undo: 0, moves: ["bid"]}, false);
      return ["plant", "cut"].map((move) => new UndoHistory("table").redo(view(move)));
    }""")
    assert (here, elsewhere) == ({"undo": 0, "moves": ["grow"]}, None)


def test_the_offline_band_speaks_of_a_server_only_where_there_is_one(page):
    said = page.evaluate("async () => (await importWeb('shell/table/offline.js')).offlineBand(false).textContent")
    assert "Your game is safe" in said
    assert ("server" in said) == (page.locator("html").get_attribute("data-host") != "browser")


@pytest.mark.slow
def test_an_open_log_follows_the_game(page):
    table = open_table(page, "ukiyo", deal={"deck": list(range(4, 17))}, options={"tasks": [1, 2, 3]})
    press(page, "Log")
    with page.context.new_page() as other:
        other.goto(f"/tables/{table}")
        place_a_card(other)
    expect(page.get_by_role("dialog", name="Log").locator(".log")).to_contain_text("You placed card 4")


@pytest.mark.slow
def test_neither_a_toast_nor_the_waiting_band_covers_the_board_or_a_button(waiting):
    page, _, _ = waiting
    toast = "Moves stand during the tutorial. In a game you can take them back."
    for size in each_small_screen(page):
        page.evaluate("async (text) => (await import('/web/shell/notices.js')).toast(text)", toast)
        boxes = [page.locator(part).bounding_box() for part in (".toast", ".offline", ".floor")]
        assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(boxes)), size
        left, right = boxes[0]["x"], boxes[0]["x"] + boxes[0]["width"]
        tools = [tool.bounding_box() for tool in page.locator(".bar .tool:visible").all()]
        assert all(tool["x"] + tool["width"] <= left + 3 or right - 3 <= tool["x"] for tool in tools), size
