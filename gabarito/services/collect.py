"""`gabarito collect`: read and check everything, decide whose each upload is, and only then write."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from gabarito.errors import CourseError, Translatable, report_full_disk
from gabarito.ingest.archives import DownloadExtractor
from gabarito.ingest.download import build_inspector, read_uploads, require_same_assignment
from gabarito.ingest.group_uploads import assign_group_uploads, record_coauthors
from gabarito.ingest.ownership import Ownership, find_candidate_ids, resolve_ownership
from gabarito.ingest.staging import add_uploads
from gabarito.ingest.student_index import StudentIndex
from gabarito.ingest.unmatched import UnmatchedList, load_decided_uploads
from gabarito.ingest.uploads import Upload, read_upload_content
from gabarito.lms.base import SheetRow
from gabarito.lms.sheets import read_sheet
from gabarito.models.assignment import Assignment
from gabarito.models.collect_notices import CollectNotice
from gabarito.models.group import GroupConflict
from gabarito.models.notice import Notice
from gabarito.models.person import Person
from gabarito.models.submission import TIMESTAMP
from gabarito.models.version import UnmatchedRecord
from gabarito.reporting.messages import format_notice
from gabarito.storage.course import Course
from gabarito.storage.submissions import SubmissionStore, open_store
from gabarito.utils.progress import show_status

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class UnmatchedUpload:
    label: str
    name: str
    reason: Notice
    directory: Path
    """Where its files are kept."""


@dataclass(frozen=True)
class CollectResult:
    """The first five fields are student ids."""

    new: list[str]
    updated: list[str]
    unchanged: list[str]
    unknown_time: list[str]
    late: list[str]
    """Those without a time whom the LMS marks as late. They are not in `unknown_time`."""
    unmatched: list[UnmatchedUpload]
    unmatched_path: Path
    """The CSV in which the instructor can assign `unmatched`."""
    notices: list[Notice]
    group_count: int
    conflicts: list[GroupConflict]


def collect_submissions(
    course: Course, assignment: Assignment, path: Path, roster: Path | None = None, sheet: Path | None = None
) -> CollectResult:
    path = path.resolve()
    if course.submitted.is_relative_to(path) or path.is_relative_to(course.submitted):
        raise CourseError(
            Translatable(
                "{path} overlaps {directory}/; give the download's own archive or directory",
                path=path,
                directory=course.submitted.name,
            )
        )
    sheet_paths = list(dict.fromkeys(file.resolve() for file in (roster, sheet) if file))
    sheets = [read_sheet(file, course.settings) for file in sheet_paths]
    with (
        report_full_disk(course.submitted),
        open_store(course, assignment.name) as store,
        TemporaryDirectory(prefix="gabarito-") as temporary_directory,
    ):
        extractor = DownloadExtractor(Path(temporary_directory), course.settings.zip_mb)
        with show_status("Reading the download"), report_full_disk(Path(gettempdir())):
            files = [file for file in extractor.extract_download(path) if file.path not in sheet_paths]
            notices = [Notice(CollectNotice.SYMLINK_SKIPPED, {"path": link}) for link in extractor.symlinks]
            uploads, absent_rows = read_uploads(store, assignment, files, sheets, notices)
        logger.debug("%s has %d files in %d uploads", path, len(files), len(uploads))
        if not uploads:
            raise CourseError(Translatable("{file} has no submissions", file=path.name))
        require_same_assignment(uploads, assignment.name, path.name)
        return store_uploads(
            store, assignment, UnmatchedList(course, assignment.name), uploads, absent_rows, notices
        )


def store_uploads(
    store: SubmissionStore,
    assignment: Assignment,
    unmatched_list: UnmatchedList,
    uploads: list[Upload],
    absent_rows: dict[Person, SheetRow],
    notices: list[Notice],
) -> CollectResult:
    """Store `uploads` and those that the instructor has assigned in `unmatched_list`."""
    inspect, labels = build_inspector(store.course, assignment), {upload.label for upload in uploads}

    def read_content(upload: Upload) -> None:
        read_upload_content(upload, {file.path: inspect(file) for file in upload.files}, assignment.name)

    uploads = uploads + [
        u for u in load_decided_uploads(store, unmatched_list, read_content) if u.label not in labels
    ]
    assign_group_uploads(store, uploads)
    ownership = resolve_ownership(store, uploads, absent_rows, unmatched_list, notices)
    record_coauthors(store, ownership.uploads, notices)
    staged = add_uploads(store, ownership, notices)
    unmatched = _record_unmatched(store, ownership, unmatched_list)
    store.commit_changes()
    for student_id, own_uploads in ownership.uploads.items():
        for upload in own_uploads:
            unmatched_list.discard_copy(upload.label, student_id)
    unmatched_list.save_rows()
    groups = store.collection.groups
    submitter_ids = sorted(ownership.uploads.keys() - groups.submitter_ids.keys())
    unknown_time = [key for key in submitter_ids if not (store.get_directory(key) / TIMESTAMP).exists()]
    late = [key for key in unknown_time if (current := store.get_history(key).current) and current.is_late]
    return CollectResult(
        staged.new,
        staged.updated,
        staged.unchanged,
        [key for key in unknown_time if key not in late],
        late,
        unmatched,
        unmatched_list.path,
        notices,
        len(set(groups.submitter_ids.values())),
        groups.conflicts,
    )


def _record_unmatched(
    store: SubmissionStore, ownership: Ownership, unmatched_list: UnmatchedList
) -> list[UnmatchedUpload]:
    """Copy the uploads that have no owner, and clear the candidates of those that are now decided."""
    records, index, unmatched = store.collection.unmatched, StudentIndex(store.course, store.students), []
    for upload, reason in ownership.unmatched.items():
        unmatched_list.store_upload(upload, format_notice(reason))
        candidate_ids = find_candidate_ids(index, upload, reason)
        records[upload.label] = UnmatchedRecord(
            upload.person, upload.version, reason, upload.due_date, candidate_ids
        )
        directory = unmatched_list.get_copy_directory(upload.label)
        unmatched.append(UnmatchedUpload(upload.label, upload.name, reason, directory))
    for upload in ownership.ignored:
        unmatched_list.store_upload(upload)
    decided_labels = {label for label, row in unmatched_list.rows.items() if row.decision}
    for label in records.keys() & (decided_labels | store.collection.index_labels().keys()):
        records[label] = replace(records[label], candidate_ids=())
    return unmatched
