"""./play, in a small copy of the project, with stand-ins for the environment's Python so that nothing is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")

STAND_IN = """#!/bin/sh
case "$2" in
  pip) echo "installing"; test ! -e "$(dirname "$0")/offline" ;;
  zashiki) shift; echo "$@"; exit 7 ;;
esac
"""


@pytest.fixture
def project(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "play", tmp_path)
    for name in (
        "pyproject.toml",
        "setup.py",
        "README.md",
        "requirements.lock",
        "src/zashiki/a.py",
        ".play/bin/python",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(STAND_IN)
    (tmp_path / ".play/bin/python").chmod(0o755)
    return tmp_path


def play(project, *arguments, **variables):
    command = [sys.executable, project / "play", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | variables, cwd=project.parent)


def test_it_installs_then_hands_its_arguments_and_exit_code_over(project):
    done = play(project, "--port", "9000")
    assert done.stdout.splitlines()[-2:] == ["installing", "zashiki serve --port 9000"]
    assert done.returncode == 7


def test_it_installs_again_only_when_the_source_changes(project):
    play(project)
    (project / "src/zashiki/a.pyc").write_text("left by a run")
    assert play(project).stdout == "zashiki serve\n"
    (project / "src/zashiki/a.py").write_text("changed")
    assert "installing" in play(project).stdout


def test_a_failed_install_is_explained_and_tried_again(project):
    (project / ".play/bin/offline").touch()
    failed = play(project)
    assert (failed.returncode, "pip failed" in failed.stderr, "serve" in failed.stdout) == (1, True, False)
    (project / ".play/bin/offline").unlink()
    assert "installing" in play(project).stdout


def test_it_names_the_package_that_brings_venv(project):
    shutil.rmtree(project / ".play")
    (project / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    failed = play(project, PYTHONPATH=str(project))
    assert failed.returncode == 1
    assert f"apt install python3.{sys.version_info.minor}-venv" in failed.stderr
