"""`gabarito export --final`: the term's grades, as CSV and xlsx."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from gabarito.config.values import SettingError
from gabarito.errors import CourseError, Translatable, suggest_name
from gabarito.ingest.unmatched import UnmatchedList
from gabarito.models.assignment import Assignment
from gabarito.models.final_grade import FinalGrade, GradePart, PartStatus, PendingReason
from gabarito.models.grade import GradeStatus, GradeSummary
from gabarito.models.notice import Notice
from gabarito.reporting.final_table import build_final_rows
from gabarito.reporting.i18n import ENGLISH
from gabarito.scoring.final_grade import compute_final_grade
from gabarito.scoring.rounding import round_points
from gabarito.services.students import load_student_profiles
from gabarito.services.summaries import load_grade_summaries
from gabarito.services.table_output import is_workbook_path, write_table
from gabarito.storage.course import Course
from gabarito.storage.evidence import load_lms_excused_ids


@dataclass(frozen=True)
class FinalGrades:
    assignment_names: list[str]
    grades: list[FinalGrade]
    """Sorted by student id."""


def load_final_grades(course: Course, assignments: Sequence[Assignment] = ()) -> FinalGrades:
    """Use `assignments`, or all. Those with no weight or no points are left out."""
    policy = course.settings.final_policy
    weights = _get_weights(course, assignments)
    tables = {name: load_grade_summaries(course, course.get_assignment(name)) for name in weights}
    student_ids = sorted({student_id for summaries in tables.values() for student_id in summaries})
    for student_id in policy.excused.keys() - set(student_ids):
        raise SettingError(
            "excused",
            Translatable(
                "no student {student_id!r}. {hint}",
                student_id=student_id,
                hint=suggest_name(student_id, student_ids),
            ),
        )
    parts: dict[str, list[GradePart]] = {student_id: [] for student_id in student_ids}
    for name, summaries in tables.items():
        pending_reasons = _find_pending_reasons(course, name, summaries)
        lms_excused_ids = load_lms_excused_ids(course, name)
        for student_id, summary in summaries.items():
            is_excused = name in policy.excused.get(student_id, ())
            part = _build_part(summary, weights[name], is_excused, pending_reasons.get(student_id))
            if student_id in lms_excused_ids and not is_excused:
                reason = Notice(PendingReason.EXCUSED_IN_LMS)
                part = GradePart(name, PartStatus.PENDING, part.weight, 0, part.maximum, reason)
            parts[student_id].append(part)
    return FinalGrades(list(weights), [compute_final_grade(key, parts[key], policy) for key in student_ids])


def write_final_grades(
    course: Course, final: FinalGrades, output: Path | None = None, excel: bool = False
) -> list[Path]:
    """Write final.csv and final.xlsx in `exports/` or in the directory `output`, or only the file `output`.

    `excel` selects the semicolons and decimal commas of Brazilian Excel for the CSV.
    """
    paths = (
        [output]
        if output and not output.is_dir()
        else [(output or course.exports) / f"final.{e}" for e in ("csv", "xlsx")]
    )
    scale, profiles = course.settings.final_policy.final_scale, load_student_profiles(course)
    for path in paths:
        language = course.settings.language if is_workbook_path(path) or excel else ENGLISH
        write_table(
            path, build_final_rows(final.grades, final.assignment_names, profiles, scale, language), excel
        )
    return paths


def _get_weights(course: Course, assignments: Sequence[Assignment]) -> dict[str, float]:
    policy = course.settings.final_policy
    excused_names = {name for names in policy.excused.values() for name in names}
    for setting, names in (
        ("weights", policy.weights),
        ("never_drop", policy.never_drop),
        ("excused", excused_names),
    ):
        _require_assignments(course, setting, names)
    weights = {}
    for name in [assignment.name for assignment in assignments] or course.names:
        if policy.weights and name not in policy.weights and course.has_submissions(name):
            raise SettingError(
                "weights",
                Translatable(
                    "{name} has submissions but no weight. Give it one, or 0 to leave it out", name=name
                ),
            )
        weight = policy.weights.get(name, 0) if policy.weights else 1
        if weight and course.get_assignment(name).points:
            weights[name] = weight
    if not any(map(course.has_submissions, weights)):
        raise CourseError(
            Translatable("no assignment with a weight has submissions yet; start with gabarito collect")
        )
    return weights


def _require_assignments(course: Course, setting: str, names: Collection[str]) -> None:
    for name in sorted(set(names) - set(course.names)):
        raise SettingError(
            setting,
            Translatable(
                "no assignment {name!r} in source/. {hint}", name=name, hint=suggest_name(name, course.names)
            ),
        )


def _find_pending_reasons(
    course: Course, name: str, summaries: Mapping[str, GradeSummary]
) -> dict[str, Notice]:
    """Return, by student id, why the absence of a submission cannot count as 0 yet."""
    if not course.has_submissions(name):
        return dict.fromkeys(summaries, Notice(PendingReason.NOT_COLLECTED))
    if any(not row.decision for row in UnmatchedList(course, name).rows.values()):
        return dict.fromkeys(summaries, Notice(PendingReason.UNMATCHED_FILES))
    now = datetime.now(UTC)
    times = [summary.lateness.submitted_at for summary in summaries.values() if summary.lateness.submitted_at]
    if times and min(times) > now:  # a rehearsal with future dates, such as the demo, has no present time
        return {}
    for student_id, extensions in course.settings.extensions.items():
        if student_id not in summaries and extensions.get(name, now) > now:  # It may be meant for anybody.
            return dict.fromkeys(summaries, Notice(PendingReason.NOT_DUE))
    due_dates = {student_id: summary.lateness.due_date for student_id, summary in summaries.items()}
    return {
        key: Notice(PendingReason.NOT_DUE)
        for key, due_date in due_dates.items()
        if due_date and due_date > now
    }


def _build_part(
    summary: GradeSummary, weight: float, is_excused: bool, pending_reason: Notice | None
) -> GradePart:
    points, reason = 0.0, None
    if is_excused:
        status = PartStatus.EXCUSED
    elif summary.is_final:
        status, points = PartStatus.GRADED, float(round_points(summary.score))
    elif summary.status is GradeStatus.MISSING:
        status, reason = PartStatus.PENDING if pending_reason else PartStatus.MISSING, pending_reason
    else:
        status, reason = PartStatus.PENDING, Notice(summary.status)
    return GradePart(summary.assignment_name, status, weight, points, summary.maximum, reason)
