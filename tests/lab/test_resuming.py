import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from filelock import FileLock

import zashiki
from tests.support.lab import HELD_BOT, example, lines, rows, saved, wait_until
from zashiki.lab.run import executors
from zashiki.lab.run.worker import code_signature

REPORT = "report ukiyo --parts table --players 2 --level random --out run"


@pytest.mark.slow
def test_results_do_not_depend_on_the_number_of_workers(lab):
    command = "report ringyo --parts floods --players 1 --effort 300 --games 4"
    alone, shared = lab(f"{command} --out alone"), lab(f"{command} --out shared --jobs 3")
    assert lines("alone/rows.csv") == lines("shared/rows.csv")
    assert alone["measures"] == shared["measures"]


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, workers):
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(executors, "_process_pool", lambda jobs: jobs)
    assert executors.start_executor(128, None) == workers


def test_the_seed_decides_the_deals(lab):
    seeds = [{row["seed"] for row in rows(lab(f"{REPORT} --games 5 --seed {seed} --fresh")["rows"])} for seed in (1, 2)]
    assert len(seeds[0] | seeds[1]) == 10


def test_missing_torn_and_repeated_rows_are_each_counted_once(lab):
    whole = lab(f"{REPORT} --games 20")
    header, *games = Path("run/rows.csv").read_bytes().splitlines(keepends=True)
    Path("run/rows.csv").write_bytes(b"".join([header, *games[3:12], games[5], games[12][:-4]]))
    assert lab(f"{REPORT} --games 20") == whole
    assert lines("run/rows.csv") == sorted(line.strip() for line in [header, *games, games[5]])


@pytest.mark.parametrize("edited", ["games/ukiyo/rules/state.py", "search/budget.py", "lab/recorders/ukiyo.py"])
def test_games_of_another_version_are_not_mixed_in(lab, monkeypatch, edited):
    lab(f"{REPORT} --games 2")
    copy = shutil.copytree(Path(zashiki.__file__).parent, "copy", ignore=shutil.ignore_patterns("*.so", "*.pyc", "web"))
    monkeypatch.setattr(zashiki, "__file__", f"{copy}/__init__.py")
    assert code_signature.__wrapped__("ukiyo") == code_signature("ukiyo")
    Path(copy, edited).write_text("")
    monkeypatch.setattr("zashiki.lab.run.job.code_signature", code_signature.__wrapped__)
    assert "another version of Zashiki" in lab(f"{REPORT} --games 4", refused=True)


def test_a_run_can_grow_and_be_read_in_part(lab):
    small = lab(f"{REPORT} --games 10")
    kept = Path("run/rows.csv").read_bytes()
    assert lab(f"{REPORT} --games 30")["measures"]["games.2.moves"]["deals"] == 30
    assert Path("run/rows.csv").read_bytes().startswith(kept)
    assert len(rows("run/rows.csv")) == 30
    assert lab(f"{REPORT} --games 10") == small


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("--seed 1", "seed 0 (not 1)"),
        ("--effort 7", "(not 7)"),
        ("--level casual", "bots random (not casual)"),
        ("--pack pack.json", "another pack"),
        ("--option lock_in", "another choice of --option"),
    ],
)
def test_other_settings_are_refused_and_the_rows_kept(lab, change, named):
    saved(example("ukiyo"))
    lab(f"{REPORT} --games 2")
    kept = lines("run/rows.csv")
    assert named in lab(f"{REPORT} --games 2 {change}", refused=True)
    assert lines("run/rows.csv") == kept
    lab(f"{REPORT} --games 1 {change} --fresh")
    assert len(rows("run/rows.csv")) == 1


def test_without_a_folder_a_command_finds_its_own(lab):
    command = REPORT.removesuffix(" --out run") + " --games 1"
    assert lab(command)["rows"] == lab(command)["rows"] != lab(f"{command} --seed 1")["rows"]


def test_a_folder_that_is_damaged_newer_foreign_or_busy_is_refused(lab):
    lab(f"{REPORT} --games 2")
    with FileLock("run/.lock"):
        assert "another run is using run" in lab(REPORT, refused=True)
    with Path("run/rows.csv").open("a") as file:
        file.write("1,2,3\n")
    assert "line 4 is damaged" in lab(REPORT, refused=True)
    Path("run/run.json").write_text(json.dumps({"format": 3}))
    assert "rows of format 3" in lab(REPORT, refused=True)
    Path("run/run.json").unlink()
    assert "has no run.json" in lab(f"{REPORT} --fresh", refused=True)
    assert len(rows("run/rows.csv")) == 3


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
@pytest.mark.slow
def test_a_stopped_run_leaves_no_worker_and_resumes_to_the_same_rows(lab, stop):
    Path(f"held_{stop[:4]}.py").write_text(HELD_BOT)
    Path("hold").touch()
    command = f"arena ukiyo held_{stop[:4]}:Held random --games 40"
    arguments = [sys.executable, "-m", "zashiki", "lab", *command.split(), "--out", "run", "--jobs", "2"]
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    as_in_a_terminal = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, **as_in_a_terminal) as run:
        try:
            wait_until(lambda: len(list(Path().glob("held-*"))) == 2 and len(rows("run/rows.csv")) > 0)
            workers = psutil.Process(run.pid).children()
            os.killpg(run.pid, signal.SIGINT) if stop == "ctrl-c" else run.kill()
            said = run.communicate(timeout=180)[1]  # This waits for the workers too, since they share the pipe.
        finally:
            run.kill()
            Path("hold").unlink()
    assert len(workers) >= 2
    if stop == "ctrl-c":
        assert (run.returncode, "Traceback" in said) == (130, False)
        assert "the same command resumes" in said
    assert 0 < len(rows("run/rows.csv")) < 40
    assert lab(f"{command} --out run")["measures"] == lab(f"{command} --out whole")["measures"]
    assert lines("run/rows.csv") == lines("whole/rows.csv")
