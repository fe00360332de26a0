"""Finding each notebook of an assignment among the submitted files, by its content."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from gabarito.grading.rebuild.matching import has_own_image
from gabarito.models.assignment import Assignment, SourceNotebook
from gabarito.models.notice import Notice, Problem, Repair, ReviewReason
from gabarito.notebooks.analysis import analyze_names
from gabarito.notebooks.submitted import (
    DamagedNotebookError,
    SubmittedNotebook,
    UngradableError,
    collect_identifiers,
    count_shared_cells,
    find_closest_assignment,
    read_notebook,
)
from gabarito.storage.fingerprint import list_submitted_files
from gabarito.storage.release_history import hash_content


@dataclass
class FoundFiles:
    notebooks: dict[SourceNotebook, SubmittedNotebook] = field(default_factory=dict)
    own_files: dict[str, Path] = field(default_factory=dict)
    """The other files in the directory of a notebook, by their path relative to it."""
    repairs: list[Notice] = field(default_factory=list)


def find_notebooks(
    directory: Path, assignment: Assignment, other_assignments: Sequence[Assignment], limit_mb: float
) -> FoundFiles:
    """Raise UngradableError unless `directory` has one version of at least one notebook of `assignment`."""
    files = list_submitted_files(directory)
    if (size_mb := sum(path.stat().st_size for path in files.values()) / 2**20) > limit_mb:
        raise UngradableError(Problem.TOO_LARGE, size_mb=round(size_mb), limit_mb=limit_mb)
    candidates = _read_candidates(files, assignment, other_assignments)
    notebook_names = {name for versions in candidates.values() for name in versions}
    found = FoundFiles()
    for source in assignment.notebooks:
        if source not in candidates:
            found.repairs.append(Notice(Repair.MISSING_NOTEBOOK, {"file": source.path.name}))
            continue
        name = _choose_candidate(source, candidates[source])
        found.notebooks[source] = candidates[source][name]
        if name != source.path.name:
            found.repairs.append(Notice(Repair.FOUND_BY_CONTENT, {"file": name}))
        prefix = name[: name.rfind("/") + 1]
        found.own_files |= {
            other.removeprefix(prefix): path
            for other, path in files.items()
            if other.startswith(prefix) and other not in notebook_names
        }
    return found


def _read_candidates(
    files: dict[str, Path], assignment: Assignment, other_assignments: Sequence[Assignment]
) -> dict[SourceNotebook, dict[str, SubmittedNotebook]]:
    candidates: dict[SourceNotebook, dict[str, SubmittedNotebook]] = defaultdict(dict)
    errors = []
    for name in sorted(files, key=lambda name: not name.lower().endswith(".ipynb")):
        try:
            if name not in assignment.files:
                notebook = read_notebook(name, files[name])
                candidates[_match_notebook(name, notebook, assignment, other_assignments)][name] = notebook
        except DamagedNotebookError:
            raise
        except UngradableError as error:
            errors.append(error)
    if not candidates:
        raise errors[0] if errors else UngradableError(Problem.NO_FILES)
    return dict(candidates)


def _match_notebook(
    name: str, notebook: SubmittedNotebook, assignment: Assignment, other_assignments: Sequence[Assignment]
) -> SourceNotebook:
    """The notebook of `assignment` that the file `name` is. It must not resemble another assignment more."""
    closest = find_closest_assignment(notebook.cells, [assignment, *other_assignments])
    if closest and closest.name != assignment.name:
        raise UngradableError(Problem.OTHER_ASSIGNMENT, file=name, assignment=closest.name)
    if closest:
        identifiers = collect_identifiers(notebook.cells)
        scores = {source: count_shared_cells(identifiers, source) for source in assignment.notebooks}
    else:
        bound = {bound_name for cell in notebook.cells for bound_name in analyze_names(cell.source).binds}
        scores = {
            source: sum(
                bool(analyze_names(cell.source).defines & bound) for cell in source.get_cells("answer")
            )
            for source in assignment.notebooks
        }
    best = max(scores, key=lambda source: (scores[source], source.path.name == PurePosixPath(name).name))
    if not scores[best]:
        raise UngradableError(Problem.UNRELATED_NOTEBOOK, file=name)
    return best


def _choose_candidate(source: SourceNotebook, candidates: dict[str, SubmittedNotebook]) -> str:
    """A second copy of the same work, or the untouched release next to it, is not ambiguous."""
    if len(candidates) == 1:
        return next(iter(candidates))
    released = {cell.released.strip() for cell in source.cells} | {""}
    work = {
        name: tuple(
            (cell.source, cell.attachments)
            for cell in notebook.cells
            if cell.source.strip() not in released or has_own_image(cell, source.cells, ())
        )
        for name, notebook in candidates.items()
    }
    if len(set(filter(None, work.values()))) > 1:
        raise UngradableError(
            Problem.SEVERAL_CANDIDATES, files=", ".join(name for name in work if work[name])
        )
    return max(work, key=lambda name: (bool(work[name]), name == source.path.name))


def find_changed_support_files(
    found: FoundFiles, assignment: Assignment, released: frozenset[str]
) -> list[Notice]:
    """A reason for each submitted support file that matches no hash in `released`. Grading uses the course's."""
    return [
        Notice(ReviewReason.CHANGED_SUPPORT_FILE, {"file": name})
        for name, path in found.own_files.items()
        if name in assignment.files
        and hash_content(path.read_bytes())
        not in {*released, hash_content(assignment.files[name].read_bytes())}
    ]
