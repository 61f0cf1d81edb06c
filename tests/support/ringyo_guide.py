"""The Ringyō guide as the board uses it, after the page's own script has paired workers with junctions."""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path

import zashiki
from zashiki.formats import json_codec
from zashiki.games.ringyo.guide import guide

SCRIPT = """
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
const { withAssignments } = await import(`data:text/javascript;base64,${readFileSync(process.argv[1], "base64")}`);
for await (const line of createInterface(process.stdin)) console.log(JSON.stringify(withAssignments(JSON.parse(line))));
"""


def plain_guide(view):
    """As the page receives it."""
    return json.loads(json_codec.encode(guide(view)))


@cache
def _node():
    module = Path(zashiki.__file__).parent / "web" / "ringyo" / "move" / "staffing.js"
    command = ["node", "--input-type=module", "--eval", SCRIPT, module]
    node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    atexit.register(node.communicate)
    return node


def paired_guide(view):
    print(json.dumps(plain_guide(view)), file=_node().stdin, flush=True)
    return json.loads(_node().stdout.readline())
