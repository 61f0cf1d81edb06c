"""A plain static host on loopback: no special headers, no rewriting, and the site under a sub-path."""

import gzip
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/games/zashiki/"
TEXT = (".html", ".js", ".css", ".svg", ".json")
PIECE_BYTES = 16_384


@cache
def _gzipped(data):
    return gzip.compress(data)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server.host
        path = host.folder / (self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html")
        if host.down:
            self.close_connection = True
            return
        if not (self.path.startswith(SUB_PATH) and ".." not in path.parts and path.is_file()) or host.lacks(self.path):
            self.send_error(404)
            return
        data = path.read_bytes()
        time.sleep(host.latency)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        if host.compresses and path.suffix in TEXT:
            data = _gzipped(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        host.sent.append((self.path.removeprefix(SUB_PATH), len(data)))
        for start in range(0, len(data), PIECE_BYTES):
            piece = data[start : start + PIECE_BYTES]
            host.wait_for_bandwidth(len(piece))
            self.wfile.write(piece)

    def log_message(self, *_):
        pass


class StaticHost:
    """Use it in a `with`. Change `folder` to publish another release, and set `down` to answer nothing."""

    def __init__(self, folder, *, megabits=None, latency=0, compresses=False):
        self.folder, self.down, self.latency, self.compresses = Path(folder), False, latency, compresses
        self.missing = None
        """Files below this path are not found."""
        self.sent = []
        """The path and size of each answer."""
        self._megabits, self._free_at, self._lock = megabits, 0, threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.host, self._server.request_queue_size = self, 128
        self._server.handle_error = lambda *_: None  # Tabs are killed in the middle of downloads.

    def __enter__(self):
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def lacks(self, path):
        return self.missing is not None and path.startswith(SUB_PATH + self.missing)

    def wait_for_bandwidth(self, size):
        """All connections share one link. A browser's own throttling does not reach its workers."""
        if self._megabits:
            with self._lock:
                due = self._free_at = max(self._free_at, time.monotonic() - 0.01) + size * 8 / self._megabits / 1e6
            time.sleep(max(due - time.monotonic(), 0))
