"""`gabarito init DIR --from OLD`: the same course for a new class."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from gabarito.config.editing import remove_setting
from gabarito.config.next_term import remove_student_data, replace_dates
from gabarito.config.values import CONFIG_FILE
from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment
from gabarito.services.init import COURSE_PARTS, copy_parts, create_new_directory, list_template_files
from gabarito.services.students import load_student_profiles
from gabarito.storage.acceptances import clear_accepted_extensions
from gabarito.storage.comment_bank import load_comment_bank, save_comment_bank
from gabarito.storage.course import DIRECTORY_STEPS, Course
from gabarito.storage.database import has_gradebook
from gabarito.storage.deadlines import load_external_dates
from gabarito.storage.gradebook import open_repository
from gabarito.storage.roster import list_student_ids
from gabarito.storage.rubric_copies import copy_rubric_items
from gabarito.utils.files import write_file

DEFAULT_SHIFT = timedelta(weeks=26)
"""A whole number of weeks, so that each date keeps its weekday."""
_MIN_COMMENT_USES = 2
"""A comment that only one submission got may be personal."""
_PATH_SETTINGS = ("root", "db_url", *(f"{step}_directory" for step in DIRECTORY_STEPS))


@dataclass(frozen=True)
class NextTerm:
    course: Course
    shift_days: int
    rubric_item_count: int
    comment_count: int


def create_next_term(previous: Course, directory: Path, start: date | None = None) -> NextTerm:
    """`start` becomes the earliest date. `directory` is left as it was if anything fails."""
    directory = directory.resolve()
    if any(
        directory.is_relative_to(path)
        for path in (previous.source, *(previous.root / p for p in COURSE_PARTS))
    ):
        raise CourseError(
            Translatable(
                "{directory} is inside a directory that would be copied; name one beside {root}",
                directory=directory,
                root=previous.root,
            )
        )
    assignments = previous.load_readable_assignments() if has_gradebook(previous) else []
    student_pattern = _build_student_pattern(previous)
    config_text, shift = _rewrite_config(previous, _load_due_dates(previous, assignments), start)
    with create_new_directory(directory) as staging:
        parts = [part for part in COURSE_PARTS if part not in ("source", "release")]
        copy_parts(previous.root, staging, [*parts, *list_template_files(previous), "nbgrader_config.json"])
        for name, path in (("source", previous.source), ("release", previous.release)):
            copy_parts(path, staging / name, [child.name for child in path.glob("*")])
        write_file(staging / CONFIG_FILE, remove_student_data(config_text, student_pattern))
        course = Course(staging)
        if course.settings.extensions or course.settings.final_policy.excused or course.list_external_paths():
            raise CourseError(
                Translatable(
                    "course_config.py sets extensions, excused or a directory indirectly: assign each as "
                    "c.Section.name = ..."
                )
            )
        clear_accepted_extensions(course)
        item_count = sum(copy_rubric_items(previous, course, assignment) for assignment in assignments)
        comment_count = _copy_reused_comments(previous, course, assignments, student_pattern)
    return NextTerm(Course(directory), shift.days, item_count, comment_count)


def _load_due_dates(previous: Course, assignments: list[Assignment]) -> dict[str, datetime]:
    """Return the configured due dates, and those that are only in the gradebook."""
    due_dates = dict(previous.settings.due_dates)
    for assignment in assignments:
        with open_repository(previous, assignment) as repository:
            if stored := load_external_dates(repository.database, repository.layout.assignment_id).due_date:
                due_dates.setdefault(assignment.name, stored)
    return due_dates


def _rewrite_config(
    previous: Course, due_dates: dict[str, datetime], start: date | None
) -> tuple[str, timedelta]:
    """Return the configuration with shifted dates and default directories, and the shift."""
    zone, release_dates = previous.settings.timezone, previous.settings.release_dates
    first_date = min([*release_dates.values(), *due_dates.values()], default=None)
    shift = start - first_date.astimezone(zone).date() if start and first_date else DEFAULT_SHIFT
    text = (previous.root / CONFIG_FILE).read_text("utf-8-sig")
    for name in _PATH_SETTINGS:
        text = remove_setting(text, f"CourseDirectory.{name}")
    text = replace_dates(text, "release_dates", release_dates, shift, zone)
    return replace_dates(text, "due_dates", due_dates, shift, zone), shift


def _build_student_pattern(previous: Course) -> re.Pattern[str]:
    """Match an id, an enrolment number or an address in any case, and a capitalized word of a name."""
    settings = previous.settings
    identifiers = {*list_student_ids(previous), *settings.extensions, *settings.final_policy.excused}
    words = set()
    for student_id, profile in load_student_profiles(previous).items():
        identifiers |= {student_id, profile.enrolment, profile.email, profile.name}
        words |= {
            form for word in profile.name.split() if len(word) > 2 for form in (word.title(), word.upper())
        }
    alternatives = [f"(?i:{re.escape(text)})" for text in identifiers if text] + [
        re.escape(word) for word in words
    ]
    return re.compile(rf"(?<!\w)(?:{'|'.join(alternatives)})(?!\w)" if alternatives else "(?!)")


def _copy_reused_comments(
    previous: Course, course: Course, assignments: list[Assignment], student_pattern: re.Pattern[str]
) -> int:
    """Add to the bank each paragraph that markers reused and that names nobody. Return the bank's size."""
    bank = load_comment_bank(course)
    for assignment in assignments:
        use_counts: dict[str, Counter[str]] = defaultdict(Counter)
        with open_repository(previous, assignment) as repository:
            for comments in repository.load_comments(None).values():
                for key, comment in comments.items():
                    use_counts[key].update({paragraph.strip() for paragraph in comment.split("\n\n")} - {""})
        for key, counts in use_counts.items():
            for text, count in counts.most_common():
                if count >= _MIN_COMMENT_USES and not student_pattern.search(text):
                    texts = bank.setdefault(assignment.name, {}).setdefault(key, [])
                    if text not in texts:
                        texts.append(text)
    if bank:
        save_comment_bank(course, bank)
    return sum(len(texts) for comments in bank.values() for texts in comments.values())
