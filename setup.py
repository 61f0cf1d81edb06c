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


def quicken_gcc(library: Extension) -> None:
    """Nearly all the code is in one C file. Link-time optimisation spreads it over the cores."""
    # Checking the indentation of so long a file takes as long as compiling it.
    library.extra_compile_args = [*library.extra_compile_args, "-flto", "-Wno-misleading-indentation"]
    library.extra_link_args = [*library.extra_link_args, "-flto=auto"]
    # A module's top level is long and runs once, so optimising it is a waste.
    header = Path("build/zashiki/__native_internal__rules.h")
    declarations = header.read_text(encoding="utf-8")
    header.write_text(
        declarations.replace("__top_level__(void);", '__top_level__(void) __attribute__((optimize("O0")));'),
        encoding="utf-8",
    )


class OptionalBuild(build_ext):
    """The modules share one library, so it is all of them or none."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extensions(self) -> None:
        if "gcc" in Path(getattr(self.compiler, "compiler_so", [""])[0]).name:
            quicken_gcc(self.extensions[0])
        super().build_extensions()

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
