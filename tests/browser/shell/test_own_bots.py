"""A bot that the server was started with."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import await_turn, open_table, status
from tests.browser.shell.acts import place_a_card, press
from tests.server.client import HANDS, PERSON
from tests.server.process import Server

OFFER = ["--bot", "Wide=tests.support.own_bots:Flat(width=3)"]


@pytest.mark.slow
@pytest.mark.server
def test_a_person_plays_it_and_the_game_waits_while_it_is_not_offered(visit, tmp_path, monkeypatch, pytestconfig):
    monkeypatch.chdir(pytestconfig.rootpath)
    with Server(tmp_path, arguments=OFFER) as server:

        def restart(arguments):
            server.stop()
            server.arguments = arguments
            server.start()

        page = visit("phone", url=server.url)
        page.goto("/games/ukiyo/new")
        page.get_by_label("Seat 2", exact=True).select_option("Wide bot")
        press(page, "Start the game")
        await_turn(page)
        table = open_table(page, "ukiyo", [PERSON, {"bot": "Wide"}], deal=HANDS)
        page.goto("about:blank")

        restart([])
        page.goto("/games/ukiyo/new")
        expect(page.get_by_text("A gentle first opponent")).to_be_visible()
        page.goto(f"/tables/{table}")
        expect(page.get_by_role("alert")).to_contain_text("The Wide bot is not offered here now.")
        place_a_card(page)
        expect(status(page)).to_contain_text("Paused")

        restart(OFFER)
        await_turn(page)
        expect(page.get_by_text("not offered")).to_have_count(0)
        page.problems[:] = [problem for problem in page.problems if "ERR_CONNECTION_REFUSED" not in problem]
