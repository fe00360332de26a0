"""`gabarito unmatched`: list the uploads that have no student, and assign one without its download."""

from gabarito.errors import CourseError, Translatable, report_full_disk, suggest_name
from gabarito.ingest.unmatched import UnmatchedList, get_upload_name
from gabarito.models.assignment import Assignment
from gabarito.models.collect_notices import UnmatchedReason
from gabarito.models.notice import Notice
from gabarito.services.collect import CollectResult, UnmatchedUpload, store_uploads
from gabarito.storage.course import Course
from gabarito.storage.roster import load_collection
from gabarito.storage.submissions import open_store


def list_unmatched(course: Course, assignment: Assignment) -> list[UnmatchedUpload]:
    """Return the uploads about which the instructor has not decided."""
    unmatched_list, uploads = UnmatchedList(course, assignment.name), []
    records = load_collection(course, assignment.name).unmatched if unmatched_list.rows else {}
    for label, row in unmatched_list.rows.items():
        directory = unmatched_list.get_copy_directory(label)
        if not row.decision and directory.is_dir():
            record = records.get(label)
            reason = record.reason if record else Notice(UnmatchedReason.RECORDED, {"text": row.reason})
            uploads.append(UnmatchedUpload(label, get_upload_name(label), reason, directory))
    return uploads


def assign_unmatched(course: Course, assignment: Assignment, label: str, decision: str) -> CollectResult:
    """Apply or correct `decision`: a student id, an enrolment number, `new` or `ignore`.

    `label` is an upload's label, or its name if no other listed upload has that name.
    """
    with report_full_disk(course.submitted), open_store(course, assignment.name) as store:
        unmatched_list = UnmatchedList(course, assignment.name)
        labels = [known for known in unmatched_list.rows if label in (known, get_upload_name(known))]
        if not labels:
            hint = suggest_name(label, unmatched_list.rows)
            raise CourseError(
                Translatable(
                    "{assignment} has no unmatched file {label!r}. {hint}",
                    assignment=assignment.name,
                    label=label,
                    hint=hint,
                )
            )
        if len(labels) > 1:
            raise CourseError(
                Translatable(
                    "{label!r} names several unmatched files; give one of: {labels}",
                    label=label,
                    labels=", ".join(labels),
                )
            )
        if not decision.strip():
            raise CourseError(
                Translatable(
                    "the student for {label!r} is blank; give a student id, 'new' or 'ignore'", label=label
                )
            )
        unmatched_list.rows[labels[0]].decision = decision.strip()
        return store_uploads(store, assignment, unmatched_list, [], {}, [])
