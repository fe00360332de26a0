"""`gabarito check`: the solution, a blank and every sample answer, through the real test cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gabarito.errors import CourseError, suggest_name
from gabarito.grading.jobs import SampleJob
from gabarito.grading.pool import GraderPool
from gabarito.models.assignment import Assignment
from gabarito.models.notice import Notice
from gabarito.models.result import GradingResult
from gabarito.models.source import SourceProblem
from gabarito.notebooks.analysis import parse_cell
from gabarito.notebooks.samples import SampleAnswer, read_samples
from gabarito.notebooks.solutions import get_reference_answers
from gabarito.reporting.failures import format_failure
from gabarito.services.source_updates import update_source
from gabarito.services.verification import Verification, start_source_engine, verify_source
from gabarito.storage.acceptances import get_cells_by_label, save_accepted_cells
from gabarito.storage.course import Course
from gabarito.utils.progress import track_progress


@dataclass(frozen=True)
class CheckResult:
    assignment: Assignment
    verification: Verification
    samples: dict[SampleAnswer, bool]
    """Whether each sample scored as labelled."""


def check_assignments(course: Course, assignments: Sequence[Assignment]) -> Iterator[CheckResult]:
    """Update the generated parts of each source first, so that what is checked is what `release` would write."""
    with course.lock(), start_source_engine(course) as engine:
        for original in assignments:
            assignment, notes = update_source(course, original)
            samples = read_samples(course, assignment)
            with verify_source(course, engine, assignment) as source:
                assignment, verification = source.assignment, source.verification
                sample_problems = (
                    {} if verification.problems else _check_samples(assignment, source.pool, samples)
                )
            verification.notes += notes
            verification.problems += filter(None, sample_problems.values())
            if not assignment.graded:
                verification.problems.append(Notice(SourceProblem.NO_POINTS))
            yield CheckResult(
                assignment, verification, {s: not problem for s, problem in sample_problems.items()}
            )


def accept_cells(course: Course, assignment: Assignment, labels: Sequence[str]) -> None:
    """Accept the problems of these cells or support files, until they change."""
    known_labels = [*get_cells_by_label(assignment), *assignment.files]
    for label in labels:
        if label not in known_labels:
            raise CourseError(
                f"--accept: {assignment.name} has no cell {label!r}. {suggest_name(label, known_labels)}"
            )
    with course.lock():
        save_accepted_cells(course, assignment, labels)


def _check_samples(
    assignment: Assignment, pool: GraderPool, samples: list[SampleAnswer]
) -> dict[SampleAnswer, Notice | None]:
    reference = get_reference_answers(assignment)
    jobs = [
        (sample, SampleJob(reference | {sample.subject: sample.code}, sample.subject)) for sample in samples
    ]
    results = dict(track_progress(pool.grade(jobs), assignment.name, len(jobs)))
    return {sample: _find_sample_problem(sample, results[sample]) for sample in samples}


def _find_sample_problem(sample: SampleAnswer, result: GradingResult) -> Notice | None:
    failures = {key: format_failure(test) for key, test in result.tests.items() if not test.passed}
    parameters = {"subject": sample.subject, "label": sample.label}
    if not result.tests:
        return Notice(SourceProblem.SAMPLE_NOT_TESTED, parameters)
    if not parse_cell(sample.code).body:
        return Notice(SourceProblem.SAMPLE_NOT_PYTHON, parameters)
    if sample.right and failures:
        return Notice(SourceProblem.RIGHT_SAMPLE_FAILS, parameters | {"tests": ", ".join(failures)})
    if not sample.right and not failures:
        return Notice(SourceProblem.WRONG_SAMPLE_PASSES, parameters)
    for diagnosis in sample.diagnoses:
        if not any(diagnosis in text for text in failures.values()):
            return Notice(SourceProblem.MISSING_DIAGNOSIS, parameters | {"diagnosis": diagnosis})
    return None
