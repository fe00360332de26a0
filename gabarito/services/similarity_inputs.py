"""Reading each submission's own text, answer by answer, for the similarity index."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from gabarito.grading.rebuild.discovery import find_notebooks
from gabarito.grading.rebuild.matching import match_cells
from gabarito.models.assignment import Assignment, Cell, SourceNotebook
from gabarito.models.similarity import AnswerText
from gabarito.models.submission import SubmittedCell
from gabarito.notebooks.analysis import analyze_names
from gabarito.notebooks.submitted import UngradableError
from gabarito.storage.course import Course
from gabarito.storage.gradebook import load_stored_results
from gabarito.storage.release_history import hash_content, load_released_hashes
from gabarito.utils.progress import track_progress


def load_answer_texts(course: Course, assignment: Assignment) -> dict[str, dict[str, AnswerText]]:
    """Return the answers by student id and cell key. A submission that cannot be read is omitted."""
    released_hashes = load_released_hashes(course, assignment)
    results = load_stored_results(course, assignment)
    limit_mb = course.settings.limits.submission_mb
    submissions: dict[str, dict[str, AnswerText]] = {}
    for student_id, directory in track_progress(
        course.list_submissions(assignment.name).items(), assignment.name
    ):
        tests = results[student_id].result.tests.values() if student_id in results else ()
        wrong_keys = {test.subject for test in tests if not test.passed}
        with suppress(UngradableError):
            submissions[student_id] = {
                cell.key: AnswerText(text, cell.is_code, cell.key in wrong_keys)
                for source, notebook in find_notebooks(directory, assignment, [], limit_mb).notebooks.items()
                for cell, text in _group_cells(source, notebook.cells, released_hashes)
            }
    return submissions


def list_provided_texts(assignment: Assignment) -> list[AnswerText]:
    """Return what every student received: the released cells and the Python support files."""
    texts = [AnswerText(cell.released, cell.is_code) for cell in assignment.cells]
    paths = [path for name, path in assignment.files.items() if name.endswith(".py")]
    return texts + [AnswerText(path.read_text("utf-8", errors="replace")) for path in paths]


def _group_cells(
    source: SourceNotebook, submitted: Sequence[SubmittedCell], released_hashes: Collection[str]
) -> Iterator[tuple[Cell, str]]:
    """Yield each answer cell with its text, joined with that of the extra cells that belong to it."""
    texts: dict[Cell, list[str]] = defaultdict(list)
    extra_cells, position = [], 0
    for cell, index in zip(submitted, match_cells(source, submitted), strict=True):
        position = position if index is None else index
        if index is not None and source.cells[index].role != "answer":
            continue
        if hash_content(cell.source) in released_hashes:
            continue
        if index is None:
            extra_cells.append((cell, position))
        else:
            texts[source.cells[index]].append(cell.source)
    for cell, position in reversed(extra_cells):  # a helper is usually above its caller
        if owner := _find_owner(source, cell, position, texts):
            texts[owner].append(cell.source)
    return ((cell, "\n\n".join(texts[cell])) for cell in source.cells if cell in texts)


def _find_owner(
    source: SourceNotebook, extra: SubmittedCell, position: int, texts: dict[Cell, list[str]]
) -> Cell | None:
    """Code belongs to the answer that it redefines or that uses it. Anything else belongs to the nearest answer."""
    is_code = extra.type == "code"
    answers = [cell for cell in source.get_cells("answer") if cell.is_code == is_code]
    if is_code:
        names = analyze_names(extra.source)
        for cell in answers:
            used_names = {name for text in texts.get(cell, ()) for name in analyze_names(text).reads}
            if names.defines & analyze_names(cell.source).defines or names.binds & used_names:
                return cell
    return min(answers, key=lambda cell: abs(source.cells.index(cell) - position), default=None)
