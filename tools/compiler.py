"""Whether this machine can compile the rules."""

import sys
import tempfile
from pathlib import Path

from tools.environments import succeeds

SETUPTOOLS = "setuptools>=77"

_SOURCE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_empty(void) { return NULL; }\n"
_BUILD = """
import os, sys, setuptools
os.chdir(sys.argv[1])
setuptools.setup(ext_modules=[setuptools.Extension("empty", ["empty.c"])], script_args=["build_ext"])
"""


def works(python: Path) -> bool:
    """Builds an empty extension, which takes a second and needs the same tools. `python` must have `SETUPTOOLS`."""
    if sys.platform == "darwin" and not succeeds("xcode-select", "--print-path"):
        return False  # Calling the compiler would open a dialog that offers to install it.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "empty.c").write_text(_SOURCE)
        return succeeds(python, "-c", _BUILD, folder)
