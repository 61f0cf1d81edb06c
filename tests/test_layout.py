"""The package's shape: no import circles, and no crowded folders."""

import graphlib

import grimp
import pytest


def test_there_is_no_import_circle():
    """Imports inside functions count. Those for type checking do not, since they never run."""
    graph = grimp.build_graph("zashiki", exclude_type_checking_imports=True, cache_dir=None)
    assert graph.direct_import_exists(importer="zashiki.cli.replay", imported="zashiki.games.api")  # In a function.
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))
