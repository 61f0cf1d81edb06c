"""A real `zashiki serve`, on loopback, with a data folder of its own."""

import re
import subprocess
import sys
import tempfile


class Server:
    """Use it in a `with`. It starts on any free port, and keeps that port when it is started again."""

    def __init__(self, data, port=0):
        self.data = data
        self.port = port

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed by stop)
        command = [sys.executable, "-m", "zashiki", "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, "--data", self.data], stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        self.said = ""
        for line in self.process.stdout:
            self.said += line
            if address := re.search(r"Play at (http://[\d.]+:(\d+))", line):
                self.url, self.port = address[1], int(address[2])
                return
        raise RuntimeError(f"The server did not start:\n{self.said}{self.errors()}")

    def errors(self):
        """All that it has logged."""
        self._errors.seek(0)
        return self._errors.read()

    def stop(self, *, kill=False):
        if self._errors.closed:
            return
        self.process.kill() if kill else self.process.terminate()
        self.process.wait()
        sys.stderr.write(self.errors())
        self._errors.close()
        self.process.stdout.close()
