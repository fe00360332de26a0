"""Adding the people of a sheet to the roster, and joining a sheet's rows to uploads."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from gabarito.errors import CourseError, Translatable
from gabarito.ingest.identity import Matches, StudentMatcher
from gabarito.ingest.student_index import StudentIndex
from gabarito.ingest.uploads import Upload, mark_group_upload
from gabarito.lms.base import Sheet, SheetRow
from gabarito.models.collect_notices import CollectNotice
from gabarito.models.notice import Notice
from gabarito.models.person import Person, normalize_name
from gabarito.models.version import Collection
from gabarito.storage.submissions import SubmissionStore


def register_sheet(index: StudentIndex, sheet: Sheet, notices: list[Notice]) -> dict[str, SheetRow]:
    """Use `sheet` as a class list. Return its rows by student id."""
    rows = {sheet.build_person(row, None): row for row in sheet.rows if row.person.display_name}
    return register_rows(index, rows, StudentMatcher(index).match_people(list(rows)), notices)


def register_rows(
    index: StudentIndex, rows: dict[Person, SheetRow], matches: Matches, notices: list[Notice]
) -> dict[str, SheetRow]:
    """Add or update the student of each row that is not in doubt. Return those rows by student id."""
    enrolled_rows = {}
    for person, row in rows.items():
        if doubt := matches.doubts.get(person):
            notices += [Notice(CollectNotice.ROW_SKIPPED, {"name": person.display_name}), doubt]
        else:
            student_id = matches.student_ids.get(person) or add_student(index, person, notices)
            index.update_student(student_id, person)
            enrolled_rows[student_id] = row
    return enrolled_rows


def add_student(index: StudentIndex, person: Person, notices: list[Notice]) -> str:
    student_id = index.create_id(person)
    if namesake_ids := index.find_by_name(person.display_name):
        parameters = {"student_id": student_id, "namesake_id": namesake_ids[0]}
        notices.append(Notice(CollectNotice.NAMESAKE_ADDED, parameters))
    elif index.has_class_list:
        notices.append(
            Notice(CollectNotice.STUDENT_ADDED, {"name": person.display_name, "student_id": student_id})
        )
    return student_id


def join_sheet(
    store: SubmissionStore, sheet: Sheet, uploads: Sequence[Upload], notices: list[Notice]
) -> dict[Person, SheetRow]:
    """Give each upload the person and the evidence of its row. Return the rows that have no upload."""
    file_name, rows = sheet.table.path.name, {row.lms_id: row for row in sheet.rows}
    group_rows, joined_ids, unlisted = _select_group_rows(store, sheet), set(), []
    for upload in uploads:
        if not upload.lms_id:
            continue
        row, group_key = rows.get(upload.lms_id), normalize_name(upload.group_hint)
        # The id in the name of a group's upload can be the group's own, and equal an unrelated row's.
        if group_key in group_rows:
            row = group_rows[group_key]
            mark_group_upload(upload)
        if row:
            _apply_row(upload, sheet.build_person(row, store.assignment_name), row)
            joined_ids.add(row.lms_id)
        else:
            unlisted.append(Notice(CollectNotice.NOT_IN_SHEET, {"upload": upload.name, "file": file_name}))
    if not joined_ids:
        raise CourseError(
            Translatable(
                "{file} shares no id with the download: it is of another assignment or class", file=file_name
            )
        )
    notices += unlisted
    absent_rows = [row for row in sheet.rows if row.lms_id not in joined_ids and row.person.display_name]
    return {sheet.build_person(row, store.assignment_name): row for row in absent_rows}


def record_row(collection: Collection, student_id: str, row: SheetRow, notices: list[Notice]) -> None:
    record_due_date(collection, student_id, row.due_date, notices)
    record_group_name(collection, student_id, row.group_name)
    if row.feedback_directory:
        collection.feedback_directories[student_id] = row.feedback_directory


def record_due_date(
    collection: Collection, student_id: str, due_date: datetime | None, notices: list[Notice]
) -> None:
    """Keep the latest date, so that an older sheet never cancels an extension."""
    stored = collection.due_dates.get(student_id)
    if due_date and stored and due_date < stored:
        parameters = {"student_id": student_id, "due_date": f"{stored:%Y-%m-%d %H:%M}"}
        notices.append(Notice(CollectNotice.DUE_DATE_KEPT, parameters))
    elif due_date:
        collection.due_dates[student_id] = due_date


def record_group_name(collection: Collection, student_id: str, group_name: str | None) -> None:
    if group_name:
        collection.groups.names[student_id] = group_name
    elif group_name is not None:
        collection.groups.names.pop(student_id, None)


def _select_group_rows(store: SubmissionStore, sheet: Sheet) -> dict[str, SheetRow]:
    """Return one member's row by normalized group name: the one who already has the group's upload, if any."""
    kind = sheet.adapter.get_key_kind(store.assignment_name) if sheet.adapter else ""
    submitter_keys = {
        store.students[student_id].keys.get(kind)
        for student_id, history in store.collection.histories.items()
        if student_id in store.students and history.current and history.current.is_group_upload
    }
    rows = sorted(sheet.rows, key=lambda row: (row.lms_id in submitter_keys, -row.row.line_number))
    return {normalize_name(row.group_name): row for row in rows if row.group_name and row.lms_id}


def _apply_row(upload: Upload, listed_person: Person, row: SheetRow) -> None:
    upload.person = replace(
        listed_person,
        name=listed_person.name or ("" if upload.version.is_group_upload else upload.person.name),
        typed_name=upload.person.typed_name or listed_person.typed_name,
        typed_number=upload.person.typed_number,
    )
    if row.submitted_at:
        upload.version = replace(upload.version, submission_times=(row.submitted_at,))
    upload.version = replace(upload.version, is_draft=row.is_draft)
    upload.due_date, upload.group_name = row.due_date, row.group_name
