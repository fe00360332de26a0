"""`submitted/.roster.json`: who the students are, and what was collected from each."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.models.person import Student
from gabarito.models.version import Collection
from gabarito.storage import roster_schema
from gabarito.storage.course import Course
from gabarito.storage.roster_migration import migrate_format_1
from gabarito.storage.roster_schema import FORMAT, JsonObject
from gabarito.utils.files import write_file


def read_roster(course: Course) -> dict[str, Student]:
    """Return the roster by student id. It omits students who only have a directory in `submitted/`."""
    with _open_document(course) as document:
        return {key: roster_schema.decode_student(data) for key, data in document["students"].items()}


def list_student_ids(course: Course) -> set[str]:
    """Return the ids in the roster and the directory names in `submitted/`."""
    return {*read_roster(course), *(directory.name for directory in course.submitted.glob("[!.]*/"))}


def load_collection(course: Course, assignment_name: str) -> Collection:
    with _open_document(course) as document:
        data = document["assignments"].get(assignment_name)
        return roster_schema.decode_collection(data) if data else Collection()


def save_collection(
    course: Course, assignment_name: str, collection: Collection, students: Mapping[str, Student]
) -> None:
    """Replace the students and one assignment's collection. The caller holds the course's lock."""
    with _open_document(course) as document:
        document["students"] = {key: roster_schema.encode_student(value) for key, value in students.items()}
        document["assignments"][assignment_name] = roster_schema.encode_collection(collection)
    _write_document(course, document)


def rename_collection(course: Course, old_name: str, new_name: str) -> None:
    """Move an assignment's collection, if it has one. The caller holds the course's lock."""
    with _open_document(course) as document:
        if old_name not in document["assignments"]:
            return
        document["assignments"][new_name] = document["assignments"].pop(old_name)
        # An LMS id that is per assignment has the assignment's name in its kind.
        for student in document["students"].values():
            for kind in [kind for kind in student["keys"] if kind.partition(" ")[2] == old_name]:
                student["keys"][kind.removesuffix(old_name) + new_name] = student["keys"].pop(kind)
    _write_document(course, document)


def load_feedback_directories(course: Course, assignment_name: str) -> dict[str, str]:
    """Return, by student id, the directory name that the LMS expects in a zip of feedback files.

    The members of a group have the same name if the LMS gave the group one directory.
    """
    collection = load_collection(course, assignment_name)
    directories: dict[str, str] = {}
    for student_id, history in collection.histories.items():
        for version in [history.current, *history.versions.values()]:
            if version and version.feedback_directory:
                directories.setdefault(student_id, version.feedback_directory)
    for student_id, submitter_id in collection.groups.submitter_ids.items():
        version = collection.histories[submitter_id].current
        if version and version.is_group_upload and version.feedback_directory:
            directories[student_id] = version.feedback_directory
        elif student_id in collection.feedback_directories:
            directories.setdefault(student_id, collection.feedback_directories[student_id])
    return directories


def _write_document(course: Course, document: JsonObject) -> None:
    path, text = _get_path(course), json.dumps(document, sort_keys=True)
    if not path.exists() or path.read_text("utf-8") != text:
        write_file(path, text)


def _get_path(course: Course) -> Path:
    return course.submitted / ".roster.json"


@contextmanager
def _open_document(course: Course) -> Iterator[JsonObject]:
    """Yield the document in the current format, and report a decoding error as a damaged file."""
    path = _get_path(course)
    if not path.exists():
        yield {"format": FORMAT, "students": {}, "assignments": {}}
        return
    try:
        document = json.loads(path.read_bytes())
        if document["format"] == 1:
            document = migrate_format_1(document, course.submitted)
        if document["format"] != FORMAT:
            raise CourseError(
                Translatable(
                    "{path} has format {version}, above {format}; upgrade gabarito",
                    path=path,
                    version=document["format"],
                    format=FORMAT,
                )
            )
        yield document
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise CourseError(
            Translatable("{path} is damaged ({error!r}); restore it from a backup", path=path, error=error)
        ) from None
