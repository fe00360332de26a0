"""From the extracted files and the sheets of one download to its uploads."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import tzinfo
from functools import cache

from gabarito.errors import CourseError, Translatable
from gabarito.ingest.enrolment import join_sheet, record_row, register_sheet
from gabarito.ingest.layouts import detect_layout, group_uploads
from gabarito.ingest.signatures import FileInfo, inspect_file
from gabarito.ingest.student_index import StudentIndex
from gabarito.ingest.uploads import Upload
from gabarito.lms.base import ClassList, LmsAdapter, Sheet, SheetRow
from gabarito.models.assignment import Assignment
from gabarito.models.collect_notices import CollectNotice
from gabarito.models.notice import Notice
from gabarito.models.person import Person
from gabarito.models.version import UploadedFile
from gabarito.storage.course import Course
from gabarito.storage.submissions import SubmissionStore


def read_uploads(
    store: SubmissionStore,
    assignment: Assignment,
    files: list[UploadedFile],
    sheets: Sequence[Sheet],
    notices: list[Notice],
) -> tuple[list[Upload], dict[Person, SheetRow]]:
    """Return the uploads, and the rows of the LMS's sheet that have none. Other sheets serve as class lists."""
    inspect = build_inspector(store.course, assignment)
    infos = {file.path: inspect(file) for file in files}
    layout = detect_layout(files, infos, _build_class_list(store, sheets))
    has_ids = any(file.name.is_id_stable for file in layout.named_files.values())
    own_sheet = next((s for s in reversed(sheets) if has_ids and s.adapter is layout.adapter), None)
    for sheet in sheets:
        notices += sheet.notices
        if sheet.adapter and (lms_ids := sheet.adapter.find_excused_ids(sheet, assignment.name)) is not None:
            store.collection.excused_ids[sheet.adapter.get_key_kind(assignment.name)] = lms_ids
        if sheet is not own_sheet:
            rows = register_sheet(StudentIndex(store.course, store.students), sheet, notices)
            for student_id, row in rows.items():
                record_row(
                    store.collection, student_id, replace(row, due_date=None, feedback_directory=""), notices
                )
            if any(row.submitted_at for row in sheet.rows):
                notices.append(Notice(CollectNotice.TIMES_UNUSED, {"file": sheet.table.path.name}))
    uploads = group_uploads(files, infos, layout, assignment, StudentIndex(store.course, store.students))
    if layout.adapter:
        _read_directory_times(layout.adapter, uploads, store.course.settings.timezone, notices)
    return uploads, join_sheet(store, own_sheet, uploads, notices) if own_sheet else {}


def build_inspector(course: Course, assignment: Assignment) -> Callable[[UploadedFile], FileInfo]:
    load_assignments = cache(lambda: [assignment, *course.load_readable_assignments()])
    # A notebook over the grading limit is still read, so that it is stored and reported under its author.
    return lambda file: inspect_file(file, 4 * course.settings.limits.submission_mb, load_assignments)


def require_same_assignment(uploads: Sequence[Upload], assignment_name: str, file_name: str) -> None:
    """One or two students may submit the wrong notebook. If most of three or more do, the download is wrong."""
    names = [upload.version.other_assignment for upload in uploads if upload.assignment_names]
    for name, count in Counter(filter(None, names)).items():
        if len(names) >= 3 and count > len(names) / 2:
            raise CourseError(
                Translatable(
                    "{count} of the {total} notebooks in {file} are of {name}, not of {assignment}; "
                    "collect it into {name}",
                    count=count,
                    total=len(names),
                    file=file_name,
                    name=name,
                    assignment=assignment_name,
                )
            )


def _build_class_list(store: SubmissionStore, sheets: Sequence[Sheet]) -> ClassList:
    people = [sheet.build_person(row, store.assignment_name) for sheet in sheets for row in sheet.rows]
    people += [
        Person(student.name, student.enrolment, keys=student.keys) for student in store.students.values()
    ]
    group_names = {row.group_name for sheet in sheets for row in sheet.rows if row.group_name}
    return ClassList(people, group_names.union(store.collection.groups.names.values()))


def _read_directory_times(
    adapter: LmsAdapter, uploads: list[Upload], timezone: tzinfo, notices: list[Notice]
) -> None:
    if adapter.time_notice is None:
        return
    notices.append(adapter.time_notice)
    with ThreadPoolExecutor() as executor:
        times = executor.map(lambda upload: upload.directory and adapter.read_time(upload.directory), uploads)
        for upload, time in zip(uploads, times, strict=True):
            if time:
                upload.version = replace(upload.version, submission_times=(time.astimezone(timezone),))
