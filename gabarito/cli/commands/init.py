"""`gabarito init`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date
from pathlib import Path
from shlex import quote

from gabarito.cli.console import format_count, print_table
from gabarito.errors import CourseError

SUMMARY = "make a new copy of the course, or start the next term from an earlier one"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("directory", type=Path, metavar="DIR")
    parser.add_argument(
        "--from",
        dest="previous",
        type=Path,
        metavar="OLD",
        help="carry over this course, without its students",
    )
    parser.add_argument(
        "--start",
        type=_parse_date,
        metavar="DATE",
        help="with --from: the new first date; default: 26 weeks later",
    )


def run_command(options: Namespace) -> bool:
    if options.previous:
        return _start_next_term(options)
    if options.start:
        raise CourseError("--start shifts the dates of an earlier term: give that term as --from OLD")
    from gabarito.services.init import create_course

    create_course(options.directory)
    command = f"cd {quote(str(options.directory))} && gabarito demo"
    print(f"Made a course in {options.directory}. Set your dates in its course_config.py, or try: {command}")
    return True


def _start_next_term(options: Namespace) -> bool:
    from gabarito.services.next_term import create_next_term
    from gabarito.storage.course import Course

    term = create_next_term(Course(options.previous), options.directory, options.start)
    carried = f"{format_count(term.rubric_item_count, 'rubric item')} and {format_count(term.comment_count, 'comment')}"
    print(f"Made the next term in {options.directory}, with {carried} and no student data.")
    settings = term.course.settings
    if settings.release_dates or settings.due_dates:
        print(
            f"Dates moved by {format_count(term.shift_days, 'day')}. Check them against holidays in course_config.py:"
        )
        rows = [
            [
                name,
                *(
                    f"{dates[name]:%Y-%m-%d}" if name in dates else ""
                    for dates in (settings.release_dates, settings.due_dates)
                ),
            ]
            for name in term.course.names
        ]
        print_table([["", "release", "due"], *rows])
    return True


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-08-02") from None
