"""The time of each command and web page by class size, and of each notebook in a new kernel.

python benchmarks/commands.py [--students 1 30 1000] [--assignment 02]
"""

import argparse
import io
import json
import random
import shlex
import shutil
import tempfile
import time
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import nbclient
import nbformat
from classroom import COURSE, ROOT, create_course, run_command
from pages import measure_pages

from gabarito.demo.moodle import build_moodle_download
from gabarito.demo.students import DemoStudent
from gabarito.models.assignment import Assignment
from gabarito.storage.course import Course
from gabarito.utils.files import build_zip, write_file


def list_class_commands(name: str) -> list[str]:
    return [
        f"gabarito collect {name} download.zip --sheet worksheet.csv",
        "gabarito grade",
        "gabarito grade  # unchanged",
        "gabarito review",
        f"gabarito unmatched {name}",
        f"gabarito versions {name}",
        f"gabarito groups {name}",
        f"gabarito similarity {name}",
        "gabarito feedback",
        "gabarito export --sheet worksheet.csv",
        "gabarito export --final",
        "nbgrader export",
        "gabarito report",
        "gabarito backup term.zip",
        "gabarito restore term.zip ../restored",
        "gabarito init ../next --from . --start 2027-08-02",
    ]


def make_answers_distinct(content: bytes, assignment: Assignment, number: int) -> bytes:
    """Give the notebook `content` texts that no other student has, so that no cache helps."""
    notebook, generator = json.loads(content), random.Random(number)
    words = " ".join(cell.source for cell in assignment.cells if not cell.is_code).split()
    for cell, source in zip(notebook["cells"], assignment.cells, strict=True):
        if source.role == "answer":
            cell["source"] += f"\n# {number}" if source.is_code else " ".join(generator.sample(words, 100))
    return json.dumps(notebook).encode()


def measure_class(directory: Path, name: str, student_count: int) -> dict[str, float]:
    """Seconds by command, then by page. Three students in four have some wrong answers."""
    course = Course(directory)
    assignment = course.get_assignment(name)
    students = [
        DemoStudent(f"Fictícia Número {n}", f"demo-{n}", wrong_fraction=n % 4 / 6)
        for n in range(student_count)
    ]
    content, worksheet = build_moodle_download(course, assignment, students, datetime(2027, 3, 1))
    archive = zipfile.ZipFile(io.BytesIO(content))
    entries = [
        (path, make_answers_distinct(archive.read(path), assignment, n))
        for n, path in enumerate(archive.namelist())
    ]
    write_file(directory / "download.zip", build_zip(entries))
    write_file(directory / "worksheet.csv", worksheet)
    seconds = {
        f"`{command}`": run_command(directory, *shlex.split(command, comments=True)).seconds
        for command in list_class_commands(name)
    }
    return seconds | dict(measure_pages(directory, name))


def measure_notebook(scratch: Path, assignment: Assignment) -> Iterator[float]:
    """Yield the seconds that the release takes from its zip, blank and then solved."""
    directory = scratch / assignment.name
    zipfile.ZipFile(ROOT / "release" / f"{assignment.name}.zip").extractall(directory)
    for answers in ({}, {cell.id: cell.source for cell in assignment.get_cells("answer")}):
        notebook = nbformat.read(directory / assignment.notebooks[0].path.name, 4)
        for cell in notebook.cells:
            cell.source = answers.get(cell.id, cell.source)
        start = time.perf_counter()
        nbclient.NotebookClient(notebook, resources={"metadata": {"path": directory}}).execute()
        yield time.perf_counter() - start


def print_row(label: str, *cells: float | str) -> None:
    texts = [f"{cell:.2f}" if isinstance(cell, float) else cell for cell in cells]
    print("|", " | ".join([label, *texts]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[1, 30, 1000])
    parser.add_argument("--assignment", default="02")
    options = parser.parse_args()
    name = COURSE.get_assignment(options.assignment).name
    with tempfile.TemporaryDirectory() as scratch:
        empty = create_course(Path(scratch, "empty"), [name])
        columns = [
            measure_class(shutil.copytree(empty, Path(scratch, str(count), "course")), name, count)
            for count in options.students
        ]
        print_row("Seconds, by students", *map(str, options.students))
        for label in columns[0]:
            print_row(label, *(column[label] for column in columns))
        print_row("Seconds", "")
        for arguments in ["--help", "init new", f"release {name}", f"check {name}"]:
            print_row(f"`gabarito {arguments}`", run_command(empty, "gabarito", *arguments.split()).seconds)
        print_row("Seconds", "Blank", "Solved")
        for assignment in COURSE.get_assignments():
            print_row(assignment.name, *measure_notebook(Path(scratch), assignment))


if __name__ == "__main__":
    main()
