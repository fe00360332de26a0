"""`submitted/.unmatched/`: copies of the uploads that have no student, and the CSV that assigns them."""

import os
import shutil
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from gabarito.errors import CourseError, Translatable, suggest_name
from gabarito.ingest.student_index import IGNORE, NEW, StudentIndex
from gabarito.ingest.uploads import Upload
from gabarito.lms.tables import read_table
from gabarito.models.person import make_slug, normalize_number
from gabarito.models.version import Version
from gabarito.storage.course import Course
from gabarito.storage.digests import compute_digest
from gabarito.storage.submissions import SubmissionStore
from gabarito.storage.upload_files import copy_files, list_stored_files
from gabarito.utils.files import write_file
from gabarito.utils.tables import escape_formula, to_csv

COLUMNS = ("file", "student", "reason", "copy")


@dataclass
class UnmatchedRow:
    """A row of the CSV, with its fields in the order of `COLUMNS`."""

    label: str
    decision: str
    """A student id, an enrolment number, `NEW`, `IGNORE`, or empty. It stays, so that it can be corrected."""
    reason: str
    copy_path: str


class UnmatchedList:
    def __init__(self, course: Course, assignment_name: str) -> None:
        self.course = course
        self.directory = course.submitted / ".unmatched" / assignment_name
        self.path = self.directory.parent / f"{assignment_name}.csv"
        self.rows: dict[str, UnmatchedRow] = {}
        if self.path.exists():
            titles = {title: [title] for title in COLUMNS}
            for row in read_table(
                self.path, titles, Translatable("file and student"), course.settings.zip_mb
            ).rows:
                self.rows[row["file"]] = UnmatchedRow(*(row[title] for title in COLUMNS))
        self._saved_values = list(map(astuple, self.rows.values()))

    def resolve_decision(self, label: str, index: StudentIndex) -> str:
        """Return a student id, `NEW`, `IGNORE`, or an empty string if the instructor has not decided."""
        decision = self.rows[label].decision if label in self.rows else ""
        if decision in index.known:
            return decision
        if decision.lower() in ("", NEW, IGNORE):
            return decision.lower()
        if len(student_ids := index.find_by_number(normalize_number(decision))) == 1:
            return student_ids[0]
        raise CourseError(
            Translatable(
                "{path}: no student {decision!r}. {hint}",
                path=self._format_path(self.path),
                decision=decision,
                hint=suggest_name(decision, index.known),
            )
        )

    def get_copy_directory(self, label: str) -> Path:
        return self.directory / f"{make_slug(get_upload_name(label))}-{label[-9:-1]}"

    def store_upload(self, upload: Upload, reason: str = "") -> None:
        """Copy `upload`. With a `reason`, list it as undecided."""
        directory = self.get_copy_directory(upload.label)
        if not directory.exists():
            partial_directory = self.directory / ".partial"
            shutil.rmtree(partial_directory, ignore_errors=True)
            copy_files(upload.files, partial_directory)
            partial_directory.rename(directory)
        if reason:
            self.rows[upload.label] = UnmatchedRow(upload.label, "", reason, "")
        self.rows[upload.label].copy_path = self._format_path(directory)

    def discard_copy(self, label: str, student_id: str) -> None:
        """Delete the copy of an upload that the store now has."""
        if row := self.rows.get(label):
            shutil.rmtree(self.get_copy_directory(label), ignore_errors=True)
            if row.decision:
                row.decision, row.copy_path = student_id, ""
            else:
                del self.rows[label]

    def save_rows(self) -> None:
        values = list(map(astuple, self.rows.values()))
        if values != self._saved_values:
            write_file(self.path, to_csv([COLUMNS, *([*map(escape_formula, row)] for row in values)]))
            self._saved_values = values

    def _format_path(self, path: Path) -> str:
        return os.path.relpath(path, self.course.root)


def get_upload_name(label: str) -> str:
    return label.rpartition(" [")[0]


def load_decided_uploads(
    store: SubmissionStore, unmatched_list: UnmatchedList, read_content: Callable[[Upload], None]
) -> list[Upload]:
    """Rebuild, from their stored files, the uploads whose decision has not been applied."""
    owners, uploads = store.collection.index_labels(), []
    for label, row in unmatched_list.rows.items():
        owner_id = owners.get(label)
        if not row.decision or row.decision == owner_id or (row.decision.lower() == IGNORE and not owner_id):
            continue
        directory, stored = unmatched_list.get_copy_directory(label), None
        if owner_id:
            stored = next(
                v for v in store.collection.histories[owner_id].versions.values() if label in v.labels
            )
            directory = store.get_version_directory(owner_id, stored.number)
        if not (files := list_stored_files(directory)):
            continue
        if record := store.collection.unmatched.get(label):
            upload = Upload(
                get_upload_name(label), record.version, record.person, files, due_date=record.due_date
            )
        else:  # Format 1 of the roster has no record of an unmatched upload.
            version = replace(stored or Version(compute_digest(files)), labels=(label,))
            upload = Upload(get_upload_name(label), version, files=files)
            read_content(upload)
        uploads.append(upload)
    return uploads
