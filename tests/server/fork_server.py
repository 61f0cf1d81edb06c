"""Does a server's imports once, then forks a `zashiki serve` for each line of input, so that starting one is cheap."""

import contextlib
import json
import os
import signal
import sys

LATE_IMPORTS = (
    *("encodings.idna", "platformdirs", "segno"),
    *("uvicorn.lifespan.off", "uvicorn.loops.asyncio", "uvicorn.protocols.http.h11_impl"),
)


def reap(*_):
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def serve(order):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for stream, path in ((0, os.devnull), (1, order["output"]), (2, order["errors"])):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), stream)
    for name, value in order["limits"].items():
        [owner] = [module for module in (limits, host_limits) if hasattr(module, name)]
        setattr(owner, name, value)
    command(order["arguments"], prog_name="zashiki")


if __name__ == "__main__":
    import gc
    import importlib

    import typer.main

    import zashiki.server.app
    from zashiki import cli
    from zashiki.games import registry
    from zashiki.server import limits as host_limits
    from zashiki.service.model import limits

    for module in LATE_IMPORTS:
        importlib.import_module(module)
    command = typer.main.get_command(cli.app)
    for game in registry.NAMES:
        registry.get(game).guide(zashiki.new_game(game).view(0))
    gc.freeze()
    signal.signal(signal.SIGCHLD, reap)
    for line in sys.stdin:
        if not (child := os.fork()):
            serve(json.loads(line))
        print(child, flush=True)
