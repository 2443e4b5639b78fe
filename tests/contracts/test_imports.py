"""The contracts in pyproject.toml say who may import whom. This one counts imports that are only for types, too."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_leads_back_to_itself():
    graph = grimp.build_graph("elboroom.app", "elboroom.widgets", "elboroom.engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 400
