"""Which build of the rules is running."""

import sys

from zashiki.base import bits

_TOOLS = {
    "win32": 'Microsoft\'s C++ Build Tools, with the workload "Desktop development with C++"',
    "darwin": "Apple's tools with `xcode-select --install`",
}
_TOOLS_ELSEWHERE = "a C compiler and Python's headers, as with `sudo apt install build-essential python3-dev`"


def is_compiled() -> bool:
    return not (bits.__file__ or "").endswith(".py")


def describe() -> str:
    if is_compiled():
        return "compiled"
    tools = _TOOLS.get(sys.platform, _TOOLS_ELSEWHERE)
    return f"interpreted (bots are slower and weaker; to compile, install {tools}, then run `play` or pip again)"
