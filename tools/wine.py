"""Runs Python for Windows under Wine, on Debian: `python3 -m tools.wine [ARGUMENTS]`. ./check does not use it.

With no arguments it runs the tests that bear on the system. `python3 -m tools.wine play` tries a first run.
There is no compiler for Windows here, so Zashiki runs interpreted.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools import conda
from tools.environments import ROOT, when_changed

HOME = ROOT / "build" / "wine"
PREFIX = HOME / "python"
DRIVE = Path.home() / ".cache" / "zashiki-wine"
"""Outside the project, since it holds a link to / that Biome would follow."""
LOCKS = [ROOT / "requirements.lock", ROOT / "requirements-dev.lock"]
LIBRARIES = ["pytest", "httpx", "hypothesis", "jsonschema", "pypdfium2"]
TESTS = [
    *("tests/install/test_systems.py", "tests/test_sqlite.py", "tests/formats", "tests/cli"),
    # The lab plays in one process here, since any ProcessPoolExecutor may hang under Wine 8.
    "tests/lab/test_resuming.py::test_missing_torn_and_repeated_rows_are_each_counted_once",
    "tests/lab/test_resuming.py::test_a_folder_that_is_damaged_newer_foreign_or_busy_is_refused",
]

# Extensions written in Rust take random numbers from this library, which Wine 8 lacks.
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def python(*arguments: str) -> int:
    variables = {
        "WINEPREFIX": str(DRIVE),
        "WINEPATH": f"Z:{PREFIX / 'Library' / 'bin'}",
        "WINEDEBUG": "-all",
        # Wine would offer to download the first two, and hang in its debugger. NumPy needs Microsoft's C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=native,builtin",
    }
    # Python cannot start on the handle that Wine makes of a file, so its output goes through a pipe.
    with subprocess.Popen(
        ["wine", PREFIX / "python.exe", "-u", *arguments],
        cwd=ROOT,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


def set_up() -> None:
    shutil.rmtree(PREFIX, ignore_errors=True)
    conda.install(PREFIX, ["python=3.11", "pip"], "win-64")  # Later Pythons need WMI and CopyFile2, which Wine 8 lacks.
    (exports := HOME / "random.def").write_text(_RANDOM_LIBRARY)
    library = PREFIX / "bcryptprimitives.dll"
    subprocess.run(["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports], check=True)
    pins = [f"--constraint={lock.name}" for lock in LOCKS]
    quiet = ["--quiet", "--no-warn-script-location"]
    if python("-m", "pip", "install", *quiet, "--no-compile", *pins, *LIBRARIES, "--editable=.[lab,print]"):
        sys.exit("pip failed, for the reason above.")


if __name__ == "__main__":
    if not (shutil.which("wine") and shutil.which("ld")):
        sys.exit("This needs Wine and a linker: sudo apt install --no-install-recommends wine wine64 binutils")
    DRIVE.mkdir(parents=True, exist_ok=True)
    when_changed(HOME / "installed", LOCKS, set_up)
    sys.exit(python(*sys.argv[1:] or ["-m", "pytest", "-q", *TESTS]))
