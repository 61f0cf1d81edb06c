"""Running a compiled install from the sources that ship beside its extensions."""

import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def prefer_sources() -> None:
    """Makes imports load Zashiki's .py files and not their extensions. Call it before importing any rules."""
    sys.path_hooks.insert(0, _finder)
    sys.path_importer_cache.clear()


def _finder(folder: str) -> FileFinder:
    if not Path(folder).is_relative_to(_PACKAGE):
        raise ImportError("not one of Zashiki's folders")
    return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
