import shlex

import pytest
from typer.testing import CliRunner

from zashiki.cli import app


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in an empty folder, typing the lines given, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(command, *lines, status=0):
        typed = "".join(f"{line}\n" for line in lines)
        result = CliRunner().invoke(app, shlex.split(command), input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    return run
