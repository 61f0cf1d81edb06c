"""What the shell does around a board."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, PERSON, announcements, open_table, score_sheet, status
from tests.browser.shell.acts import HANDS, careless_game, place_a_card, press, set_up_as
from tests.browser.ukiyo.player import ALWAYS, pack_with, placed
from tests.server.process import ForkedServer

RANDOM = {"bot": "random"}
AN_HOUR = 3_600_000
FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.mark.slow
def test_a_bots_turn_waits_its_pause_unless_it_is_skipped(visit):
    page = visit(pause=AN_HOUR)
    open_table(page, "ukiyo", [PERSON, CASUAL], deal=HANDS)
    place_a_card(page)
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    expect(placed(page)).to_have_count(1)
    expect(status(page)).to_have_text("Casual bot is thinking")
    press(page, "Skip")
    expect(placed(page)).to_have_count(2)
    expect(announcements(page)).to_contain_text("Casual bot placed card")
    expect(announcements(page)).to_contain_text("Your turn.")


@pytest.mark.slow
def test_a_match_goes_from_score_sheet_to_score_sheet(page):
    open_table(page, "ukiyo", [RANDOM, RANDOM], options={"match": 2})
    expect(score_sheet(page).get_by_role("heading")).to_have_text([re.compile("lead"), re.compile("game 1 of 2")])
    press(page, "Next game")
    headings = [re.compile("(wins|share) the match"), re.compile("wins game 2 of 2")]
    expect(score_sheet(page).get_by_role("heading")).to_have_text(headings)
    expect(score_sheet(page).get_by_role("table").first).to_contain_text("Games won")
    press(page, "Close")
    press(page, "Result")
    press(page, "New match")
    expect(score_sheet(page)).to_contain_text("game 1 of 2")


def test_the_total_stands_out_even_with_a_target_below_it(page):
    record = json.loads((FIXTURES / "ringyo-solo-won.json").read_text(encoding="utf-8"))
    page.goto(f"/tables/{page.request.post('/api/records', data=record).json()['id']}")
    expect(score_sheet(page).get_by_role("rowheader", name="Total")).to_have_css("font-weight", "700")
    expect(score_sheet(page).get_by_role("rowheader").last).to_have_css("font-weight", "400")


@pytest.mark.parametrize(("pack", "origin"), [(None, "dealt"), (pack_with(), "custom")])
def test_a_practice_game_is_played_again_with_its_own_pack(page, pack, origin):
    first = open_table(page, "ukiyo", pack=pack, **set_up_as(careless_game(1, pack=pack, tasks=list(range(1, 16)))))
    press(page, "Play again")
    expect(status(page)).to_have_text("Your turn")
    old, new = (page.request.get(f"/api/tables/{table}").json() for table in (first, page.url.split("/")[-1]))
    assert (old["origin"], new["origin"], new["pack"]) == ("practice", origin, old["pack"])


@pytest.mark.slow
def test_the_next_move_is_taken_as_soon_as_the_last_is_on_the_board(visit):
    def withhold_replies(socket):
        socket.connect_to_server().on_message(lambda text: json.loads(text)["type"] == "done" or socket.send(text))

    page = visit()
    page.route_web_socket("**/socket", withhold_replies)
    open_table(page, "ukiyo")
    for _ in range(2):
        place_a_card(page)
    expect(placed(page)).to_have_count(2)


@pytest.mark.slow
def test_a_second_tab_keeps_up(page):
    table = open_table(page, "ukiyo")
    with page.context.new_page() as other:
        other.goto(f"/tables/{table}")
        place_a_card(page)
        expect(placed(other)).to_have_count(1)


@pytest.mark.slow
def test_a_move_made_while_the_server_is_down_lands_once_it_is_back(visit, tmp_path):
    with ForkedServer(tmp_path) as server:
        page = visit(url=server.url)
        open_table(page, "ukiyo")
        place_a_card(page)
        server.stop(kill=True)
        expect(page.get_by_role("alert")).to_contain_text("reconnecting")
        page.locator(".ukiyo-pick").press("Enter")
        press(page, "Place")
        server.start()
        expect(placed(page)).to_have_count(2)
        expect(page.get_by_text("reconnecting")).to_have_count(0)


def test_the_rules_open_from_the_bar_and_give_the_focus_back(page):
    open_table(page, "ukiyo")
    press(page, "Rules")
    rules = page.get_by_role("dialog", name="Rules of Ukiyo")
    rules.get_by_role("navigation").get_by_role("button").last.click()
    expect(rules.locator("section").last).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Rules", exact=True)).to_be_focused()


def test_a_practice_win_does_not_read_as_a_challenge_won(phone):
    pack = pack_with({16: ALWAYS}) | {"challenges": [{"tier": "easy", "tasks": [16]}] * 2}
    open_table(phone, "ukiyo", pack=pack, **set_up_as(careless_game(1, pack=pack, challenge=1)))
    expect(score_sheet(phone).get_by_role("heading")).to_have_text("Practice game won")
    expect(score_sheet(phone)).to_contain_text("does not count towards your results")
    expect(phone.get_by_role("button", name="Next challenge")).to_have_count(0)
    press(phone, "Close")
    expect(phone.get_by_role("banner").get_by_text("Practice")).to_be_in_viewport()
