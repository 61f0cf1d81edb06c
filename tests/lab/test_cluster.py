"""A real Dask scheduler and two workers, all on loopback."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.lab import HELD_BOT, lines, wait_until

# Dask serves its health routes over HTTP even with no dashboard, so that address is given too.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    with ExitStack() as stack:

        def start(program, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *arguments]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        yield start


@pytest.mark.slow
def test_a_worker_killed_midway_costs_no_game(lab, dask):
    Path("held_dask.py").write_text(HELD_BOT)
    Path("hold").touch()
    dask("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
    wait_until(lambda: Path("scheduler.json").exists() and Path("scheduler.json").read_text().endswith("}"))
    address = json.loads(Path("scheduler.json").read_text())["address"]
    workers = [dask("worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", ".") for _ in range(2)]

    def kill_one_in_mid_game():
        try:
            wait_until(lambda: all(Path(f"held-{worker.pid}").exists() for worker in workers))
            workers[0].kill()
            workers[0].wait()
        finally:
            Path("hold").unlink()

    command = "arena ukiyo held_dask:Held random --games 120"
    with ThreadPoolExecutor(1) as background:
        killing = background.submit(kill_one_in_mid_game)
        clustered = lab(f"{command} --cluster {address} --out cluster")
        killing.result()
    assert clustered["measures"] == lab(f"{command} --out local")["measures"]
    assert lines("cluster/rows.csv") == lines("local/rows.csv")


def test_a_bad_address_is_named(lab):
    assert "no Dask scheduler answers at nonsense://x" in lab("report ukiyo --cluster nonsense://x", refused=True)
