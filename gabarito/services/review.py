"""`gabarito review`: the grades that are held until a person decides."""

import hashlib
from collections.abc import Sequence

from gabarito.errors import CourseError, Translatable, suggest_name
from gabarito.models.assignment import Assignment
from gabarito.models.grade import GradeStatus, GradeSummary
from gabarito.models.notice import Notice
from gabarito.services.summaries import load_grade_summaries
from gabarito.storage.course import Course
from gabarito.storage.gradebook import open_repository
from gabarito.storage.reviews import compute_submission_digest, save_acceptance


def list_held_grades(course: Course, assignments: Sequence[Assignment]) -> list[GradeSummary]:
    return [
        summary
        for assignment in assignments
        if course.has_submissions(assignment.name)
        for summary in load_grade_summaries(course, assignment).values()
        if summary.status is GradeStatus.NEEDS_REVIEW
    ]


def compute_evidence_digest(course: Course, summary: GradeSummary) -> str:
    """A hash of what an acceptance of `summary` would cover, to tell that a page that shows it is current."""
    files_digest = compute_submission_digest(
        course.submitted / summary.graded_student_id / summary.assignment_name
    )
    return hashlib.sha256(repr((files_digest, summary.review_reasons, summary.score)).encode()).hexdigest()


def accept_grades(course: Course, assignment: Assignment, student_ids: Sequence[str]) -> list[GradeSummary]:
    """Accept the current review reasons of all `student_ids`, or of none. Return their new summaries."""
    with course.lock():
        summaries = load_grade_summaries(course, assignment)
        directories = course.list_submissions(assignment.name)
        for student_id in student_ids:
            if student_id not in summaries or summaries[student_id].graded_student_id not in directories:
                hint = suggest_name(student_id, directories)
                raise CourseError(
                    Translatable(
                        "{assignment} has no submission from {student_id!r}. {hint}",
                        assignment=assignment.name,
                        student_id=student_id,
                        hint=hint,
                    )
                )
            summary = summaries[student_id]
            if not (summary.review_reasons or summary.accepted_reasons):
                raise CourseError(
                    Translatable(
                        "nothing to accept for {student_id!r} in {assignment}: the status is '{status}'",
                        student_id=student_id,
                        assignment=assignment.name,
                        status=summary.status,
                    )
                )
        # A group has one acceptance, which keeps what was accepted for any of its members.
        reasons: dict[str, list[Notice]] = {summaries[key].graded_student_id: [] for key in student_ids}
        for summary in summaries.values():
            if summary.graded_student_id in reasons:
                reasons[summary.graded_student_id] += summary.accepted_reasons
                if summary.student_id in student_ids:
                    reasons[summary.graded_student_id] += summary.review_reasons
        with open_repository(course, assignment) as repository, repository.database.begin_transaction():
            for student_id, accepted_reasons in reasons.items():
                save_acceptance(repository, student_id, directories[student_id], accepted_reasons)
    return list(load_grade_summaries(course, assignment, student_ids).values())
