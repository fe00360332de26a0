"""`gabarito review`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from shlex import quote
from typing import TYPE_CHECKING

from gabarito.cli.arguments import add_assignments_argument, get_single_assignment, load_current_course
from gabarito.cli.console import format_count, print_list
from gabarito.scoring.rounding import format_points
from gabarito.utils.progress import show_status

if TYPE_CHECKING:
    from gabarito.models.grade import GradeSummary

SUMMARY = "list the grades that are held for review, or accept one"


def add_arguments(parser: ArgumentParser) -> None:
    add_assignments_argument(parser)
    parser.add_argument(
        "--accept", action="append", default=[], metavar="STUDENT", help="accept this grade; can be repeated"
    )


def run_command(options: Namespace) -> bool:
    from gabarito.cli.notices import load_checked_course
    from gabarito.reporting.messages import format_advice, format_notice
    from gabarito.services.review import accept_grades, list_held_grades

    if options.accept:
        course = load_current_course()
        for summary in accept_grades(course, get_single_assignment(course, options), options.accept):
            print(f"Accepted {_format_grade(summary)}, {summary.status}.")
        return True
    course = load_checked_course(options.assignments)
    with show_status("Reading the gradebook"):
        held_grades = list_held_grades(course, course.get_assignments(options.assignments))
    print(
        f"Needs review: {format_count(len(held_grades), 'grade')}."
        if held_grades
        else "No grade needs review."
    )
    for summary in held_grades:
        lines = []
        for reason in summary.review_reasons:
            lines.append(f"Evidence: {format_notice(reason)}")
            if advice := format_advice(reason):
                lines.append(f"Fix:      {advice}")
        if summary.result:  # Without a submission there is nothing to accept.
            command = f"gabarito review {quote(summary.assignment_name)} --accept {quote(summary.student_id)}"
            lines.append(f"Accept:   {command}")
        print_list(f"\n{_format_grade(summary)}, provisional", lines)
    return True


def _format_grade(summary: GradeSummary) -> str:
    points = f"{format_points(summary.score)} of {format_points(summary.maximum)}"
    return f"{summary.student_id}, {summary.assignment_name}: {points}"
