"""`gabarito check`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from itertools import groupby
from typing import TYPE_CHECKING

from gabarito.cli.arguments import add_assignments_argument, get_single_assignment, load_current_course
from gabarito.cli.console import print_table
from gabarito.utils.progress import show_status

if TYPE_CHECKING:
    from gabarito.services.check import CheckResult

SUMMARY = "test the tests with the solution, a blank and the sample answers"


def add_arguments(parser: ArgumentParser) -> None:
    add_assignments_argument(parser)
    parser.add_argument(
        "--accept",
        action="append",
        default=[],
        metavar="CELL",
        help="accept this cell's problem until the cell changes; can be repeated",
    )


def run_command(options: Namespace) -> bool:
    with show_status("Loading nbgrader"):
        from gabarito.cli.verification import print_verification
        from gabarito.services.check import accept_cells, check_assignments

    course, is_ready = load_current_course(), True
    if options.accept:
        accept_cells(course, get_single_assignment(course, options), options.accept)
    for result in check_assignments(course, course.get_assignments(options.assignments)):
        print(f"{result.assignment.name}: {_format_status(result)}", flush=True)
        if result.samples:
            print_table(_count_samples(result))
        print_verification(result.assignment.name, result.verification)
        is_ready &= not result.verification.problems
    return is_ready


def _format_status(result: CheckResult) -> str:
    if result.verification.problems:
        return "NOT READY"
    if result.verification.accepted_problems:
        return "ready, with accepted problems"
    points = sum(cell.points or 0 for cell in result.assignment.get_cells("test"))
    return f"ready. The solution gets {points:g} of {points:g} automatic points and a blank gets 0"


def _count_samples(result: CheckResult) -> list[list[str]]:
    rows = [["samples scored as labelled", "right", "wrong"]]
    for subject, group in groupby(result.samples, lambda sample: sample.subject):
        samples = list(group)
        outcomes = ([result.samples[s] for s in samples if s.right == is_right] for is_right in (True, False))
        rows.append([subject, *(f"{sum(outcome)}/{len(outcome)}" for outcome in outcomes)])
    return rows
