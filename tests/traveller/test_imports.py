"""import-linter's own check for circles would also forbid those between packages, which the rules have."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("traveller", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError, naming the circle
    assert order.index("traveller.arguments") < order.index("traveller.tables")
