"""Fetches what the site is built with: Emscripten and Python from conda-forge, and Pyodide from npm."""

import os
import shutil
import subprocess

from tools import conda
from tools.environments import ROOT, pip, when_changed

HOME = ROOT / "build" / "site-tools"
PREFIX = HOME / "conda"
PYTHON = PREFIX / "bin" / "python"
PYODIDE = HOME / "npm" / "node_modules" / "pyodide"
_HERE = ROOT / "tools" / "site"
LOCKS = [
    ROOT / "requirements.lock",
    *(_HERE / name for name in ("conda.lock", "requirements.lock", "package-lock.json")),
]


def environment() -> dict[str, str]:
    """The variables under which the toolchain's programs run."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return kept | {"PATH": f"{PREFIX / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def set_up() -> None:
    when_changed(HOME / "installed", LOCKS, _install)


def _install() -> None:
    print("Fetching the tools that build the site. That is about 500 MB, once.", flush=True)
    conda.install(PREFIX, conda.listed(_HERE / "conda.lock"))
    locks = (f"--constraint={ROOT / 'requirements.lock'}", f"--requirement={_HERE / 'requirements.lock'}")
    pip(PYTHON, "install", "--root-user-action=ignore", *locks, env=environment())
    shutil.copytree(_HERE, HOME / "npm", ignore=shutil.ignore_patterns("*.py*", "*.lock"), dirs_exist_ok=True)
    npm = [str(PREFIX / "bin" / "npm"), "ci", "--silent", "--no-audit", "--no-fund"]
    subprocess.run(npm, cwd=HOME / "npm", env=environment(), check=True)
