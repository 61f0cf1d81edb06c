"""The package's files, and which of them the compiler reads."""

import re
import shutil
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "src"
PACKAGE = SOURCE / "zashiki"
BUILD_FILES = [SOURCE.parent / name for name in ("pyproject.toml", "setup.py", "tools/sources.py")]

_EXTENSIONS = (".so", ".pyd")
_FROM_IMPORT = re.compile(r"^\s*from (zashiki[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def package_files(package: Path = PACKAGE) -> list[Path]:
    """All but extension modules and bytecode."""
    return [path for path in sorted(package.rglob("*")) if path.is_file() and path.suffix not in (".pyc", *_EXTENSIONS)]


def compiled_modules() -> list[Path]:
    """A module asks to be compiled by saying "Compiled." on its first line."""
    modules = sorted(PACKAGE.rglob("*.py"))
    return [path for path in modules if "Compiled." in path.read_text(encoding="utf-8").partition("\n")[0]]


def compiler_inputs() -> list[Path]:
    """The compiled modules and all that they import, whose types and constants end up in the generated C."""
    found: set[Path] = set()
    waiting = compiled_modules()
    while waiting:
        path = waiting.pop()
        if path in found or not path.is_file():
            continue
        found.add(path)
        for module, names in _FROM_IMPORT.findall(path.read_text(encoding="utf-8")):
            base = SOURCE.joinpath(*module.split("."))
            for target in (base, *(base / name for name in re.findall(r"\w+", names))):
                waiting += [target.with_suffix(".py"), target / "__init__.py"]
    return [*BUILD_FILES, *sorted(found)]


def copy_for_build(folder: Path) -> Path:
    """A fresh copy to build from, since setuptools would otherwise ship stale files from an earlier build."""
    shutil.rmtree(folder, ignore_errors=True)
    for path in (*BUILD_FILES, SOURCE.parent / "README.md", *package_files()):
        _copy(path, folder / path.relative_to(SOURCE.parent))
    return folder


def update_installed(package: Path) -> None:
    """Makes an installed copy of the package match the source, and keeps its extension modules."""
    wanted = {package / path.relative_to(PACKAGE): path for path in package_files()}
    for stale in set(package_files(package)) - wanted.keys():
        stale.unlink()
    for copy, path in wanted.items():
        if not copy.exists() or copy.read_bytes() != path.read_bytes():
            _copy(path, copy)


def _copy(path: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, copy)
