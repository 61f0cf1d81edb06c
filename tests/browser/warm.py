"""Fixtures for a package of tests. Loading the app costs more than most tests do, so `page` and `phone` keep it loaded.

A test that changes the page beyond its routes and media, such as its clock, takes a new one from `visit`.
"""

from functools import cache

import pytest

from tests.browser.harness import chromium, new_visitor

FOLLOW = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
FORGET = """() => {
  for (const key of Object.keys(localStorage)) if (!key.endsWith(".settings")) localStorage.removeItem(key);
  for (const notices of document.querySelectorAll("[role=log], .toasts")) notices.replaceChildren();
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


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def loaded(browser, server):
    """A page for each device."""

    @cache
    def loaded(device):
        return keep_loaded(new_visitor(browser, server.url, device))

    return loaded


def _lend(page):
    yield page
    page.goto("/nowhere")
    page.unroute_all()
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    # A late answer would bring back the last test's cookie. One that a test held up for good is not waited out.
    for _ in range(100):
        if page.unanswered:
            page.wait_for_timeout(20)
    page.unanswered.clear()
    page.context.clear_cookies()
    page.evaluate(FORGET)
    problems, page.problems[:] = list(page.problems), []
    assert not problems, problems


@pytest.fixture
def page(loaded):
    yield from _lend(loaded("desktop"))


@pytest.fixture
def phone(loaded):
    yield from _lend(loaded("phone"))


@pytest.fixture
def screen(request):
    """`page` or `phone`, as an indirect parameter names it."""
    return request.getfixturevalue(request.param)
