import json
import shlex
import sys

import pytest
from typer.testing import CliRunner

from zashiki.cli import app


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Runs `zashiki lab …` in an empty folder, in this process. Returns its JSON, or with `refused` its complaint."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def lab(command, refused=False):
        alone = [] if "--jobs" in command or "--cluster" in command else ["--jobs", "1"]
        result = CliRunner().invoke(app, ["lab", *shlex.split(command), "--json", *alone], catch_exceptions=False)
        assert result.exit_code == int(refused), result.output
        return result.stderr if refused else json.loads(result.stdout)

    return lab
