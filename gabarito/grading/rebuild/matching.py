"""Recognising the source's cells in a submitted notebook: by grade id, cell id, text, first line or name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache

from gabarito.models.assignment import Cell, SourceNotebook
from gabarito.models.submission import SubmittedCell
from gabarito.notebooks.analysis import analyze_names
from gabarito.storage.release_history import hash_attachments, hash_content

_Index = tuple[dict[str, list[int]], Callable[[SubmittedCell], str]]
"""The indices of the source cells by some key, and the function that gives a submitted cell's key."""


def has_own_image(submitted: SubmittedCell, cells: Sequence[Cell], released_hashes: Collection[str]) -> bool:
    """Whether `submitted` has an attachment that is neither in the source's `cells` nor in an earlier release."""
    hashes = {hash_content(attachment.data) for attachment in submitted.attachments}
    provided = (image_hash for cell in cells for image_hash in hash_attachments(cell.raw))
    return bool(hashes and hashes.difference(released_hashes, provided))


def _get_first_line(text: str) -> str:
    return text.strip().partition("\n")[0].strip()


@cache
def _build_indices(notebook: SourceNotebook) -> list[_Index]:
    """One index for each kind of evidence, the strongest first."""
    line_counts = Counter(_get_first_line(cell.released) for cell in notebook.cells)

    def get_heading(cell: Cell) -> str:
        line = _get_first_line(cell.released)
        is_heading = not cell.is_code or line.startswith("#")
        return line if line_counts[line] == 1 and is_heading else ""

    key_functions: list[tuple[Callable[[Cell], str], Callable[[SubmittedCell], str]]] = [
        (lambda cell: cell.grade_id, lambda cell: cell.grade_id),
        (lambda cell: cell.id, lambda cell: cell.id),
        (lambda cell: cell.released.strip(), lambda cell: cell.source.strip()),
        (get_heading, lambda cell: _get_first_line(cell.source)),
    ]
    indices = []
    for get_source_key, get_submitted_key in key_functions:
        by_key = defaultdict(list)
        for index, cell in enumerate(notebook.cells):
            if key := get_source_key(cell):
                by_key[key].append(index)
        indices.append((dict(by_key), get_submitted_key))
    return indices


def match_cells(notebook: SourceNotebook, submitted: Sequence[SubmittedCell]) -> list[int | None]:
    """For each of `submitted`, the index of the cell of `notebook` that it is, or is a copy of."""
    matches: list[int | None] = [None] * len(submitted)
    for by_key, get_key in _build_indices(notebook):
        previous = -1
        for position, cell in enumerate(submitted):
            if matches[position] is None and (indices := by_key.get(get_key(cell))):
                matches[position] = next((index for index in indices if index > previous), indices[0])
            if (match := matches[position]) is not None:
                previous = match
    _match_by_defined_name(notebook.cells, submitted, matches)
    return matches


def _match_by_defined_name(
    cells: Sequence[Cell], submitted: Sequence[SubmittedCell], matches: list[int | None]
) -> None:
    for index, cell in enumerate(cells):
        if cell.role != "answer" or not cell.is_code or index in matches:
            continue
        expected = analyze_names(cell.source).defines or analyze_names(cell.source).binds
        for position, candidate in enumerate(submitted):
            is_free = matches[position] is None and candidate.type == "code"
            if is_free and expected & analyze_names(candidate.source).binds:
                matches[position] = index
                break
