"""An assignment's reference solution, apart from its notebooks."""

import ast
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gabarito.models.assignment import Assignment
from gabarito.notebooks.analysis import parse_cell
from gabarito.notebooks.source import read_assignment


def get_reference_answers(assignment: Assignment) -> dict[str, str]:
    """Return the source of each answer cell, by `Cell.key`."""
    return {cell.key: cell.source for cell in assignment.get_cells("answer")}


def find_library_imports(assignment: Assignment) -> list[ast.Import | ast.ImportFrom]:
    """Return the top-level imports of the provided cells, except those of the assignment's support files."""
    return [
        node
        for cell in assignment.get_cells("given")
        if cell.is_code
        for node in parse_cell(cell.source).body
        if isinstance(node, ast.Import | ast.ImportFrom)
        and f"{getattr(node, 'module', None) or node.names[0].name}.py" not in assignment.files
    ]


def load_solutions(directory: Path) -> dict[str, Any]:
    """Run the answer cells of the assignment in `directory` and return their namespace, for tests and benchmarks."""
    assignment = read_assignment(directory, {})
    sources = [ast.unparse(node) for node in find_library_imports(assignment)]
    if "anteriores.py" in assignment.files:
        sources.append(assignment.files["anteriores.py"].read_text("utf-8"))
    sources += [cell.source for cell in assignment.get_cells("answer") if cell.is_code]
    namespace: dict[str, Any] = {}
    for source in sources:
        exec(compile(source, str(assignment.notebooks[0].path), "exec"), namespace)
    return namespace


def load_methods(directory: Path, support: Mapping[str, Any]) -> dict[str, Any]:
    """Return `load_solutions`, with the cells tagged `method` run too. `support` has the other names that they use."""
    namespace = load_solutions(directory)  # The solutions' own globals, so it is extended in place.
    for name, value in support.items():
        namespace.setdefault(name, value)
    for cell in read_assignment(directory, {}).cells:
        if "method" in cell.raw["metadata"].get("tags", []):
            exec(compile(cell.source, cell.id, "exec"), namespace)
    return namespace
