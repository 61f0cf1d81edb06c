"""A network between a client and a server, on loopback, that can go silent as a sleeping phone's does."""

import contextlib
import socket
import threading


class Relay:
    """Use it in a `with`. While `passing` is clear, both ends stay connected and nothing gets through."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.passing = threading.Event()
        self.passing.set()
        self.losing_replies = False
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._ends.append(self._listener)
        self.cut()

    def cut(self):
        """Ends every connection, and lets new ones through."""
        ends, self._ends = self._ends, []
        for end in ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
        self.losing_replies = False
        self.passing.set()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                server = socket.create_connection(("127.0.0.1", self._server.port))
                self._ends += [client, server]
                for ends in ((client, server, False), (server, client, True)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, is_reply):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.passing.wait()
                if not (is_reply and self.losing_replies):
                    sink.sendall(data)
        self.passing.wait()
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
