"""Looking back, taking back and resigning, against bots and at a shared device."""

from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_unobstructed
from tests.browser.harness import PERSON, assert_accessible, await_turn, moving, open_table, score_sheet, status
from tests.browser.shell.acts import AIKO, BEN, HANDS, follow, hand, place_a_card, press
from tests.browser.ukiyo.player import open_duel, pickable, placed

RANDOM = {"bot": "random"}

WATCH_UNDO = """() => {
  window.undoWent = 0;
  const check = () => { window.undoWent += !document.querySelector(".bar [title=Undo]") };
  new MutationObserver(check).observe(document.querySelector(".bar"), {childList: true});
}"""


def choose(page, item):
    press(page, "Menu")
    press(page, item)


def looking_back(page):
    return page.get_by_role("complementary", name="Looking back")


def test_looking_back_and_taking_back_against_a_bot(page):
    table = open_duel(page, RANDOM, 2)
    choose(page, "Look back")
    expect(looking_back(page)).to_contain_text("1 step back. You placed card 2")
    page.keyboard.press("Home")
    expect(looking_back(page)).to_contain_text("4 steps back")
    assert (hand(page), pickable(page).count()) == ([1, 2, 3, 4, 5, 6, 7], 0)
    assert_accessible(page)
    assert_unobstructed(page, "Step back", "Step on", "Return to the game", "Menu")

    # A move from another tab, and the bot's reply, arrive without moving the board.
    page.evaluate(
        """async (id) => {
          const [{get}, {Link}] = await Promise.all([importWeb("shell/api.js"), importWeb("shell/table/link.js")]);
          const [table, done] = [await get(`tables/${id}`), new AbortController()];
          const link = new Link(table, 0, {connection() {}}, done.signal);
          await link.request({id: "other", seat: 0, revision: 0, undo: 0, moves: ["place 3 0,0 0"]});
          done.abort();
        }""",
        table,
    )
    expect(looking_back(page)).to_contain_text("6 steps back")
    expect(placed(page)).to_have_count(0)
    page.keyboard.press("Escape")
    expect(looking_back(page)).to_have_count(0)
    assert await_turn(page)
    assert hand(page) == [4, 5, 6, 7]

    page.evaluate(WATCH_UNDO)
    place_a_card(page)
    assert await_turn(page)
    press(page, "Undo")
    with moving(page):
        press(page, "Take it back")
    assert hand(page) == [4, 5, 6, 7]
    expect(page.locator(".lock")).to_have_count(0)
    # The game is marked already, so there is no second question.
    with moving(page):
        press(page, "Undo")
    assert (hand(page), page.evaluate("undoWent")) == ([3, 4, 5, 6, 7], 0)

    choose(page, "Resign")
    press(page, "Resign")
    expect(score_sheet(page).get_by_role("heading")).to_have_text("You resigned")
    expect(score_sheet(page)).to_contain_text("Random bot wins.")
    expect(score_sheet(page)).to_contain_text("Played with help")
    assert_unobstructed(page, "Play again", "Review")
    assert "undefined" not in page.locator(".board-root").text_content()


def test_a_rated_game_is_set_up_resigned_and_played_again(page):
    page.goto("/games/ukiyo/new#random")
    expect(page.get_by_role("radio", name="Rated", exact=True)).to_be_checked()
    assert_unobstructed(page)
    press(page, "Start the game")
    assert await_turn(page)
    place_a_card(page)
    assert await_turn(page)
    expect(page.locator(".bar h1")).to_contain_text("Rated")
    expect(page.locator(".bar :is([title=Hint], [title=Undo])")).to_have_count(0)
    choose(page, "Resign")
    expect(page.locator("dialog.question")).to_contain_text("the whole match. It counts as a loss in your rating.")
    press(page, "Resign")
    press(page, "New match")
    expect(score_sheet(page)).to_have_count(0)
    expect(status(page)).to_have_text("Your turn")
    expect(page.locator(".bar h1")).to_contain_text("Rated")
    follow(page, "Zashiki")
    page.get_by_role("button", name="Delete: Ukiyo").click()
    expect(page.locator("dialog.question")).to_contain_text("counts as a loss")
    press(page, "Cancel")
    page.goto("/history")
    expect(page.locator(".table-row.finished")).to_contain_text("You resigned · Random bot wins")


def test_at_a_shared_device_the_curtain_ends_a_look_back_and_a_bot_takes_a_resigned_seat(page):
    deal = HANDS | {"hands": [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15]]}
    moves = [[seat, f"place {1 + 5 * seat} 0,0 0"] for seat in range(3)]
    open_table(page, "ukiyo", (AIKO, BEN, {"name": "Chie"}), deal=deal, moves=moves)
    press(page, "I am Aiko")
    expect(pickable(page)).to_have_count(4)
    choose(page, "Look back")
    expect(looking_back(page)).to_contain_text("Ben placed card 6")
    assert hand(page) == [2, 3, 4, 5]
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(looking_back(page)).to_have_count(0)
    assert hand(page) == []
    press(page, "I am Aiko")
    expect(pickable(page)).to_have_count(4)
    choose(page, "Resign")
    expect(page.locator("dialog.question")).to_contain_text("Resign as Aiko?A bot plays on")
    press(page, "Resign")
    press(page, "I am Ben")
    expect(pickable(page)).to_have_count(4)
    expect(page.locator(".bar .news")).to_contain_text("Aiko’s bot placed card")


def test_a_ringyo_round_is_taken_back_after_its_weather(page):
    game = zashiki.new_game("ringyo", 1, seed=1)
    while "done" not in game.legal_moves(0):
        game.play(0, game.legal_moves(0)[0])
    game.play(0, "done")
    record = game.record()
    open_table(page, "ringyo", (PERSON,), deal=record["deal"], moves=record["moves"])
    choose(page, "Take back a move")
    with moving(page):
        press(page, "Take it back")
    expect(page.locator(".bar h1")).to_contain_text("Round 1")
    expect(page.locator(".bar h1")).to_contain_text("Province")
