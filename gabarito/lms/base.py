"""The interface of an LMS adapter, and the data that crosses it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.lms.tables import Row, Table
from gabarito.models.grade import GradeSummary
from gabarito.models.notice import Notice
from gabarito.models.person import Person
from gabarito.models.version import PathParts, VersionHistory


@dataclass(frozen=True)
class UploadName:
    """What an LMS encoded in one component of a path."""

    lms_id: str
    display_name: str
    file_name: str = ""
    """The student's own file name, if the component includes it."""
    upload_id: str | None = None
    """`None` if the LMS has no upload ids; empty if this upload has none."""
    is_name_hidden: bool = False
    is_id_stable: bool = True
    """Whether `lms_id` can identify the student in a sheet."""
    is_late: bool = False
    feedback_directory: str = ""


@dataclass(frozen=True)
class ParsedPath:
    """A path that has a component in the format of an LMS."""

    name: UploadName
    remaining_parts: PathParts
    signature: tuple[str, str] | None = None
    """`NOME` and `MATRICULA`, if the file is a notebook."""


@dataclass(frozen=True)
class ClassList:
    """All that the roster and the sheets say about the class."""

    people: Collection[Person]
    group_names: Collection[str]


@dataclass(frozen=True)
class SheetRow:
    row: Row
    person: Person
    lms_id: str = ""
    submitted_at: datetime | None = None
    due_date: datetime | None = None
    is_draft: bool = False
    group_name: str | None = None
    """`None` if the sheet has no group column; empty if the student has no group."""
    feedback_directory: str = ""


@dataclass(eq=False)
class Sheet:
    table: Table
    adapter: "LmsAdapter | None"
    """`None` for a plain roster."""
    rows: list[SheetRow]
    notices: list[Notice]

    def build_person(self, row: SheetRow, assignment_name: str | None) -> Person:
        """Return a copy of the row's person. With `assignment_name`, its keys include the row's LMS id."""
        keys = dict(row.person.keys)
        if self.adapter and row.lms_id and (assignment_name or not self.adapter.has_ids_per_assignment):
            keys[self.adapter.get_key_kind(assignment_name or "")] = row.lms_id
        return replace(row.person, keys=keys)


@dataclass(frozen=True)
class GradeRow:
    """A row of a sheet, matched to a student whose grade is final."""

    sheet_row: SheetRow
    summary: GradeSummary
    history: VersionHistory
    """The student's own uploads."""
    submitter_history: VersionHistory
    """The uploads of the member whose submission is graded. Outside a group, it is `history`."""


@dataclass
class FilledSheet:
    text: str = ""
    written_count: int = 0
    skipped: list[tuple[GradeSummary, Notice]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


class LmsAdapter(ABC):
    """All that is particular to one LMS: its download, its sheet, and the upload of grades."""

    name: str
    column_titles: Mapping[str, str]
    """By field name, the normalized titles of the LMS's own columns, separated by spaces."""
    has_ids_per_assignment = False
    """Whether a student has a different id, and so a different sheet, in each assignment."""
    time_notice: Notice | None = None
    """For an adapter that implements `read_time`: what those times rest on."""

    def get_key_kind(self, assignment_name: str) -> str:
        """Return the kind under which the roster stores this LMS's id of a student."""
        return f"{self.name} {assignment_name}" if self.has_ids_per_assignment else self.name

    def format_source(self, lms_id: str) -> str:
        """Return the `Version.source` of uploads from `lms_id`."""
        return f"{self.name} {lms_id}"

    def parse_paths(self, paths: Sequence[PathParts], class_list: ClassList) -> dict[PathParts, ParsedPath]:
        """Return those of `paths` that have this LMS's format. By default, the outermost matching component counts."""
        parsed = {}
        for parts in paths:
            for depth, component in enumerate(parts, 1):
                if name := self.parse_upload_name(component):
                    parsed[parts] = ParsedPath(name, parts[depth:])
                    break
        return parsed

    def parse_upload_name(self, component: str) -> UploadName | None:
        """Parse a file or directory name; return `None` if it does not have this LMS's format."""
        return None

    def find_excused_ids(self, sheet: Sheet, assignment_name: str) -> list[str] | None:
        """Return the LMS ids that `sheet` excuses from the assignment; `None` if it has no such information."""
        return None

    def split_group_prefix(self, display_name: str) -> list[tuple[str, str]]:
        """Return each way to read `display_name` as a group's name followed by a member's name."""
        return []

    def read_time(self, directory: Path) -> datetime | None:
        """Return the submission time that an upload's own `directory` records."""
        return None

    def is_own_download(self, files: Sequence[ParsedPath], people: Collection[Person]) -> bool:
        """Whether the LMS named `files`, and not students who happened to use its format."""
        return True

    @abstractmethod
    def is_own_table(self, table: Table) -> bool: ...

    @abstractmethod
    def read_rows(self, table: Table, timezone: tzinfo, notices: list[Notice]) -> list[SheetRow]:
        """Return the rows that stand for students, and append to `notices` what was not usable."""

    def select_assignments(
        self, sheet: Sheet, requested: Sequence[str], sources: Mapping[str, Collection[str]]
    ) -> list[str]:
        """Return those of `requested` that `sheet` takes. `sources` has the collected sources by assignment."""
        return list(requested)

    def fill_sheet(
        self, sheet: Sheet, grades: Mapping[str, Sequence[GradeRow]], column_title: str | None
    ) -> FilledSheet:
        """Return the file to upload. `grades` is by assignment name."""
        raise CourseError(
            Translatable(
                "{lms} cannot import grades from {file}; omit --sheet",
                lms=self.name,
                file=sheet.table.path.name,
            )
        )
