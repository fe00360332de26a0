"""What the roster says about each student's submission, including why it may not be the one to grade."""

from collections import defaultdict
from collections.abc import Iterator

from gabarito.models.collect_notices import CollectReviewReason
from gabarito.models.evidence import SubmissionEvidence
from gabarito.models.notice import Notice, ReviewReason
from gabarito.models.version import Collection, VersionHistory
from gabarito.storage.course import Course
from gabarito.storage.roster import load_collection, read_roster
from gabarito.storage.version_selection import find_competing_version


def load_submission_evidence(course: Course, assignment_name: str) -> dict[str, SubmissionEvidence]:
    """Return the evidence by student id. A student about whom nothing was collected is absent."""
    collection = load_collection(course, assignment_name)
    groups, histories = collection.groups, collection.histories
    reasons: dict[str, list[Notice]] = defaultdict(list)
    for student_id, reason in _list_review_reasons(collection):
        reasons[student_id].append(reason)
    submitter_ids = {key: key for key in groups.submitter_ids.values()} | groups.submitter_ids
    late_ids = {key for key, history in histories.items() if history.current and history.current.is_late}
    return {
        key: SubmissionEvidence(
            tuple(reasons[key]),
            collection.due_dates.get(key),
            submitter_ids.get(key, ""),
            groups.adjustments.get(key),
            len(histories[key].versions) if key in histories else 0,
            key in late_ids,
        )
        for key in {*histories, *reasons, *collection.due_dates, *submitter_ids, *groups.adjustments}
    }


def load_lms_excused_ids(course: Course, assignment_name: str) -> set[str]:
    """Return the ids of the students whom the last collected sheet excuses from the assignment."""
    students = read_roster(course)
    return {
        student_id
        for kind, lms_ids in load_collection(course, assignment_name).excused_ids.items()
        for student_id, student in students.items()
        if student.keys.get(kind) in lms_ids
    }


def _list_review_reasons(collection: Collection) -> Iterator[tuple[str, Notice]]:
    """Yield student ids and reasons. A reason of a group's submitter holds every member."""
    submitter_ids = collection.groups.submitter_ids
    for student_id, history in collection.histories.items():
        if history.current and history.current.is_draft:
            yield student_id, Notice(ReviewReason.DRAFT)
        if competing := find_competing_version(history):
            yield student_id, competing
    for conflict in collection.groups.conflicts:
        yield from ((student_id, conflict.reason) for student_id in conflict.held_ids)
    for label, record in collection.unmatched.items():
        for student_id in {submitter_ids.get(key, key) for key in record.candidate_ids}:
            yield student_id, Notice(CollectReviewReason.UNMATCHED_UPLOAD, {"label": label})
    yield from _list_undownloaded_submissions(collection)


def _list_undownloaded_submissions(collection: Collection) -> Iterator[tuple[str, Notice]]:
    """Every member's row has the time of a group's submission, so any member's version accounts for it."""
    groups = collection.groups
    member_ids = defaultdict(list)
    for student_id, group_name in groups.names.items():
        member_ids[group_name].append(student_id)
    for student_id, time in collection.reported_times.items():
        partner_ids = member_ids[groups.names.get(student_id, "")]
        if not any(
            version.submitted_at and version.submitted_at >= time
            for key in (student_id, groups.submitter_ids.get(student_id, student_id), *partner_ids)
            for version in collection.histories.get(key, VersionHistory()).versions.values()
        ):
            yield student_id, Notice(CollectReviewReason.NOT_DOWNLOADED, {"time": f"{time:%Y-%m-%d %H:%M}"})
