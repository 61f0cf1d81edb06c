"""`zashiki bench`: the speed of the compiled and the interpreted rules, side by side."""

import json
import subprocess
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from zashiki.cli.common import columns, exit_on_error

if TYPE_CHECKING:
    from zashiki.games.speed import Figures

_FROM_SOURCES = """\
import json, sys
from zashiki.base.sources import prefer_sources
prefer_sources()
from zashiki.base import build
from zashiki.games import speed
assert not build.is_compiled()
print(json.dumps(speed.measure(float(sys.argv[1]))))
"""


def bench(seconds: Annotated[float, typer.Option(help="About how long to spend on each figure.")] = 1.0) -> None:
    """Time the compiled and interpreted rules, and check that they agree."""
    from zashiki.base import build
    from zashiki.games import speed

    with exit_on_error():
        if not 0 < seconds <= 60:
            raise ValueError(f"--seconds: should be above 0 and at most 60, not {seconds:g}")
    print(f"A second of CPU time on one core, with the standard packs and {speed.PLAYERS} players:\n", flush=True)
    ours = speed.measure(seconds)
    if not build.is_compiled():
        rates = [(label, f"{rate:,.0f}") for label, rate in ours["rates"].items()]
        print(columns([("", "interpreted"), *rates, ("Signature", ours["signature"])]))
        print(f"\nThere are no compiled figures, since this install is {build.describe()}.")
        return
    theirs = _interpreted(seconds)
    rows = [("", "compiled", "interpreted", "ratio")]
    for (label, fast), slow in zip(ours["rates"].items(), theirs["rates"].values(), strict=True):
        rows.append((label, f"{fast:,.0f}", f"{slow:,.0f}", f"{fast / slow:.0f}×"))
    same = ours["signature"] == theirs["signature"]
    print(columns([*rows, ("Signature", ours["signature"], theirs["signature"], "same" if same else "DIFFERENT")]))
    if not same:
        raise typer.Exit(1)


def _interpreted(seconds: float) -> "Figures":
    # One process cannot hold both builds of a module.
    done = subprocess.run([sys.executable, "-P", "-c", _FROM_SOURCES, str(seconds)], stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit("The interpreted rules could not be run.")
    figures: Figures = json.loads(done.stdout)
    return figures
