"""The benchmarks and scripts are too slow to run here, but a rename must not break them unseen."""

import ast

import pytest
from support import ROOT


@pytest.mark.slow
@pytest.mark.coach
@pytest.mark.parametrize("folder", ["benchmarks", "scripts"])
def test_all_that_they_import_from_the_tutor_exists(folder):
    imports = [
        node
        for path in (ROOT / folder).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tutor")
    ]
    assert imports
    exec(compile(ast.Module(imports, []), folder, "exec"), {})
