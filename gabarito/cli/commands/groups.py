"""`gabarito groups`."""

from argparse import ArgumentParser, Namespace
from shlex import quote

from gabarito.cli.arguments import load_current_course
from gabarito.cli.console import format_count, print_list

SUMMARY = "list the groups, settle a conflicting claim, or adjust one member's score"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("assignment", metavar="ASSIGNMENT")
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--join", nargs=2, metavar=("STUDENT", "MEMBER"), help="give STUDENT the submission of MEMBER"
    )
    action.add_argument("--separate", metavar="STUDENT", help="give STUDENT nobody else's submission")
    action.add_argument("--reset", action="store_true", help="forget the sheets' groups and your decisions")
    action.add_argument(
        "--adjust", nargs=2, metavar=("STUDENT", "POINTS"), help="add POINTS, such as -5; 0 removes it"
    )
    parser.add_argument("--reason", default="", metavar="TEXT", help="for --adjust; the student reads it")


def run_command(options: Namespace) -> bool:
    from gabarito.reporting.messages import format_advice, format_notice
    from gabarito.scoring.rounding import format_points
    from gabarito.services import groups

    course = load_current_course()
    assignment = course.get_assignment(options.assignment)
    if options.join:
        groups.add_member(course, assignment, *options.join)
    elif options.separate:
        groups.remove_member(course, assignment, options.separate)
    elif options.reset:
        groups.reset_groups(course, assignment)
    elif options.adjust:
        groups.set_adjustment(course, assignment, options.adjust[0], options.adjust[1], options.reason)
    listing = groups.list_groups(course, assignment)
    print(f"{assignment.name}: {format_count(len(listing.groups), 'group')}.")
    lines = (f"{group.name}: {', '.join(group.member_ids)}".removeprefix(": ") for group in listing.groups)
    print_list("Members, starting with the one whose directory is graded:", lines)
    adjustments = sorted(listing.adjustments.items())
    print_list(
        "Adjustments:", (f"{key}: {format_points(item.points)} ({item.reason})" for key, item in adjustments)
    )
    for conflict in listing.conflicts:
        print_list("Conflict:", [format_notice(conflict.reason), f"Fix: {format_advice(conflict.reason)}"])
    if options.join or options.separate or options.reset:
        print(f"Run: gabarito grade {quote(assignment.name)}")
    return True
