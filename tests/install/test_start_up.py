import subprocess
import sys


def test_help_waits_for_no_heavy_import():
    command = [sys.executable, "-X", "importtime", "-m", "zashiki", "--help"]
    done = subprocess.run(command, capture_output=True, check=True, text=True, errors="replace")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pydantic", "fastapi", "numpy", "reportlab", "rich.console", "zashiki.games.api"}
