"""`gabarito collect`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING

from gabarito.cli.arguments import load_current_course
from gabarito.cli.console import format_count, format_names, format_path, print_list

if TYPE_CHECKING:
    from gabarito.services.collect import CollectResult

SUMMARY = "bring an LMS download or a directory into submitted/"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("assignment", metavar="ASSIGNMENT")
    parser.add_argument(
        "path", type=Path, metavar="PATH", help="a zip, tar, 7z or rar, a directory or a notebook"
    )
    parser.add_argument("--roster", type=Path, metavar="FILE", help="the class list, as CSV, xlsx or ods")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="Moodle's worksheet or Canvas's gradebook")


def run_command(options: Namespace) -> bool:
    from gabarito.services.collect import collect_submissions

    course = load_current_course()
    assignment = course.get_assignment(options.assignment)
    print_result(
        assignment.name, collect_submissions(course, assignment, options.path, options.roster, options.sheet)
    )
    return True


def print_result(assignment_name: str, result: CollectResult) -> None:
    from gabarito.reporting.messages import format_notice, format_with_advice

    print(
        f"{assignment_name}: {len(result.new)} new, {len(result.updated)} updated, {len(result.unchanged)} unchanged."
    )
    print_list("Notes:", map(format_with_advice, result.notices))
    if result.group_count or result.conflicts:
        counts = f"{format_count(result.group_count, 'group')} and {format_count(len(result.conflicts), 'conflict')}"
        print(f"{counts}. See: gabarito groups {quote(assignment_name)}")
    if result.unknown_time:
        students = format_count(len(result.unknown_time), "student")
        print(f"No submission time for {students}, so no late penalty. Moodle's --sheet has times.")
    if result.late:
        print(
            f"Late in the LMS, with no time: {format_names(result.late)}. After grading, see: gabarito review"
        )
    print_list(
        "Not matched to a student:", (f"{u.name}: {format_notice(u.reason)}" for u in result.unmatched)
    )
    if result.unmatched:
        print(f"To settle one, run: gabarito unmatched {quote(assignment_name)} --assign FILE STUDENT")
        print(f"Or fill in the `student` column of {format_path(result.unmatched_path)}, and collect again.")
