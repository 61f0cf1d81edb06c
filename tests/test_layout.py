"""The package's shape: no import circles, and no crowded folders."""

import graphlib
from pathlib import Path

import grimp
import pytest

SOURCE = Path(__file__).parents[1] / "src" / "zashiki"
MAX_FILES = 16
BUILT = (".so", ".pyd", ".pyc")


def test_there_is_no_import_circle():
    """Imports inside functions count. Those for type checking do not, since they never run."""
    graph = grimp.build_graph("zashiki", exclude_type_checking_imports=True, cache_dir=None)
    assert graph.direct_import_exists(importer="zashiki.cli.replay", imported="zashiki.games.api")  # In a function.
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))


def test_no_folder_is_crowded():
    folders = [SOURCE, *(path for path in SOURCE.rglob("*") if path.is_dir() and path.name != "__pycache__")]
    sizes = {
        folder: sum(path.is_file() and path.suffix not in BUILT for path in folder.iterdir()) for folder in folders
    }
    assert sizes[SOURCE / "core"] > 0
    assert {str(folder.relative_to(SOURCE)): size for folder, size in sizes.items() if size > MAX_FILES} == {}
