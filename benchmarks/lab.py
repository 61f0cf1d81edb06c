"""How the lab scales: `python -m benchmarks.lab speed` or `memory`, on an otherwise idle machine.

Each figure is a ratio of two runs of the real command, from its start to its end.
"""

import argparse
import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

import zashiki
from benchmarks.intervals import mean_interval


def run(*arguments):
    """The seconds that a report takes, the peak megabytes of all its processes together, and its measures."""
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "output.json").open("w+") as output:
        command = [sys.executable, "-m", "zashiki", "lab", "report", *map(str, arguments), "--json", "--out", folder]
        began, peak = time.perf_counter(), 0
        with psutil.Popen(command, stdout=output) as process:
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
                time.sleep(0.1)
        seconds = time.perf_counter() - began
        if process.returncode:
            sys.exit("The lab failed.")
        output.seek(0)
        return seconds, peak / 1e6, json.load(output)["measures"]


def speed(games, repeats):
    ratios = []
    for _ in range(repeats):
        (one, _, alone), (two, _, shared) = (run("ringyo", "--games", games, "--jobs", jobs) for jobs in (1, 2))
        if alone != shared:
            sys.exit("One worker and two gave different results.")
        ratios.append(one / two)
        print(f"{games:,} games of Ringyō: {one:.1f} s with one process, {two:.1f} s with two: {one / two:.2f}×")
    if repeats > 1:
        print("Speed-up: {:.2f}× ({:.2f} to {:.2f})".format(*mean_interval(ratios)))


def memory():
    """The games are as short as the rules allow, since only their number should matter."""
    pack = zashiki.new_game("ukiyo").view(0).pack.to_data()
    pack["challenges"] = [{"tier": "Short", "tasks": list(range(first, first + 15))} for first in (1, 2)]
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.json"
        path.write_text(json.dumps(pack), encoding="utf-8")
        for games in (10_000, 100_000):
            peaks.append(run("--pack", path, "--parts=challenges", "--level=random", "--games", games, "--jobs=2")[1])
            print(f"{games:,} games: {peaks[-1]:.1f} MB at the peak, in all processes")
    print(f"Ten times the games take {peaks[1] / peaks[0]:.3f}× the memory.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["speed", "memory"])
    parser.add_argument("--games", type=int, default=240, help="for speed")
    parser.add_argument("--repeats", type=int, default=3, help="for speed")
    arguments = parser.parse_args()
    speed(arguments.games, arguments.repeats) if arguments.figure == "speed" else memory()


if __name__ == "__main__":
    main()
