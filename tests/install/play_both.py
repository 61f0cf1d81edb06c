"""Starts an environment's `zashiki serve`, loads its page and plays both games against a bot.

Run it with that environment's Python: it needs nothing that Zashiki does not.
"""

import json
import re
import subprocess
import sys
import tempfile
from functools import reduce
from http.cookiejar import CookieJar
from operator import getitem
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.sync.client import connect

PATIENCE = 240
LINKS = re.compile(r"""(?:from |import |src=|href=)"([./][^"#$]*\.(?:js|css|svg))\"""")
cookies = CookieJar()
opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))


def fetch(address, body=None):
    request = Request(address, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    with opener.open(request, timeout=PATIENCE) as response:
        return response.read().decode()


def load_page(*addresses):
    """Fetches these and all that they link to, and says how many files that is."""
    wanted, loaded = list(addresses), set()
    while wanted:
        if (address := wanted.pop()) not in loaded:
            loaded.add(address)
            wanted += [urljoin(address, link) for link in LINKS.findall(fetch(address))]
    return len(loaded)


def play(site, game):
    table = json.loads(fetch(f"{site}api/tables", {"game": game, "seats": [{}, {"bot": "random"}]}))["id"]
    address = f"{site}api/tables/{table}"
    token = json.loads(fetch(address))["seats"][0]["token"]
    headers = {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in cookies)}
    with connect(f"ws{address.removeprefix('http')}/socket", additional_headers=headers, proxy=None) as socket:
        socket.send(json.dumps({"type": "watch", "token": token}))
        answered = frame = None
        while True:
            message = json.loads(socket.recv(PATIENCE))
            assert message["type"] != "refused", message
            if message["type"] != "frame":
                continue
            if "view" in message:
                frame = message
            for (*path, last), value in message.get("changes", ()):
                reduce(getitem, path, frame)[last] = value
            view, revision = frame["view"], message["revision"]
            if view["result"]:
                return len(json.loads(fetch(f"{address}/record"))["moves"])
            if view["legal_moves"] and revision != answered:
                move, answered = "done" if "done" in view["legal_moves"] else view["legal_moves"][0], revision
                request = {"id": f"move-{revision}", "token": token, "revision": revision, "moves": [move]}
                socket.send(json.dumps({"type": "play", **request}))


def main():
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("zashiki"), "serve", "--no-browser", "--port", "0", "--data", folder]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                print(server.stdout.readline().strip())
                site = next(found[1] for line in server.stdout if (found := re.search(r"Play at (\S+/)", line)))
                for game in ("ukiyo", "ringyo"):
                    files = load_page(site, f"{site}web/{game}/game.js", f"{site}art/{game}.svg")
                    print(f"{game}: loaded {files} files, played {play(site, game)} moves")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
