"""`gabarito grade`: grade each new or changed submission, and record its result."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from gabarito.errors import CourseError
from gabarito.grading.engine import start_engine
from gabarito.models.assignment import Assignment
from gabarito.models.grading_run import GradeOptions, GradeReport
from gabarito.sandbox.confinement import get_unavailable_reason
from gabarito.storage.course import Course
from gabarito.utils.progress import show_status


def grade_submissions(
    course: Course, assignments: Sequence[Assignment], options: GradeOptions
) -> GradeReport:
    if not options.trust_submissions and (reason := get_unavailable_reason()):
        raise CourseError(
            f"students' code cannot be confined here: {reason}. Grade on a Linux machine or in WSL2, "
            "or pass --trust-submissions to let that code run with your own permissions"
        )
    course.require_submissions(assignments, options.student_ids)
    report = GradeReport()
    with course.lock(), ExitStack() as stack:
        engine = stack.enter_context(
            start_engine(course, not options.trust_submissions, options.worker_count)
        )
        submitted = [assignment for assignment in assignments if course.has_submissions(assignment.name)]
        engine.preload_libraries(submitted[0])
        # The gradebook's libraries load while the workers' root server starts.
        from gabarito.services.grading_task import GradingTask

        tasks = []
        for assignment in submitted:  # The assignments' opening cells run at the same time.
            with _record_refusal(report, assignment), show_status(f"{assignment.name}: looking for changes"):
                task = GradingTask(course, assignment, options, report)
                tasks.append((task, stack.enter_context(task.open_pool(engine))))
        for task, pool in tasks:  # Between two assignments, this would leave all cores but one idle.
            with _record_refusal(report, task.assignment):
                if pool:
                    pool.profile_reference()
        for task, pool in tasks:
            with _record_refusal(report, task.assignment):
                if task.assignment.name not in report.refusals:
                    task.run(pool)
    return report


@contextmanager
def _record_refusal(report: GradeReport, assignment: Assignment) -> Iterator[None]:
    """One assignment's error does not stop the others."""
    try:
        yield
    except CourseError as error:
        report.refusals[assignment.name] = str(error)
