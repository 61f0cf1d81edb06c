from functools import cache

import pytest

from tests.browser.harness import chromium, new_visitor
from tests.browser.warm import keep_loaded, lend
from tests.server.process import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests. Each page is a new visitor, and sees no other's games."""
    with Server(tmp_path_factory.mktemp("data")) as server:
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
        pages.append(new_visitor(browser, url, device, **settings))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []


@pytest.fixture(scope="package")
def loaded(browser, server):
    """A page for each device."""
    return cache(lambda device: keep_loaded(new_visitor(browser, server.url, device)))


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
