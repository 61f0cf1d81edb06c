import os
from functools import cache

import pytest

from tests.browser.harness import chromium, new_visitor
from tests.browser.site_page import fragment, new_site_visitor
from tests.browser.static_host import StaticHost
from tests.browser.warm import FOLLOW, keep_loaded, lend
from tests.server.process import Server

SITE = os.environ.get("ZASHIKI_SITE")
"""With a built site's folder here, the tests run on it and not on a server."""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests. Each page is a new visitor, and sees no other's games."""
    with StaticHost(SITE) if SITE else Server(tmp_path_factory.mktemp("data")) as server:
        yield server


# Playwright keeps an event loop running in this thread, so it must not outlive the package.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server):
    """`visit("phone")` gives a new page, for a test that changes more than routes and media, such as the clock."""
    pages = []

    def visit(device="desktop", *, url=server.url, **settings):
        if SITE and url != server.url:
            pytest.skip("It needs a server of its own.")
        pages.append((new_site_visitor if SITE else new_visitor)(browser, url, device, **settings))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []


@pytest.fixture(scope="package")
def loaded(browser, server):
    """A page for each device."""

    @cache
    def load(device):
        if not SITE:
            return keep_loaded(new_visitor(browser, server.url, device))
        page = keep_loaded(new_site_visitor(browser, server.url, device))
        page.goto = lambda path: page.evaluate(FOLLOW, fragment(path))
        return page

    def fresh(device):
        if SITE:
            load(device).erase_saved_games()
        return load(device)

    return fresh


@pytest.fixture
def page(loaded):
    yield from lend(loaded("desktop"))


@pytest.fixture
def phone(loaded):
    yield from lend(loaded("phone"))


@pytest.fixture
def screen(request):
    """`page` or `phone`, as an indirect parameter names it."""
    return request.getfixturevalue(request.param)
