import pytest

from tests.browser.harness import chromium, new_visitor
from tests.server.process import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests. Each page is a new visitor, and sees no other's games."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


# Playwright keeps an event loop running in this thread, so it must not outlive the module.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server):
    """`visit("phone", scheme="dark")` gives a page. The test fails if that page had any problem."""
    pages = []

    def visit(device="desktop", *, url=server.url, **settings):
        pages.append(new_visitor(browser, url, device, **settings))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit("phone")
