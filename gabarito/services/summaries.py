"""Loading what each student's grade depends on, for `scoring.grades.compute_grade`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from gabarito.models.assignment import Assignment
from gabarito.models.collect_notices import CollectReviewReason
from gabarito.models.evidence import SubmissionEvidence
from gabarito.models.grade import GradeRecord, GradeSummary, StoredResult
from gabarito.models.group import GroupReviewReason
from gabarito.models.notice import Notice, Repair, ReviewReason
from gabarito.scoring.grades import GradeInputs, compute_grade
from gabarito.services.deadlines import Deadlines, load_deadlines
from gabarito.services.notices import describe_orphan
from gabarito.storage.acceptances import load_accepted_cells
from gabarito.storage.course import Course
from gabarito.storage.database import has_gradebook
from gabarito.storage.fingerprint import compute_fingerprint
from gabarito.storage.gradebook import GradebookRepository, StudentIds, open_repository
from gabarito.storage.orphans import OrphanedAssignment, load_orphans
from gabarito.storage.reviews import Acceptance, load_acceptances


@dataclass(frozen=True)
class _Snapshot:
    """The gradebook's rows at one instant. Each mapping is by student id."""

    deadlines: Deadlines
    results: Mapping[str, StoredResult] = field(default_factory=dict)
    grades: Mapping[str, Mapping[str, GradeRecord]] = field(default_factory=dict)
    comments: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    acceptances: Mapping[str, Acceptance] = field(default_factory=dict)
    orphans: Collection[OrphanedAssignment] = ()
    accepted_cells: Collection[str] = ()


def load_grade_summaries(
    course: Course, assignment: Assignment, student_ids: StudentIds = None
) -> dict[str, GradeSummary]:
    """By student id, sorted: `student_ids`, or everybody in the roster, in `submitted/` or in the gradebook."""
    if has_gradebook(course):
        with (
            open_repository(course, assignment) as repository,
            repository.database.begin_transaction(read_only=True),
        ):
            snapshot = _load_snapshot(course, repository, student_ids)
    else:
        snapshot = _Snapshot(load_deadlines(course, assignment, None))
    known_ids = snapshot.deadlines.student_ids
    return {
        student_id: compute_grade(assignment, _build_inputs(course, assignment, snapshot, student_id))
        for student_id in sorted(
            known_ids if student_ids is None else set(student_ids).intersection(known_ids)
        )
    }


def _is_result_current(course: Course, assignment: Assignment, stored: StoredResult, directory: Path) -> bool:
    """Whether `stored` is for the files in `directory` and the current source."""
    if stored.result.has_internal_error:
        return True
    return stored.fingerprint == compute_fingerprint(directory, assignment, course.settings.limits)


def _load_snapshot(course: Course, repository: GradebookRepository, student_ids: StudentIds) -> _Snapshot:
    assignment = repository.assignment
    deadlines = load_deadlines(course, assignment, repository)
    if not repository.layout.is_synchronized:
        return _Snapshot(deadlines)
    if student_ids is not None:
        student_ids = sorted({deadlines.get_submitter_id(key) or key for key in student_ids})
    return _Snapshot(
        deadlines,
        repository.load_results(student_ids),
        repository.load_grades(student_ids),
        repository.load_comments(student_ids),
        load_acceptances(repository, student_ids),
        [
            orphan
            for orphan in load_orphans(repository.database, course.names)
            if orphan.matches_assignment(assignment)
        ],
        load_accepted_cells(course, assignment),
    )


def _build_inputs(
    course: Course, assignment: Assignment, snapshot: _Snapshot, student_id: str
) -> GradeInputs:
    """A group shares its submitter's result and marks. Each member has their own due date and adjustment."""
    submitter_id, evidence = snapshot.deadlines.get_submitter_id(student_id), snapshot.deadlines.evidence
    graded_id, own_evidence = submitter_id or student_id, evidence.get(student_id, SubmissionEvidence())
    directory = course.submitted / graded_id / assignment.name
    lateness, reasons = snapshot.deadlines.evaluate_lateness(student_id)
    inputs = GradeInputs(student_id, directory.is_dir(), lateness, submitter_id=submitter_id)
    if not inputs.is_submitted:
        claims = tuple(filter(_is_submission_claim, own_evidence.review_reasons))
        return replace(inputs, review_reasons=claims)
    stored = snapshot.results.get(graded_id)
    if not (stored and _is_result_current(course, assignment, stored, directory)):
        return inputs
    if stored.result.problem:  # Accepting it gives 0 points.
        reasons.append(stored.result.problem)
    reasons += [r for r in stored.result.review_reasons if not _is_accepted_cell(r, snapshot.accepted_cells)]
    graded_evidence = evidence.get(graded_id, SubmissionEvidence())
    reasons += graded_evidence.review_reasons
    reasons += [
        Notice(CollectReviewReason.PARTIAL_VERSION, repair.parameters)
        for repair in stored.result.repairs
        if repair.code is Repair.MISSING_NOTEBOOK and graded_evidence.version_count > 1
    ]
    reasons += [reason for reason in own_evidence.review_reasons if reason not in reasons]
    reasons += [
        describe_orphan(o, assignment.name) for o in snapshot.orphans if graded_id in o.marked_student_ids
    ]
    acceptance = snapshot.acceptances.get(graded_id)
    return replace(
        inputs,
        result=stored.result,
        records=snapshot.grades.get(graded_id, {}),
        comments=snapshot.comments.get(graded_id, {}),
        review_reasons=tuple(reasons),
        accepted_reasons=acceptance.select_accepted(reasons, directory) if acceptance else (),
        adjustment=own_evidence.adjustment,
    )


def _is_submission_claim(reason: Notice) -> bool:
    """Whether `reason` says that a student who has no submission may have submitted."""
    return isinstance(reason.code, GroupReviewReason) or reason.code is CollectReviewReason.NOT_DOWNLOADED


def _is_accepted_cell(reason: Notice, accepted_cells: Collection[str]) -> bool:
    return reason.code is ReviewReason.STALE_TEST and reason.parameters["cell"] in accepted_cells
