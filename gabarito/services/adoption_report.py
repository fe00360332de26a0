"""The report of `gabarito adopt`: how each assignment's tests will run."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gabarito.errors import CourseError
from gabarito.models.assignment import Assignment
from gabarito.services.verification import Verification, start_source_engine, verify_source
from gabarito.storage.course import Course


@dataclass(frozen=True)
class AssignmentReport:
    name: str
    assignment: Assignment | None = None
    verification: Verification = field(default_factory=Verification)
    error: str = ""
    """Why `assignment` is None."""


def inspect_assignments(course: Course) -> Iterator[AssignmentReport]:
    """Run each assignment's solution and a blank. An assignment that cannot be read does not stop the others."""
    with course.lock(), start_source_engine(course) as engine:
        for name in course.names:
            try:
                with verify_source(course, engine, course.get_assignment(name)) as source:
                    report = AssignmentReport(name, source.assignment, source.verification)
            except CourseError as error:
                report = AssignmentReport(name, error=str(error))
            yield report
