"""Compiles the rules and the search for Pyodide: mypyc's C, built by Emscripten's clang."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from tools.environments import ROOT

SUFFIX = ".cpython-314-wasm32-emscripten.so"
# emcc would link too, but its last step needs a newer binaryen than conda-forge's Emscripten has.
_LINK = (
    *("wasm-ld", "--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic"),
    *("--export-dynamic", "--import-memory", "--strip-debug"),
)


def compile_extensions(pyodide: Path, folder: Path) -> None:
    """Leaves the extension modules in `folder`/modules, laid out as in the package."""
    shutil.rmtree(folder, ignore_errors=True)
    headers = _write_headers(pyodide, folder / "include")
    # mypyc reads the target's word size from here when it is imported.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    extensions = runpy.run_path(str(ROOT / "setup.py"))["generate_c"](str(folder / "c"))
    flags = subprocess.check_output(["emcc", "--cflags", "-fPIC"], text=True).split()

    def build(extension: Any) -> None:
        # Only the shared library is big, and its own calls are quicker when they do not go through exports.
        hidden = ["-fvisibility=hidden"] if extension.name.endswith("__mypyc") else []
        includes = [f"-I{path}" for path in (headers, *extension.include_dirs)]
        objects = [f"{source}.o" for source in extension.sources]
        for source, output in zip(extension.sources, objects, strict=True):
            options = ["-O3", "-DNDEBUG", "-fPIC", "-fwrapv", "-w", *hidden, *includes]
            subprocess.run(["clang", "--no-default-config", *flags, *options, "-c", source, "-o", output], check=True)
        module = folder / "modules" / f"{extension.name.replace('.', '/')}{SUFFIX}"
        module.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run([*_LINK, *objects, "-o", module], check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, extensions))


def _write_headers(pyodide: Path, folder: Path) -> Path:
    """This Python's headers, with the configuration that Pyodide was built with. Its npm package has no headers."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    with ZipFile(pyodide / "python_stdlib.zip") as stdlib:
        data = stdlib.extract("_sysconfigdata__emscripten_wasm32-emscripten.py", folder)
    settings = runpy.run_path(data)["build_time_vars"]
    config = folder / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())))
    lines = [f"#define {name} {value}" for name in names if isinstance(value := settings.get(name), int) and value]
    config.write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]))
    return folder


if __name__ == "__main__":
    compile_extensions(*map(Path, sys.argv[1:]))
