"""Whose each upload is, from the sheets, the roster and the instructor's decisions. Nothing is written."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from gabarito.errors import CourseError, Translatable
from gabarito.ingest.enrolment import add_student, register_rows
from gabarito.ingest.identity import StudentMatcher
from gabarito.ingest.student_index import IGNORE, NEW, StudentIndex
from gabarito.ingest.unmatched import UnmatchedList
from gabarito.ingest.uploads import Upload
from gabarito.lms.base import SheetRow
from gabarito.lms.registry import is_assignment_key
from gabarito.models.collect_notices import UnmatchedReason
from gabarito.models.notice import Notice
from gabarito.models.person import Person
from gabarito.storage.submissions import SubmissionStore


@dataclass
class Ownership:
    uploads: dict[str, list[Upload]] = field(default_factory=lambda: defaultdict(list))
    """By student id."""
    decided: set[Upload] = field(default_factory=set)
    """Those that the instructor assigned since the last run."""
    unmatched: dict[Upload, Notice] = field(default_factory=dict)
    ignored: list[Upload] = field(default_factory=list)
    former_owners: dict[str, str] = field(default_factory=dict)
    """By label: the student who has a version that now belongs to somebody else or to nobody."""
    rows: dict[str, SheetRow] = field(default_factory=dict)
    """By student id: the sheet's rows that have no upload."""


def resolve_ownership(
    store: SubmissionStore,
    uploads: Sequence[Upload],
    absent_rows: dict[Person, SheetRow],
    unmatched_list: UnmatchedList,
    notices: list[Notice],
) -> Ownership:
    """Update `store.students`, and return the owners. `absent_rows` are the sheet's rows without an upload."""
    index, stored_owners = StudentIndex(store.course, store.students), store.collection.index_labels()
    decisions = {upload: unmatched_list.resolve_decision(upload.label, index) for upload in uploads}
    decided_ids = {}
    for upload, decision in decisions.items():
        if decision == NEW:
            decided_ids[upload.person] = index.create_id(upload.person)
        elif decision or upload.owner_id:
            decided_ids[upload.person] = decision or upload.owner_id
        elif upload.label in stored_owners and not upload.person.keys:
            decided_ids[upload.person] = stored_owners[upload.label]
    matcher = StudentMatcher(index, {upload.person: upload.path_parts for upload in uploads})
    matches = matcher.match_people([*{upload.person: None for upload in uploads}, *absent_rows], decided_ids)
    ownership = Ownership(rows=register_rows(index, absent_rows, matches, notices))
    for upload in uploads:
        new_owner = matches.student_ids.get(upload.person)
        if new_owner and stored_owners.get(upload.label, new_owner) != new_owner:
            ownership.former_owners[upload.label] = stored_owners[upload.label]
    for upload, decision in sorted(decisions.items(), key=lambda item: bool(item[0].owner_id)):
        person = upload.person
        if doubt := matches.doubts.get(person):
            ownership.unmatched[upload] = upload.problem if upload.problem and not person.name else doubt
        elif decision == IGNORE:
            ownership.ignored.append(upload)
        else:
            if person not in matches.student_ids:
                matches.student_ids[person] = add_student(index, person, notices)
            student_id = matches.student_ids[person]
            if not decision and _has_other_source(store, student_id, upload, ownership):
                ownership.unmatched[upload] = Notice(
                    UnmatchedReason.ALREADY_SUBMITTED, {"student_id": student_id}
                )
                continue
            ownership.uploads[student_id].append(upload)
            if decision and stored_owners.get(upload.label) != student_id:
                ownership.decided.add(upload)
            if not upload.owner_id:
                index.update_student(
                    student_id, person, person.keys if decision else _list_overriding_kinds(upload)
                )
    _require_one_decision_each(ownership, unmatched_list)
    return ownership


def find_candidate_ids(index: StudentIndex, upload: Upload, reason: Notice) -> tuple[str, ...]:
    """Return the students whom the strongest evidence of the unmatched `upload` names."""
    person = upload.person
    if student_id := reason.parameters.get("student_id"):
        return (str(student_id),)
    student_ids = index.find_in_path(upload.path_parts) or index.find_by_name(person.display_name)
    return tuple(student_ids or index.find_by_number(person.number_key))


def _list_overriding_kinds(upload: Upload) -> list[str]:
    """The download is the authority on this assignment's ids, unless it may be another assignment's download."""
    return [] if upload.version.other_assignment else list(filter(is_assignment_key, upload.person.keys))


def _has_other_source(store: SubmissionStore, student_id: str, upload: Upload, ownership: Ownership) -> bool:
    """Whether `upload` could displace work that came from another source."""
    history, incoming = store.get_history(student_id), upload.version
    if history.has_label(upload.label):
        return False
    for other in ownership.uploads.get(student_id, ()):
        if (other.adapter or upload.owner_id) and (
            not incoming.source or other.version.source != incoming.source
        ):
            return True
    current = history.current
    if current is None or any(label in ownership.former_owners for label in current.labels):
        return False
    if current.other_assignment and not incoming.other_assignment:
        return False
    if incoming.is_group_upload and (current.is_group_upload or current.digest == incoming.digest):
        return False
    if incoming.source and any(version.source == incoming.source for version in history.versions.values()):
        return False
    return bool(current.feedback_directory) or current.digest != incoming.digest


def _require_one_decision_each(ownership: Ownership, unmatched_list: UnmatchedList) -> None:
    for student_id, uploads in ownership.uploads.items():
        if (
            len({upload.version.source or upload.label for upload in uploads if upload in ownership.decided})
            > 1
        ):
            raise CourseError(
                Translatable(
                    "{path} gives {student_id} several files; '{ignore}' all but one",
                    path=unmatched_list.path,
                    student_id=student_id,
                    ignore=IGNORE,
                )
            )
