"""Compiles the rules and the search with mypyc. If that fails for any reason, the package installs interpreted."""

import os
import runpy
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


def generate_c(folder: str = "build") -> list[Extension]:
    """Translates the compiled modules to C in `folder`. ./build-site calls this too."""
    from mypyc.build import mypycify

    # The build backend does not put this file's folder on the import path.
    modules = runpy.run_path("tools/sources.py")["compiled_modules"]()
    return mypycify(
        ["--follow-imports=silent", "--config-file=", *map(os.path.relpath, modules)],
        debug_level="0",
        group_name="zashiki._rules",
        target_dir=folder,
    )


def fall_back(cause: BaseException) -> None:
    print(f"Zashiki could not be compiled, so it will run interpreted: {cause!r}", file=sys.stderr)


def extensions() -> list[Extension]:
    # A compiled module beside its source would hide edits, so an editable install is interpreted.
    if os.environ.get("ZASHIKI_BUILD") == "interpreted" or not {"bdist_wheel", "build", "build_ext"} & {*sys.argv}:
        return []
    try:
        modules = generate_c()
    except (Exception, SystemExit) as cause:
        fall_back(cause)
        return []
    for module in modules:
        # A new warning from a newer compiler is no reason to run interpreted.
        module.extra_compile_args = [flag for flag in module.extra_compile_args if flag != "-Werror"]
    return modules


class OptionalBuild(build_ext):
    """The modules share one library, so it is all of them or none."""

    def run(self) -> None:
        self.remove_built()  # An earlier build may have compiled a module that this one does not.
        try:
            super().run()
        except Exception as cause:
            fall_back(cause)
            self.remove_built()
            self.extensions = []

    def remove_built(self) -> None:
        for path in Path(self.build_lib).rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            path.unlink()


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": OptionalBuild})
