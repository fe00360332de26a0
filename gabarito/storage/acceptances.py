"""The problems that the instructor accepted, in `source/.accepted.json`, format 1.

Each acceptance stores the value that it was given for, so it lapses when that value changes.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Literal

from gabarito.models.assignment import Assignment, Cell
from gabarito.storage.course import Course
from gabarito.storage.manifests import read_sections, write_sections
from gabarito.storage.release_history import hash_content

ACCEPTANCES_FILE = ".accepted.json"

Section = Literal["cells", "extensions"]


def get_cells_by_label(assignment: Assignment) -> dict[str, Cell]:
    """Return the cells by the name that `check` prints: `Cell.key`, or `cell-<number>` for a cell with no id."""
    cells = {}
    for notebook in assignment.notebooks:
        prefix = f"{notebook.name}/" if len(assignment.notebooks) > 1 else ""
        for number, cell in enumerate(notebook.cells, 1):
            cells[cell.key or f"{prefix}cell-{number}"] = cell
    return cells


def load_accepted_cells(course: Course, assignment: Assignment) -> frozenset[str]:
    """Return the labels (see `get_cells_by_label`) of the accepted cells and support files that have not changed."""
    accepted = read_sections(course.source / ACCEPTANCES_FILE).get("cells", {}).get(assignment.name)
    if not accepted:
        return frozenset()
    return frozenset(
        label for label, _ in accepted.items() & _hash_cells(course, assignment, accepted).items()
    )


def save_accepted_cells(course: Course, assignment: Assignment, labels: Collection[str]) -> None:
    hashes = _hash_cells(course, assignment, labels)
    _update_section(course, "cells", assignment.name, {label: hashes[label] for label in labels})


def is_extension_accepted(
    course: Course, assignment_name: str, student_id: str, earlier_name: str, date: datetime
) -> bool:
    """Whether `assignment_name` may be released while `student_id` has until `date` for `earlier_name`."""
    accepted = read_sections(course.source / ACCEPTANCES_FILE).get("extensions", {}).get(assignment_name, {})
    return accepted.get(f"{student_id}/{earlier_name}") == str(date)


def save_accepted_extension(
    course: Course, assignment_name: str, student_id: str, earlier_name: str, date: datetime
) -> None:
    _update_section(course, "extensions", assignment_name, {f"{student_id}/{earlier_name}": str(date)})


def clear_accepted_extensions(course: Course) -> None:
    sections = read_sections(course.source / ACCEPTANCES_FILE)
    if sections.pop("extensions", None):
        write_sections(course.source / ACCEPTANCES_FILE, sections)


def _hash_cells(course: Course, assignment: Assignment, labels: Collection[str]) -> dict[str, str]:
    # The course's own instance is hashed, because `assignment` may have its AUTOTEST lines expanded.
    unexpanded = course.get_assignment(assignment.name)
    hashes = {
        name: hash_content(path.read_bytes()) for name, path in unexpanded.files.items() if name in labels
    }
    cells = get_cells_by_label(unexpanded)
    return hashes | {label: hash_content(f"{cell.points}\n{cell.source}") for label, cell in cells.items()}


def _update_section(
    course: Course, section: Section, assignment_name: str, values: Mapping[str, str]
) -> None:
    sections = read_sections(course.source / ACCEPTANCES_FILE)
    sections.setdefault(section, {}).setdefault(assignment_name, {}).update(values)
    write_sections(course.source / ACCEPTANCES_FILE, sections)
