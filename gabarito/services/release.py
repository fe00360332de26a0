"""`gabarito release`: each assignment's student version and its zip, and whether they are current."""

import logging
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gabarito.errors import CourseError, suggest_name
from gabarito.models.assignment import Assignment
from gabarito.models.notice import Notice
from gabarito.models.source import SourceProblem
from gabarito.release.leaks import find_leaks
from gabarito.release.schedule import find_schedule_problems
from gabarito.release.student_version import StudentVersion, generate_student_version
from gabarito.services.autotests import expand_tests
from gabarito.services.deadlines import load_extensions
from gabarito.services.source_updates import plan_source_updates, update_source
from gabarito.services.verification import (
    Verification,
    split_accepted_problems,
    start_source_engine,
    verify_source,
)
from gabarito.storage.acceptances import save_accepted_extension
from gabarito.storage.course import Course
from gabarito.storage.release_history import HISTORY_FILE, record_release
from gabarito.storage.schema import sync_cells
from gabarito.storage.source_cells import save_source_cells
from gabarito.utils.files import GENERATED_NAMES, build_zip, read_directory, synchronize_directory, write_file

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReleaseResult:
    assignment: Assignment
    verification: Verification
    """With any of its `problems`, nothing was written."""
    schedule_problems: list[Notice]
    """With any, the release must not be posted on its date."""


def release_assignments(course: Course, assignments: Sequence[Assignment]) -> Iterator[ReleaseResult]:
    with course.lock(), start_source_engine(course) as engine:
        for original in assignments:
            assignment, notes = update_source(course, original)
            with verify_source(course, engine, assignment) as source:
                assignment, verification = source.assignment, source.verification
            verification.notes += notes
            if not verification.problems:
                write_release(course, assignment, source.version)
            yield ReleaseResult(
                assignment, verification, _check_schedule(course, assignment, source.carried_names)
            )


def write_release(course: Course, assignment: Assignment, version: StudentVersion) -> None:
    """Write `version` without checking it, and list its cells in the gradebook."""
    logger.debug("writing the release of %s", assignment.name)
    sync_cells(course, assignment)
    save_source_cells(course, assignment, version.source_cells)
    record_release(course, assignment)
    synchronize_directory(course.release / assignment.name, version.files)
    archive_path = get_archive_path(course, assignment)
    if _read_archive(archive_path) != version.archive_files:
        write_file(archive_path, build_zip(sorted(version.archive_files.items())))
    record_release(course, assignment)


def check_release(course: Course, assignment: Assignment) -> ReleaseResult:
    """Find what is stale, leaks or is scheduled too early, without changing `source/` or `release/`."""
    updates = plan_source_updates(course, assignment)
    assignment = expand_tests(course, assignment)
    version = generate_student_version(course, assignment)
    archive_path = get_archive_path(course, assignment)
    released, archived = read_directory(course.release / assignment.name), _read_archive(archive_path)
    stale_names = [
        *updates.files,
        *(n for n in sorted(version.files | released) if version.files.get(n) != released.get(n)),
    ]
    if archived != version.archive_files:
        stale_names.append(archive_path.name)
    problems, file_sets = [], [version.archive_files]
    if stale_names:
        problems.append(Notice(SourceProblem.STALE_FILES, {"files": ", ".join(dict.fromkeys(stale_names))}))
        file_sets += [released, archived]
    reports = [find_leaks(assignment, files, course.load_readable_assignments()) for files in file_sets]
    verification = split_accepted_problems(
        course, assignment, [*problems, *(leak for r in reports for leak in r.leaks)]
    )
    verification.notes += updates.notes
    carried_names = {name for report in reports for name in report.carried_names}
    return ReleaseResult(assignment, verification, _check_schedule(course, assignment, carried_names))


def accept_extensions(course: Course, assignment: Assignment, student_ids: Sequence[str]) -> None:
    """Allow `assignment` to be released while these students' present extensions on earlier assignments last."""
    earlier = [other for other in course.load_readable_assignments() if other.name < assignment.name]
    extensions = {other.name: load_extensions(course, other) for other in earlier}
    known_ids = set(course.settings.extensions).union(*extensions.values())
    for student_id in student_ids:
        if student_id not in known_ids:
            raise CourseError(
                f"--accept: {student_id!r} has no extension. {suggest_name(student_id, known_ids)}"
            )
    with course.lock():
        for earlier_name, dates in extensions.items():
            for student_id in dates.keys() & student_ids:
                save_accepted_extension(course, assignment.name, student_id, earlier_name, dates[student_id])


def list_unknown_release_files(course: Course) -> list[str]:
    """Return the names in `release/` that come from no assignment."""
    known_names = {HISTORY_FILE, *course.names, *(f"{name}.zip" for name in course.names), *GENERATED_NAMES}
    return sorted(path.name for path in course.release.glob("*") if path.name not in known_names)


def get_archive_path(course: Course, assignment: Assignment) -> Path:
    return course.release / f"{assignment.name}.zip"


def _check_schedule(course: Course, assignment: Assignment, carried_names: set[str]) -> list[Notice]:
    extensions = {name: load_extensions(course, course.get_assignment(name)) for name in carried_names}
    return list(find_schedule_problems(course, assignment.name, extensions))


def _read_archive(path: Path) -> dict[str, bytes]:
    """A missing or damaged archive is empty, and therefore stale."""
    try:
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        return {}
