"""Virtual environments, and steps that are skipped while their inputs stay the same."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def python_in(home: Path) -> Path:
    return home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment(home: Path) -> Path:
    """Makes a virtual environment, unless there is one that still works, and returns its Python."""
    python = python_in(home)
    if succeeds(python, "-c", "import pip"):
        return python
    made = subprocess.run([sys.executable, "-m", "venv", "--clear", home], capture_output=True, text=True)
    if made.returncode == 0:
        return python
    shutil.rmtree(home, ignore_errors=True)
    if not succeeds(sys.executable, "-c", "import venv, ensurepip"):
        package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        sys.exit(f"This Python has no venv module. On Debian or Ubuntu, install it with: sudo apt install {package}")
    sys.exit(f"{home} could not be made:\n{made.stdout}{made.stderr}")


def pip(python: Path, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    command = [python, "-m", "pip", "--disable-pip-version-check", "--quiet", *arguments]
    with subprocess.Popen(command, env=env) as process:
        _show_time_passing(process)
    if process.returncode != 0:
        sys.exit("pip failed, for the reason above. Setting up needs the internet; playing does not.")


def _show_time_passing(process: subprocess.Popen[bytes]) -> None:
    """Compiling is silent for a long time, which would look like a hang."""
    seconds = 0
    while sys.stdout.isatty() and process.poll() is None:
        print(f"  {seconds // 60}:{seconds % 60:02}", end="\r", flush=True)
        time.sleep(1)
        seconds += 1


def when_changed(stamp: Path, inputs: Iterable[Path], action: Callable[[], object]) -> None:
    """Does `action`, unless `stamp` says that it last ran to its end on the same input files."""
    digest = hashlib.sha256(os.environ.get("ZASHIKI_BUILD", "").encode())
    for path in inputs:
        digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes() + b"\0")
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    stamp.unlink(missing_ok=True)
    action()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(digest.hexdigest())
