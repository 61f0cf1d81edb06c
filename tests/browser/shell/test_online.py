"""Friends on their own devices, over plain HTTP, where browsers withhold the clipboard and notifications."""

import re

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.harness import (
    LAN_NAME,
    PERSON,
    announcements,
    assert_accessible,
    moving,
    open_table,
    score_sheet,
    status,
)
from tests.browser.shell.acts import follow, hand, place_a_card, press
from tests.browser.warm import keep_loaded
from tests.server.process import ForkedServer, free_port, until
from tests.server.relay import Relay

HOSTILE = "<img src=x onerror=a()>"

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    """An address that is not localhost, and so not a secure context."""
    port = free_port()
    url = f"http://{LAN_NAME}:{port}"
    with ForkedServer(tmp_path_factory.mktemp("lan"), port, ("--public-url", url)) as server:
        assert server.port == port
        yield url


def link(page):
    return page.locator(".link-field input").last.input_value()


def sit(page, invitation, name):
    page.goto(invitation)
    take_seat(page, name)


def take_seat(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    press(page, "Take a seat")
    expect(status(page)).not_to_be_empty()


def host_table(page, game="ukiyo", name="Aiko", **setup):
    """Gives the invitation."""
    body = {"game": game, "seats": [{"name": name}, PERSON], "shared": {}, **setup}
    table = page.evaluate("async (body) => (await importWeb('shell/api.js')).post('tables', body)", body)
    page.goto(f"/tables/{table['id']}")
    return link(page)


def on_turn(*pages):
    """The page whose turn it is, or None at the end."""

    def states():
        found = [status(page).get_attribute("data-state") for page in pages]
        return found if "yours" in found or set(found) == {"over"} else None

    found = until(states)
    return pages[found.index("yours")] if "yours" in found else None


def seat_row(page, name):
    return page.get_by_role("list", name="Seats", exact=True).get_by_role("listitem").filter(has_text=name)


@pytest.mark.slow
def test_two_friends_set_up_play_and_rematch_over_plain_http(visit, lan):
    host, guest = keep_loaded(visit(url=lan)), visit("phone", url=lan)
    host.goto("/")
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]") == [False] * 3
    follow(host, "Play Ukiyo")
    host.get_by_role("radio", name="Online with friends").check()
    host.get_by_role("textbox", name="Your name").fill("Aiko")
    expect(host.get_by_role("radio", name="Match of 2")).to_be_checked()
    host.get_by_role("radio", name="One game").check()
    press(host, "Open the table")
    press(host, "Copy link")
    expect(host.get_by_text("Copied.")).to_be_visible()
    assert_accessible(host)

    guest.goto("/games/ukiyo/new")
    pasted = guest.get_by_role("textbox").first
    pasted.evaluate("(field) => field.removeAttribute('maxlength')")
    pasted.press("Control+V")
    invitation = pasted.input_value()
    assert invitation == link(host)
    guest.goto(invitation)
    expect(guest.get_by_role("heading", name="Aiko invites you to Ukiyo")).to_be_visible()
    assert "#" not in guest.url
    assert_accessible(guest)
    take_seat(guest, "Ben")

    mover = on_turn(host, guest)
    assert not set(hand(host)) & set(hand(guest))
    assert ["Your turn" in page.title() for page in (host, guest)] == [host is mover, guest is mover]
    expect(mover.get_by_role("button", name="Hint")).to_have_count(0)
    press(guest, "Table")
    expect(guest.get_by_text("This browser allows no notifications here")).to_be_visible()
    assert_accessible(guest)
    press(guest, "Close")
    while mover := on_turn(host, guest):
        place_a_card(mover)
    for page in (host, guest):
        expect(score_sheet(page)).to_contain_text(re.compile("Aiko.*Ben"))

    press(guest, "Rematch")
    expect(score_sheet(guest)).to_be_hidden()
    press(host, "Close")
    press(host, "Go to it")
    expect(host).to_have_url(guest.url)
    place_a_card(on_turn(host, guest))
    host.goto("/history")
    expect(host.get_by_text("Online")).to_be_visible()


@pytest.mark.slow
def test_a_seat_goes_to_a_bot_comes_back_and_gets_a_new_link(page, phone, visit):
    host, guest, other = page, phone, visit("phone")
    invitation = host_table(host, "ringyo")
    sit(guest, invitation, "Ben")
    press(host, "Table")
    press(host, "Let a bot play")
    press(guest, "Take my seat back")
    expect(host.get_by_role("list", name="Changes to the seats")).to_contain_text("Ben took the seat back.")

    other.goto(invitation)
    expect(status(other)).to_contain_text("Aiko")
    expect(host.get_by_text("1 person watching")).to_be_visible()
    press(host, "New link")
    press(host, "Make a new link")
    expect(guest.get_by_role("alert")).to_contain_text("your seat has been given a new link")
    expect(other.get_by_text("Aiko made a new link to Ben’s seat.")).to_be_visible()
    other.goto(link(host))
    press(other, "Table")
    expect(seat_row(other, "Ben")).to_contain_text(re.compile("You.*Online · link replaced 1 time"))


@pytest.mark.slow
def test_a_silent_link_is_given_up_and_a_move_made_on_it_counts_once(page, visit, server):
    with Relay(server) as relay:
        host, guest = page, visit("phone", url=relay.url)
        guest.clock.install()
        sit(guest, host_table(host).replace(server.url, relay.url), "Ben")
        if on_turn(host, guest) is host:
            place_a_card(host)
        expect(status(guest)).to_have_text("Your turn")
        guest.evaluate("window.sameDocument = true")

        relay.losing_replies = True
        guest.locator("[data-pick]").first.press("Enter")
        with moving(guest):
            guest.keyboard.press("Enter")
            expect(status(host)).to_have_text("Your turn")
            guest.clock.run_for(10_000)
            assert "reconnecting" in guest.locator(".offline").inner_text()
            relay.cut()
        expect(guest.locator(".offline")).to_be_empty()
        assert (len(hand(guest)), guest.evaluate("sameDocument")) == (6, True)
        place_a_card(host)
        place_a_card(guest)
        guest.goto("about:blank")


@pytest.mark.slow
def test_a_player_who_is_elsewhere_is_notified_of_their_turn(page, visit):
    mover, waiter = page, visit(permissions=["notifications"])
    sit(waiter, host_table(mover), "Ben")
    if on_turn(mover, waiter) is waiter:
        place_a_card(waiter)
        expect(status(mover)).to_have_text("Your turn")
    press(waiter, "Table")
    waiter.get_by_role("checkbox", name="Notify me of my turn").check()
    waiter.evaluate("""() => {
        document.hasFocus = () => false;
        window.Notification = class extends Notification {
            constructor(title, options) {
                super(title, options);
                window.notified = title;
            }
        };
    }""")
    place_a_card(mover)
    until(lambda: waiter.evaluate("window.notified") == "Your turn")
    expect(announcements(waiter)).to_contain_text("Your turn.")


def with_hostile_text(value):
    """A pack with markup in every name."""
    if isinstance(value, list):
        return [with_hostile_text(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {key: HOSTILE + item if key in ("name", "tier") else with_hostile_text(item) for key, item in value.items()}


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
@pytest.mark.slow
def test_names_and_pack_text_stay_text_on_every_page(page, phone, game):
    def assert_text(page):
        expect(page.locator("body")).to_contain_text(HOSTILE)
        assert page.locator("img").count() == 0

    played = zashiki.new_game(game, 2, pack=with_hostile_text(zashiki.new_game(game).record()["pack"]), seed=1)
    pack = played.record()["pack"]
    invitation = host_table(page, game, HOSTILE, pack=pack)
    assert_text(page)
    phone.goto(invitation)
    assert_text(phone)
    take_seat(phone, f"{HOSTILE}2")
    for sheet in ("Table", "Log", "Rules"):
        press(page, sheet)
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_text(page)
        press(page, "Close")
    page.goto("/")
    assert_text(page)

    bot = zashiki.bot("random", seed=1)
    while played.to_move:
        played.play(played.to_move[0], bot.choose(played.view(played.to_move[0])))
    setup = {key: played.record()[key] for key in ("pack", "deal", "moves")}
    open_table(page, game, [{"name": HOSTILE}, {"name": "Ben"}], **setup)
    expect(score_sheet(page)).to_contain_text(HOSTILE)
    press(page, "Close")
    press(page, "Log")
    assert_text(page)
    page.goto("/history")
    assert_text(page)
