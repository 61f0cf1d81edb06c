import os

import pytest

from tests.browser.static_host import StaticHost
from tests.other_browsers import drivers
from tests.other_browsers.tab import Tab
from tests.server.process import Server


@pytest.fixture(scope="package", autouse=True)
def installed():
    if "ZASHIKI_GECKODRIVER" not in os.environ:
        pytest.skip("./check --full sets up these browsers")


@pytest.fixture(scope="package", params=["server", "site"])
def host(request, tmp_path_factory):
    on_site = request.param == "site"
    with StaticHost(os.environ["ZASHIKI_SITE"]) if on_site else Server(tmp_path_factory.mktemp("data")) as host:
        yield host


@pytest.fixture(scope="package", params=["firefox", "webkit"])
def loaded(request, host, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        tab = Tab(driver)
        tab.load(host.url)
        tab.wait_for("a[href*='/games/']")
        if isinstance(host, StaticHost):  # The games begin once the site has started and is cached.
            tab.call("async () => { await navigator.serviceWorker.ready; }")
        tab.reload()  # The settings are read as the page starts.
        yield tab


@pytest.fixture
def tab(loaded):
    yield loaded
    assert loaded.run("return problems.splice(0)") == []
