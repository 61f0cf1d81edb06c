"""The site that ./check --full builds, in Chromium."""

import os
from pathlib import Path

import pytest

from tests.browser.harness import chromium
from tests.browser.site_page import new_site_visitor
from tests.browser.static_host import StaticHost


@pytest.fixture(scope="session")
def site():
    if "ZASHIKI_SITE" not in os.environ:
        pytest.skip("./check --full builds the site")
    return Path(os.environ["ZASHIKI_SITE"])


@pytest.fixture(scope="package")
def browser(site):
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    with StaticHost(site) as host:
        yield host


@pytest.fixture
def page(browser, host):
    page = new_site_visitor(browser, host.url)
    yield page
    page.context.close()
    assert page.problems == []
