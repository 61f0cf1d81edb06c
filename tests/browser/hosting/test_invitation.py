"""From the default start to a friend at a private server's table, and a notification with the tab closed."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CASUAL, LAN_NAME, PERSON, assert_accessible, status
from tests.browser.shell.acts import place_a_card, press
from tests.server.hosting.push_service import PushService
from tests.server.process import ForkedServer, free_port, until

pytestmark = [pytest.mark.server, pytest.mark.slow]

CODE = "plum rain 42"

# The browser must not reach its maker's push service, so its PushManager gives the stand-in's subscription.
STUB_PUSH_MANAGER = """(subscription => {
    const given = {toJSON: () => subscription, unsubscribe: async () => (window.unsubscribed = true)};
    PushManager.prototype.getSubscription = async () => given;
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        if (window.pushIsOff) throw new DOMException("", "AbortError");
        window.serverKey = applicationServerKey;
        return given;
    };
})(%s)"""


def open_waiting_room(page, seats, **setup):
    body = {"game": "ukiyo", "seats": [{"name": "Aiko"}, *seats], "shared": {}, **setup}
    table = page.evaluate("async (body) => (await importWeb('shell/api.js')).post('tables', body)", body)["id"]
    page.goto(f"/tables/{table}")
    return table


def take_seat(page):
    page.get_by_role("textbox", name="Your name").fill("Ben")
    press(page, "Take a seat")
    expect(status(page)).not_to_be_empty()


def forgive_the_form(page):
    """The browser logs the form's status as an error."""
    page.problems[:] = [problem for problem in page.problems if "status of 403" not in problem]


def test_a_link_is_shown_once_a_friend_can_open_it(visit, tmp_path):
    with ForkedServer(tmp_path) as server:
        host = visit(url=server.url)
        host.goto("/")
        open_waiting_room(host, [PERSON])
        expect(host.get_by_text("play --host 0.0.0.0")).to_be_visible()
        link, qr_code = host.get_by_role("textbox", name="The link"), host.get_by_role("img", name="QR code")
        assert link.count() == qr_code.count() == 0
        assert_accessible(host)
        server.stop()
        expect(host.locator(".waiting-band")).to_contain_text("reconnecting")
        server.arguments = ("--public-url", "http://study.local")
        server.start()
        expect(qr_code).to_be_visible()
        assert link.input_value().startswith("http://study.local/join/")
        expect(host.get_by_text("It opens only on this network.")).to_be_visible()
        host.goto("about:blank")
    host.problems[:] = [problem for problem in host.problems if "ERR_CONNECTION" not in problem]


def test_a_private_server_takes_its_code_or_an_invitation_that_says_what_is_played(visit, tmp_path):
    url = f"http://{LAN_NAME}:{(port := free_port())}"
    with ForkedServer(tmp_path, port, ("--public-url", url, "--access-code", CODE)):
        host, guest = visit(url=url), visit("phone", url=url)
        host.goto("/history")
        field = host.get_by_role("textbox", name="Access code")
        field.fill("plum snow")
        field.press("Enter")
        expect(host.get_by_role("alert")).to_have_text("That is not this server’s access code.")
        assert_accessible(host)
        field.fill(CODE.upper())
        field.press("Enter")
        expect(host.get_by_role("heading", name="History")).to_be_visible()

        shared = {"pace": {"seconds": 3 * 86400, "increment": 3 * 86400}}
        open_waiting_room(host, [PERSON, CASUAL], options={"match": 3}, shared=shared)
        terms = ["Ukiyo, a match of 3", "Zashiki standard", "2 people and 1 bot", "3 days a turn"]
        expect(host.get_by_role("definition")).to_contain_text(terms)
        link = host.get_by_role("textbox", name="The link").input_value()
        host.evaluate("addEventListener('copy', ({target}) => (window.copied = target.value))")
        press(host, "Copy invitation")
        assert all(part in until(lambda: host.evaluate("window.copied")) for part in (*terms, link))

        guest.goto(f"{link}0")
        expect(guest.get_by_role("alert")).to_contain_text("This link no longer lets you in.")
        guest.goto(link)
        expect(guest.get_by_role("definition")).to_contain_text(terms)
        assert "#" not in guest.url
        assert_accessible(guest)
        take_seat(guest)
        for page in (host, guest):
            page.goto("about:blank")
            forgive_the_form(page)


def test_a_player_who_asks_is_notified_with_the_tab_closed(visit, tmp_path):
    with PushService() as push, ForkedServer(tmp_path, SECONDS_BEFORE_A_PUSH_IF_HERE=0, **push.limits) as server:
        mover, waiter = pages = [visit(url=server.url, permissions=["notifications"]) for _ in range(2)]
        for page in pages:
            page.context.add_init_script(STUB_PUSH_MANAGER % json.dumps(push.subscription("browser")))
        mover.goto("/")
        table = open_waiting_room(mover, [PERSON])
        waiter.goto(mover.locator(".link-field input").input_value())
        take_seat(waiter)
        expect(status(mover)).not_to_be_empty()
        if status(waiter).get_attribute("data-state") == "yours":
            place_a_card(waiter)
        expect(status(mover)).to_have_attribute("data-state", "yours")

        press(waiter, "Table")
        waiter.get_by_role("checkbox", name="Notify me of my turn").click()
        closed = waiter.get_by_role("checkbox", name="Also when the tab is closed")
        waiter.evaluate("window.pushIsOff = true")
        closed.click()
        expect(waiter.locator(".notify-choices")).to_contain_text("push service did not answer")
        expect(closed).not_to_be_checked()
        waiter.evaluate("window.pushIsOff = false")
        with waiter.expect_response(lambda response: response.request.method == "PUT" and response.ok):
            closed.check()
        key = waiter.evaluate("serverKey")
        waiter.goto("/")
        expect(mover.locator(".table-tool.absent")).to_be_visible()
        place_a_card(mover)
        _, message = push.next_message()
        assert push.signed_by == key

        [worker] = until(lambda: waiter.evaluate("1") and waiter.context.service_workers)
        shown = worker.evaluate(
            """(data) => new Promise((resolve) => {
                registration.showNotification = async (title, {body, tag}) => resolve([title, body, tag]);
                dispatchEvent(Object.assign(new PushEvent("push", {data}), {waitUntil() {}}));
            })""",
            json.dumps(message),
        )
        assert shown == ["Your turn", "The table is waiting for you in Ukiyo.", f"/tables/{table}"]

        waiter.goto(f"/tables/{table}")
        press(waiter, "Table")
        expect(closed).to_be_checked()
        waiter.get_by_role("checkbox", name="Notify me of my turn").uncheck()
        until(lambda: waiter.evaluate("window.unsubscribed"))
        for page in pages:
            page.goto("about:blank")
