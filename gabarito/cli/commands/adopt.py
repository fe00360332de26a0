"""`gabarito adopt`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from gabarito.cli.console import format_count, print_list, print_table

if TYPE_CHECKING:
    from gabarito.models.assignment import Assignment
    from gabarito.services.verification import Verification

SUMMARY = "connect an existing nbgrader course, and report how its tests will run"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "directory", nargs="?", type=Path, default=Path(), metavar="DIR", help="default: this one"
    )


def run_command(options: Namespace) -> bool:
    from gabarito.cli.verification import print_verification
    from gabarito.reporting.messages import format_notice
    from gabarito.services.adopt import connect_course
    from gabarito.services.adoption_report import inspect_assignments

    course, changes = connect_course(options.directory)
    print_list("Changed:", map(format_notice, changes))
    print(
        "Notebooks, submissions, scores and marks are as they were." if changes else "Already adopted.",
        flush=True,
    )
    for report in inspect_assignments(course):
        if not report.assignment:
            print(f"\n{report.name}: cannot be graded: {report.error}")
            continue
        print(f"\n{report.name}: {format_count(len(report.assignment.get_cells('test')), 'test cell')}")
        print_table(_describe_tests(report.assignment, report.verification), text_column_count=2)
        print_verification(report.name, report.verification)
    if submission_count := sum(len(course.list_submissions(name)) for name in course.names):
        print(
            f"\nNext: gabarito grade. It keeps the marks of the {format_count(submission_count, 'submission')}."
        )
    return True


def _describe_tests(assignment: Assignment, verification: Verification) -> list[list[str]]:
    from gabarito.models.notice import Finding

    worker_keys = {
        note.parameters["cell"] for note in verification.notes if note.code is Finding.RUNS_IN_WORKER
    }
    return [
        [cell.key, "in the student's process" if cell.key in worker_keys else "apart from the student's code"]
        for cell in assignment.get_cells("test")
    ]
