"""What nbgrader's converters do in a connected course. Each function takes the converter and its stock `start`."""

import fnmatch
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gabarito.errors import CourseError
from gabarito.models.assignment import Assignment
from gabarito.release.private_data import remove_private_data
from gabarito.release.requirements import REQUIREMENTS_FILE, generate_requirements
from gabarito.sandbox.forks import bind_to_parent
from gabarito.services.source_updates import update_source
from gabarito.storage.course import Course
from gabarito.storage.release_history import record_release
from gabarito.utils.files import write_file

# Formgrader puts the log, which can quote a file name, in its page.
_ESCAPED_BRACKETS = str.maketrans("<>", "‹›")


def run_autograde(converter: Any, stock_start: Callable[[Any], None]) -> None:
    if not converter.config.Execute.get("enabled", True):
        raise CourseError("--no-execute is not supported: outputs that a student saved never decide a grade")
    _run_command(converter, "grade", ["--force"] if converter.force else [])


def run_generate_feedback(converter: Any, stock_start: Callable[[Any], None]) -> None:
    _run_command(converter, "feedback", [])


def run_generate_assignment(converter: Any, stock_start: Callable[[Any], None]) -> None:
    """Run the stock converter, with the same source updates, removals and additions as `gabarito release`."""
    course = Course(Path(converter.coursedir.root))
    names = fnmatch.filter(course.names, converter.coursedir.assignment_id)
    assignments = [update_source(course, course.get_assignment(name))[0] for name in names]
    for assignment in assignments:
        record_release(course, assignment)
    converter.config.ClearMarkScheme.check_attachment_leakage = False  # `remove_private_data` removes it
    converter.preprocessors = [*converter.preprocessors, remove_private_data]
    stock_start(converter)
    for assignment in assignments:
        directory = converter.coursedir.format_path(
            converter.coursedir.release_directory, ".", assignment.name
        )
        _update_support_files(assignment, Path(directory))
        record_release(course, assignment)


def _update_support_files(assignment: Assignment, directory: Path) -> None:
    """Remove the copied files that are not support files, such as a solution's image, and add the requirements."""
    for path in [path for path in directory.rglob("*") if path.is_file() and path.suffix != ".ipynb"]:
        name = path.relative_to(directory).as_posix()
        if name not in assignment.files and (assignment.directory / name).exists():
            path.unlink()
    if REQUIREMENTS_FILE not in assignment.files:
        write_file(directory / REQUIREMENTS_FILE, generate_requirements(assignment))


def _run_command(converter: Any, command: str, options: Sequence[str]) -> None:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "gabarito", command, *_build_arguments(converter.coursedir), *options],
        cwd=converter.coursedir.root,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=partial(bind_to_parent, os.getpid()),
    ) as process:
        for line in filter(str.strip, process.stdout or ()):
            converter.log.info("%s", line.strip("\n").translate(_ESCAPED_BRACKETS))
    if process.returncode:
        raise CourseError(f"`gabarito {command}` did not finish every submission; see the log")


def _build_arguments(coursedir: Any) -> list[str]:
    """Translate the selection in nbgrader's `CourseDirectory` into assignment names and `--student` options."""
    course = Course(Path(coursedir.root))
    default_url = f"sqlite:///{Path(coursedir.root, 'gradebook.db')}"
    db_urls = (course.db_url, course.config.CourseDirectory.get("db_url"), default_url)
    steps = ("source", "submitted", "autograded", "feedback")
    is_moved = any(
        course.root / getattr(coursedir, f"{step}_directory") != getattr(course, step) for step in steps
    )
    if is_moved or coursedir.db_url not in db_urls:
        raise CourseError(
            "set directories and the gradebook in course_config.py, not on nbgrader's command line"
        )
    names = fnmatch.filter(course.names, coursedir.assignment_id) or [
        course.get_assignment(coursedir.assignment_id).name
    ]
    for assignment in course.get_assignments(names):
        if not all(
            fnmatch.fnmatch(notebook.name, coursedir.notebook_id) for notebook in assignment.notebooks
        ):
            raise CourseError(
                f"--notebook {coursedir.notebook_id!r} does not select every notebook of {assignment.name}, "
                "and a submission is graded whole: omit --notebook"
            )
    if coursedir.student_id == "*" and not coursedir.student_id_exclude:
        return names
    student_ids = {student_id for name in names for student_id in course.list_submissions(name)}
    selected = set(fnmatch.filter(student_ids, coursedir.student_id)) - set(
        coursedir.student_id_exclude.split(",")
    )
    if not selected:
        raise CourseError(f"no submission from {coursedir.student_id!r}")
    return [*names, *(f"--student={student_id}" for student_id in sorted(selected))]
