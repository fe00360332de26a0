"""Reading a submitted notebook, and finding the source notebook that it resembles."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from gabarito.models.assignment import Assignment, SourceNotebook
from gabarito.models.notice import Notice, Problem
from gabarito.models.submission import Attachment, SubmittedCell

MAX_CELLS = 2000
_CONFLICT_MARKERS = re.compile(rb"^<{7} .*^={7}\r?$.*^>{7} ", re.MULTILINE | re.DOTALL)


class UngradableError(Exception):
    def __init__(self, problem: Problem, **parameters: str | float) -> None:
        self.notice = Notice(problem, parameters)


class DamagedNotebookError(UngradableError):
    """A notebook that cannot be read. It may be the intended one, whatever else was submitted."""


@dataclass(frozen=True)
class SubmittedNotebook:
    cells: list[SubmittedCell]
    python_version: str = ""
    """The version of the kernel that last ran it, if the file says."""


def read_notebook(name: str, path: Path) -> SubmittedNotebook:
    """Read nbformat 3 or 4 from `path`. `name` is the file's name in messages."""
    content = path.read_bytes()
    if not content.strip():
        raise UngradableError(Problem.EMPTY_FILE, file=name)
    try:
        notebook = json.loads(content)
        worksheets = notebook.get("worksheets") or [notebook]
        cells = [_read_cell(cell) for worksheet in worksheets for cell in worksheet["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        if ".ipynb" not in name.lower() or b'"cell' not in content[:4096]:
            raise UngradableError(Problem.NOT_A_NOTEBOOK, file=name) from None
        has_conflict = _CONFLICT_MARKERS.match(content, content.find(b"\n<<<<<<< ") + 1)
        problem = Problem.MERGE_CONFLICT if has_conflict else Problem.DAMAGED_NOTEBOOK
        raise DamagedNotebookError(problem, file=name) from None
    if len(cells) > MAX_CELLS:
        raise DamagedNotebookError(Problem.TOO_MANY_CELLS, file=name, limit=MAX_CELLS)
    version = _get_dict(_get_dict(notebook, "metadata"), "language_info").get("version")
    match = re.match(r"\d\.\d\d?", version) if isinstance(version, str) else None
    return SubmittedNotebook(cells, match[0] if match else "")


def _get_dict(mapping: dict[str, Any], key: str) -> dict[str, Any]:
    value = mapping.get(key)
    return value if isinstance(value, dict) else {}


def _read_cell(cell: dict[str, Any]) -> SubmittedCell:
    metadata, bundles = _get_dict(cell, "metadata"), _get_dict(cell, "attachments")
    source = "".join(cell.get("source") or cell.get("input") or "")
    return SubmittedCell(
        source=source.encode(errors="replace").decode().replace("\r\n", "\n"),
        type=str(cell.get("cell_type")),
        id=str(cell.get("id") or metadata.get("id") or ""),  # Colab keeps it in the metadata.
        grade_id=str(_get_dict(metadata, "nbgrader").get("grade_id") or ""),
        attachments=tuple(
            Attachment(name, media_type, "".join(data))
            for name in bundles
            for media_type, data in _get_dict(bundles, name).items()
            if media_type.startswith("image/")
        ),
    )


def collect_identifiers(cells: Iterable[SubmittedCell]) -> set[str]:
    """The ids and texts by which `cells` can be recognised."""
    return {key for cell in cells for key in (cell.grade_id, cell.id, cell.source.strip()) if key}


def count_shared_cells(identifiers: set[str], notebook: SourceNotebook) -> int:
    id_pairs, texts = _list_identifiers(notebook)
    return (
        len(id_pairs) - sum(map(identifiers.isdisjoint, id_pairs)) + sum(map(identifiers.__contains__, texts))
    )


@lru_cache(maxsize=64)
def _list_identifiers(notebook: SourceNotebook) -> tuple[list[tuple[str, str]], list[str]]:
    id_pairs = [(cell.grade_id, cell.id) for cell in notebook.cells if cell.role != "given"]
    return id_pairs, [cell.released.strip() for cell in notebook.cells]


def find_closest_assignment(
    cells: list[SubmittedCell], assignments: Sequence[Assignment]
) -> Assignment | None:
    """The first of `assignments` whose notebook shares the most with `cells`, if any shares something."""
    identifiers = collect_identifiers(cells)
    counts = [
        max(count_shared_cells(identifiers, notebook) for notebook in assignment.notebooks)
        for assignment in assignments
    ]
    return assignments[counts.index(max(counts))] if max(counts) else None
