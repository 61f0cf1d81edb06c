import subprocess
import sys


def test_help_waits_for_no_heavy_import():
    command = [sys.executable, "-X", "importtime", "-m", "zashiki", "--help"]
    done = subprocess.run(command, capture_output=True, check=True, text=True, errors="replace")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pydantic", "fastapi", "numpy", "reportlab", "rich.console", "zashiki.games.api"}


def test_playing_a_game_loads_no_other_game_and_no_bot():
    script = "import sys, zashiki; zashiki.new_game('ukiyo').view(0); print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout.split()
    )
    assert "zashiki.games.ukiyo.ruleset" in loaded
    unwanted = ("ringyo.ruleset", "ukiyo.strategy", "ukiyo.coach", "ukiyo.guide", "ukiyo.picture")
    assert not loaded & {f"zashiki.games.{part}" for part in unwanted}
