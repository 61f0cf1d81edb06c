"""Loading the app costs more than most tests do, so a page is kept loaded and lent to one test after another."""

import secrets

from zashiki.server.guards import COOKIE

FOLLOW = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
FORGET = """async () => {
  for (const key of Object.keys(localStorage)) if (!key.endsWith(".settings")) localStorage.removeItem(key);
  (await importWeb("shell/notices.js")).clearNotices();
}"""


def keep_loaded(page):
    """Loads the app. From then on the page's `goto` moves within it, as a link does."""
    page.unanswered = set()
    page.on("request", lambda request: page.unanswered.add(request))
    for end in ("response", "requestfailed"):
        page.on(end, lambda event: page.unanswered.discard(getattr(event, "request", event)))
    page.goto("/history")
    page.get_by_role("heading", level=1).wait_for()
    page.goto = lambda path: page.evaluate(FOLLOW, path)
    return page


def lend(page):
    """Yields the page to one test, then makes it a new visitor again. The test fails if the page had any problem."""
    yield page
    page.goto("/nowhere")
    page.unroute_all()
    page.mouse.move(0, 0)
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    # A late answer would bring back the last test's cookie. The wait is bounded, since a test may never answer a route.
    for _ in range(100):
        if page.unanswered:
            page.wait_for_timeout(20)
    page.unanswered.clear()
    # The new visitor needs a cookie at once. With none, simultaneous requests would each become a different visitor.
    page.context.add_cookies([{"name": COOKIE, "value": secrets.token_urlsafe(24), "url": page.url, "httpOnly": True}])
    page.evaluate(FORGET)
    problems, page.problems[:] = list(page.problems), []
    assert not problems, problems
