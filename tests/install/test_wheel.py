"""The wheel that ./check builds, as a player would install it."""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def wheel():
    if "ZASHIKI_WHEELS" not in os.environ:
        pytest.skip("./check builds the wheel")
    (found,) = Path(os.environ["ZASHIKI_WHEELS"]).glob("*.whl")
    return found


pytestmark = pytest.mark.slow


def test_it_holds_every_file_of_the_package(wheel):
    files = (path for path in (ROOT / "src" / "zashiki").rglob("*") if path.is_file())
    wanted = {path.relative_to(ROOT / "src").as_posix() for path in files if path.suffix not in (".pyc", ".so", ".pyd")}
    with ZipFile(wheel) as archive:
        assert wanted | {"zashiki/py.typed"} <= set(archive.namelist())


def test_it_plays_both_games_in_a_clean_environment(wheel, tmp_path):
    def run(*command):
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"PYTHONUTF8": "1"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")

    venv.create(tmp_path / "clean", symlinks=os.name != "nt")
    python = tmp_path / "clean" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pinned = f"--constraint={ROOT / 'requirements.lock'}"  # What is installed is still up to the wheel.
    installed = run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", pinned, wheel)
    assert installed.returncode == 0, installed.stderr

    played = run(python, Path(__file__).with_name("play_both.py"))
    assert played.returncode == 0, played.stderr
    assert played.stdout.startswith("Zashiki, compiled.")
    assert re.findall(r"(\w+): loaded \d\d+ files, played \d\d+ moves", played.stdout) == ["ukiyo", "ringyo"]
    assert "pip install '.[envs]'" in run(python, "-c", "import zashiki.envs").stderr
