"""Lets tests that were written against a server run on the static site, where the service is inside the page."""

import json
from dataclasses import dataclass
from functools import partialmethod
from itertools import count

import pytest
from playwright.sync_api import Page

from tests.browser.harness import new_visitor

CALL = """async ([method, target, body]) => {
  const {callService} = await importWeb("shell/host.js");
  const headers = {"Content-Type": "application/json"};
  const response = await callService(target.split("/api/")[1], {method, body, headers});
  return [response.status, await response.text()];
}"""
# Saves an empty file as a newer version, as another tab might.
ERASE = """() => new Promise((resolve) => {
  indexedDB.open("zashiki").onsuccess = ({target: {result: database}}) => {
    const transaction = database.transaction(["file", "blocks"], "readwrite");
    const file = transaction.objectStore("file");
    transaction.objectStore("blocks").clear();
    file.get("header").onsuccess = ({target: {result}}) => {
      file.put({version: (result?.version ?? 0) + 1, size: 0}, "header");
    };
    transaction.oncomplete = () => resolve(database.close());
  };
})"""

_LOADS = count()


def fragment(address):
    """For a server's path, or one of the site's own URLs."""
    return f"#{address}" if address.startswith("/") else address[address.index("#") :]


@dataclass
class Answer:
    status: int
    body: str

    @property
    def ok(self):
        return self.status < 300

    def text(self):
        return self.body

    def json(self):
        return json.loads(self.body)


@dataclass
class Requests:
    page: "SitePage"

    def fetch(self, method, target, data=None):
        if self.page.url == "about:blank":
            self.page.goto("/nowhere")
        body = data if data is None or isinstance(data, str) else json.dumps(data)
        return Answer(*self.page.evaluate(CALL, [method, target, body]))

    get, post, put, delete = map(partialmethod, [fetch] * 4, ("GET", "POST", "PUT", "DELETE"))


class SitePage(Page):
    """A page whose `goto` and `request` take a server's addresses."""

    @classmethod
    def adopt(cls, page, url):
        page.__class__, page.site = cls, url
        return page

    @property
    def request(self):
        return Requests(self)

    def goto(self, path, **how):
        # With no new query only the hash would change, and nothing would load.
        super().goto(f"{self.site}?{next(_LOADS)}{fragment(path)}", **how)

    def erase_saved_games(self):
        self.request.get("/api/tables")
        self.evaluate(ERASE)

    def route(self, *_, **__):
        pytest.skip("It intercepts requests to a server.")

    route_web_socket = route


def new_site_visitor(browser, url, *device, **settings):
    page = SitePage.adopt(new_visitor(browser, url, *device, **settings), url)
    page.context.on("page", lambda tab: SitePage.adopt(tab, url))
    return page
