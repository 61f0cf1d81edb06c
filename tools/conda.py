"""Installs programs from conda-forge, on a machine that need not have conda."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from tools.environments import ROOT, make_environment, pip

_INSTALLER = "py-rattler==0.30.0"


def listed(lock: Path) -> list[str]:
    return [line for line in lock.read_text().splitlines() if not line.startswith("#")]


def install(prefix: Path, packages: Iterable[str], platform: str = "") -> None:
    """`platform`, such as win-64, is this machine's by default."""
    python = make_environment(ROOT / "build" / "conda-installer")
    pip(python, "install", _INSTALLER)
    subprocess.run([python, "-m", __name__, prefix, platform, *packages], cwd=ROOT, check=True)


async def _install(prefix: str, platform: str, *packages: str) -> None:
    import rattler

    target = rattler.Platform(platform) if platform else rattler.Platform.current()
    windows = rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
    virtual = [rattler.GenericVirtualPackage(*windows)] if target.is_windows else rattler.VirtualPackage.detect()
    found = await rattler.solve(["conda-forge"], packages, platforms=[target, "noarch"], virtual_packages=virtual)
    await rattler.install(found, prefix, platform=target, show_progress=sys.stdout.isatty())


if __name__ == "__main__":
    asyncio.run(_install(*sys.argv[1:]))
    os._exit(0)  # rattler's threads can crash Python while it shuts down, which would fail a finished install.
