"""The site's files: the page of `zashiki serve`, and what makes it install and work with no connection.

All but `index.html` and `offline.js` are named for their contents, so that two releases never share an address.
"""

import asyncio
import hashlib
import html
import json
import posixpath
import re
import sys
from pathlib import Path
from typing import Any

import resvg_py

from tools import sources
from tools.site.archives import Files

_PAPER = "#f8f0dc"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'"
)
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


def site_files(archives: Files, pyodide: Path, server: str | None) -> dict[str, bytes]:
    """Everything to publish. `server` is where players are sent for online tables."""
    engine = {name: f"engine/{name}-{_digest({name: data})}.bin" for name, data in archives.items()}
    release = {
        path.relative_to(sources.PACKAGE).as_posix(): path.read_bytes()
        for folder in ("web", "art")
        for path in sources.package_files(sources.PACKAGE / folder)
        if not path.is_relative_to(sources.PACKAGE / "web" / "server")
    }
    template, service_worker = release.pop("web/index.html").decode(), release.pop("web/browser/offline.js").decode()
    # Some hosts do not know that .mjs is JavaScript.
    release |= {f"pyodide/{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")}
    release["pyodide/pyodide-lock.json"] = _without_packages(pyodide / "pyodide-lock.json")
    release |= _installation(release["web/icon.svg"].decode())

    games = _ask_service("/api/games")
    settings = {
        "archives": {name: {"url": url, "bytes": len(archives[name])} for name, url in engine.items()},
        "answers": {"/api/games": games},
    }
    first = ["web/browser/start.js", "web/shell/main.js", "web/shell/screens/start.js"]
    preloads = _imports_of([*first, *(f"web/{game}/game.js" for game in games["games"])], release)
    page = _page(template, settings, preloads, server)
    folder = f"releases/{_digest({**release, 'page': page.encode(), 'worker': service_worker.encode()})}/"
    release["index.html"] = re.sub(r'(href|src)="/', rf'\1="{folder}', page).encode()

    files = {folder + name: data for name, data in release.items()}
    files |= {url: archives[name] for name, url in engine.items()}
    optional = [engine["printing"]]
    required = sorted(files.keys() - optional)
    listing = {"folder": folder, "files": required, "optional": optional, "runtime": engine["runtime"]}
    return files | {
        "index.html": release["index.html"],
        "offline.js": service_worker.replace('JSON.parse("{}")', json.dumps(listing)).encode(),
        # Otherwise GitHub Pages runs Jekyll over the folder.
        ".nojekyll": b"",
    }


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(b"%s\0%d\0%s" % (name.encode(), len(data), data))
    return digest.hexdigest()[:12]


def _without_packages(lock: Path) -> bytes:
    """Pyodide needs its lock file to start, but none of the packages that it lists."""
    return json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}).encode()


def _ask_service(target: str) -> Any:
    sys.path.insert(0, str(sources.SOURCE))
    from zashiki.browser import asgi
    from zashiki.service.app import create_app
    from zashiki.service.host import Host
    from zashiki.service.service import Service
    from zashiki.sqlite import SqliteStorage

    class NoJobs:
        async def run(self, *_: Any, **__: Any) -> Any: ...

    app = create_app(Service(Host(SqliteStorage(Path(":memory:")), NoJobs())))
    return json.loads(asyncio.run(asgi.request(app, "GET", target, "", b"")).body)


def _imports_of(modules: list[str], files: Files) -> list[str]:
    """With all that they import in turn, which a browser would otherwise find one round trip at a time."""
    found = list(modules)
    for module in found:
        for target in _IMPORT.findall(files[module].decode()):
            if (path := posixpath.normpath(posixpath.join(posixpath.dirname(module), target))) not in found:
                found.append(path)
    return found


def _page(template: str, settings: object, preloads: list[str], server: str | None) -> str:
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />',
        f'<meta name="theme-color" content="{_PAPER}" />',
        '<link rel="manifest" href="/manifest.json" />',
        '<link rel="apple-touch-icon" href="/icon-180.png" />',
        '<link rel="stylesheet" href="/web/browser/loading.css" />',
        *(f'<link rel="modulepreload" href="/{module}" />' for module in preloads),
        f'<script type="application/json" id="release">{json.dumps(settings)}</script>',
        '<script type="module" src="/web/browser/start.js"></script>',
    ]
    marks = 'data-host="browser"' + (f' data-server="{html.escape(server)}"' if server else "")
    page = template.replace("<html ", f"<html {marks} ")
    return page.replace("<script ", "\n    ".join([*head, "<script "]), 1)


def _installation(icon: str) -> dict[str, bytes]:
    """The manifest and icons for a home screen, which rounds their corners itself."""
    icons = {
        size: bytes(resvg_py.svg_to_bytes(svg_string=icon, width=size, height=size, background=_PAPER))
        for size in (180, 192, 512)
    }
    manifest = {
        "name": "Zashiki",
        "description": "An unofficial digital edition of the board games Ukiyo and Ringyō.",
        "start_url": "../../",
        "scope": "../../",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in icons],
    }
    return {"manifest.json": json.dumps(manifest).encode()} | {f"icon-{size}.png": png for size, png in icons.items()}
