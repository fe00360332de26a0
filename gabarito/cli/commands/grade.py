"""`gabarito grade`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from gabarito.cli.arguments import (
    add_assignments_argument,
    add_student_option,
    load_current_course,
    parse_positive_integer,
)
from gabarito.cli.console import format_count, print_list
from gabarito.errors import CourseError

if TYPE_CHECKING:
    from gabarito.models.grading_run import GradeReport
    from gabarito.storage.course import Course

SUMMARY = "grade what is new or changed in submitted/"


def add_arguments(parser: ArgumentParser) -> None:
    add_assignments_argument(parser)
    add_student_option(parser)
    parser.add_argument("--force", action="store_true", help="grade unchanged submissions too")
    parser.add_argument("--every-cell", action="store_true", help="regrade, and run display-only cells too")
    parser.add_argument(
        "--workers", type=parse_positive_integer, metavar="N", help="default: one for each core"
    )
    parser.add_argument("--trust-submissions", action="store_true", help="run students' code unconfined")


def run_command(options: Namespace) -> bool:
    from gabarito.models.grading_run import GradeOptions
    from gabarito.services.grade import grade_submissions

    course = load_current_course()
    force = options.force or options.every_cell
    settings = GradeOptions(
        options.student, force, options.every_cell, options.trust_submissions, options.workers
    )
    assignments = course.get_assignments(options.assignments)
    try:
        report = grade_submissions(course, assignments, settings)
    except CourseError:
        # A renamed assignment explains why it has no submissions.
        _print_warnings(course, options.assignments)
        raise
    _print_report(course, options.assignments, report)
    return report.is_complete


def _print_warnings(course: "Course", assignment_names: list[str]) -> None:
    from gabarito.cli.notices import print_warnings

    print_warnings(course, assignment_names)


def _print_report(course: "Course", assignment_names: list[str], report: "GradeReport") -> None:
    from gabarito.reporting.failures import format_faults
    from gabarito.reporting.messages import format_notice

    _print_warnings(course, assignment_names)
    changes = (
        f"{name} {old or '(not recorded)'} to {new}" for name, (old, new) in report.version_changes.items()
    )
    print_list("The grader's versions changed, so earlier results were graded again:", changes)
    print(f"Graded {format_count(report.graded_count, 'submission')}; {report.unchanged_count} unchanged.")
    if report.unmarked_count:
        print(
            f"Written answers await marks in {format_count(report.unmarked_count, 'submission')}. Run: gabarito mark"
        )
    results = {
        f"{student_id}, {name}": result
        for (name, student_id), result in sorted(report.notable_results.items())
    }
    repairs = (
        f"{key}: {'; '.join(map(format_notice, r.repairs))}" for key, r in results.items() if r.repairs
    )
    print_list("Graded after repairs:", repairs, 5, "; see `gabarito report`")
    faults = (f"{key}: {text}" for key, result in results.items() if (text := format_faults(result)))
    print_list("Graded, with a function stopped:", faults, 10, "; see `gabarito report`")
    doubts = (
        f"{key}: {format_notice(r.review_reasons[0])}" for key, r in results.items() if r.review_reasons
    )
    print_list("The grader had doubts (see `gabarito review`):", doubts, 10)
    problems = [f"{name} was not graded: {reason}" for name, reason in report.refusals.items()]
    problems += [
        f"{key}: {format_notice(result.problem)}" for key, result in results.items() if result.problem
    ]
    print_list("Needs your attention, no grade:", problems)
