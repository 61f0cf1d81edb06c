"""./play, in a small copy of the project, with stand-ins for the environment's Python so that nothing is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")

STAND_IN = """#!/bin/sh
case "$2 $5" in
  "pip wheel") echo "compiling"; test ! -e "$(dirname "$0")/offline" ;;
  *setuptools.setup*) test ! -e "$(dirname "$0")/no-cc" ;;
  zashiki*) shift; echo "$@"; exit 7 ;;
esac
"""
INSTALLED = ".play/lib/python3/site-packages/zashiki"


@pytest.fixture
def project(tmp_path):
    root = Path(__file__).parents[1]
    shutil.copy(root / "play", tmp_path)
    shutil.copytree(root / "tools", tmp_path / "tools")
    files = dict.fromkeys(("pyproject.toml", "setup.py", "README.md", "requirements.lock", f"{INSTALLED}/rules.so"), "")
    files |= {f"src/zashiki/{name}": "" for name in ("limits.py", "routes.py", "page.css")}
    files["src/zashiki/rules.py"] = '"""Compiled."""\nfrom zashiki import (\n    limits,\n)\n'
    files[".play/bin/python"] = STAND_IN
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / ".play/bin/python").chmod(0o755)
    return tmp_path


def play(project, *arguments, **variables):
    command = [sys.executable, project / "play", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | variables, cwd=project.parent)


def test_it_installs_then_hands_its_arguments_and_exit_code_over(project):
    done = play(project, "--port", "9000")
    assert done.stdout.splitlines()[-2:] == ["compiling", "zashiki serve --port 9000"]
    assert done.returncode == 7


@pytest.mark.parametrize("name", ["rules.py", "limits.py"])
def test_it_compiles_again_when_a_compiled_module_or_one_that_it_imports_changes(project, name):
    play(project)
    with (project / "src/zashiki" / name).open("a") as file:
        file.write("changed")
    assert "compiling" in play(project).stdout


def test_other_changes_are_installed_without_compiling(project):
    play(project)
    (project / "src/zashiki/page.css").write_text("changed")
    (project / "src/zashiki/routes.py").rename(project / "src/zashiki/paths.py")
    assert play(project).stdout == "zashiki serve\n"
    installed = {path.name: path.read_text() for path in (project / INSTALLED).iterdir()}
    assert sorted(installed) == ["limits.py", "page.css", "paths.py", "rules.py", "rules.so"]
    assert installed["page.css"] == "changed"


def test_a_failed_install_is_explained_and_tried_again(project):
    (project / ".play/bin/offline").touch()
    failed = play(project)
    assert (failed.returncode, "pip failed" in failed.stderr, "serve" in failed.stdout) == (1, True, False)
    (project / ".play/bin/offline").unlink()
    assert "compiling" in play(project).stdout


def test_it_compiles_once_a_compiler_is_installed_and_starts_meanwhile(project):
    no_compiler, offline = project / ".play/bin/no-cc", project / ".play/bin/offline"
    no_compiler.touch()
    play(project)
    assert play(project).stdout == "zashiki serve\n"
    no_compiler.unlink()
    offline.touch()
    failed = play(project)
    assert "stays interpreted" in failed.stderr and failed.stdout.endswith("zashiki serve\n")
    offline.unlink()
    assert "compiling" in play(project).stdout
    no_compiler.touch()  # What is compiled stays so.
    assert play(project).stdout == "zashiki serve\n"


def test_it_does_not_compile_when_told_not_to_and_a_compiler_comes(project):
    (project / ".play/bin/no-cc").touch()
    play(project, ZASHIKI_BUILD="interpreted")
    (project / ".play/bin/no-cc").unlink()
    assert play(project, ZASHIKI_BUILD="interpreted").stdout == "zashiki serve\n"


def test_it_names_the_package_that_brings_venv(project):
    shutil.rmtree(project / ".play")
    (project / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    failed = play(project, PYTHONPATH=str(project))
    assert failed.returncode == 1
    assert f"apt install python3.{sys.version_info.minor}-venv" in failed.stderr
