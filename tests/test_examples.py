import ast
import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_thirty_line_bot_wins_in_the_arena(tmp_path):
    source = (ROOT / "examples" / "greedy.py").read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 30
    command = shlex.split(ast.get_docstring(ast.parse(source)).splitlines()[-1])
    options = ["--games", "30", "--jobs", "1", "--json", "--out", tmp_path]
    report = json.loads(subprocess.check_output([sys.executable, "-m", *command, *options], cwd=ROOT))
    assert report["measures"]["bots.1.wins"]["low"] > 0.5


def test_every_cell_of_the_notebook_ends_in_a_picture():
    cells = json.loads((ROOT / "examples" / "notebook.ipynb").read_text(encoding="utf-8"))["cells"]
    names, pictures = {}, set()
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        *statements, last = cell["source"]
        exec("".join(statements), names)
        pictures.add(eval(last, names)._repr_svg_())
    assert [ElementTree.fromstring(picture).tag for picture in pictures] == ["{http://www.w3.org/2000/svg}svg"] * 4
    assert names["game"].result
