"""A real `zashiki serve`, on loopback, with a data folder of its own."""

import atexit
import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import psutil

PATIENCE = 120


def until(condition):
    """Waits for the condition, and returns its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """Use it in a `with`. It starts on any free port, and keeps that port when it is started again."""

    def __init__(self, data, port=0, arguments=()):
        self.data = data
        self.port = port
        self.arguments = arguments
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._folder = tempfile.TemporaryDirectory()
        output, self._errors = Path(self._folder.name, "output"), Path(self._folder.name, "errors")
        output.touch()
        self._errors.touch()
        arguments = ["serve", "--no-browser", "--port", str(self.port), "--data", str(self.data), *self.arguments]
        self.process = self._launch(arguments, output, self._errors)

        def address():
            self.said = output.read_text(encoding="utf-8")
            return re.search(r"Play at (http://[\d.]+:(\d+))/", self.said)

        until(lambda: address() or self._has_ended())
        assert address(), f"The server did not start:\n{self.said}{self.errors()}"
        self.url, self.port = address()[1], int(address()[2])

    def errors(self):
        """All that it has logged."""
        return self._errors.read_text(encoding="utf-8")

    def workers(self):
        return [child for child in self.process.children() if "spawn_main" in " ".join(child.cmdline())]

    def stop(self, *, kill=False):
        if self.process is None:
            return
        if not self._has_ended():
            self.process.kill() if kill else self.process.terminate()
        self.process.wait()
        self.process = None
        sys.stderr.write(self.errors())
        self._folder.cleanup()

    def _launch(self, arguments, output, errors):
        with output.open("a") as stdout, errors.open("a") as stderr:
            return psutil.Popen([sys.executable, "-m", "zashiki", *arguments], stdout=stdout, stderr=stderr)

    def _has_ended(self):
        try:
            return not self.process.is_running() or self.process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True


class ForkedServer(Server):
    """The same command in a process that is quicker to start. `limits` replace the host's or the service's."""

    def __init__(self, data, port=0, arguments=(), **limits):
        super().__init__(data, port, arguments)
        self.limits = limits

    def _launch(self, arguments, output, errors):
        order = {"arguments": arguments, "limits": self.limits, "output": str(output), "errors": str(errors)}
        print(json.dumps(order), file=_fork_server().stdin, flush=True)
        return psutil.Process(int(_fork_server().stdout.readline()))


@cache
def _fork_server():
    command = [sys.executable, Path(__file__).with_name("fork_server.py")]
    fork_server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(fork_server.communicate)
    return fork_server
