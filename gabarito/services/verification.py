"""The problems that stop a release, found by reading the source and by running the solution and a blank."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from gabarito.grading.engine import Engine, start_engine
from gabarito.grading.pool import GraderPool
from gabarito.models.assignment import Assignment
from gabarito.models.notice import Finding, Notice
from gabarito.notebooks.options import read_source_options
from gabarito.release.leaks import find_leaks
from gabarito.release.static_checks import find_static_problems
from gabarito.release.student_version import StudentVersion, generate_student_version
from gabarito.sandbox.confinement import get_unavailable_reason
from gabarito.services.autotests import expand_tests
from gabarito.storage.acceptances import load_accepted_cells
from gabarito.storage.course import Course
from gabarito.utils.progress import show_status


@dataclass
class Verification:
    problems: list[Notice] = field(default_factory=list)
    accepted_problems: list[Notice] = field(default_factory=list)
    notes: list[Notice] = field(default_factory=list)

    @property
    def acceptable_labels(self) -> list[str]:
        """The cells and files of `problems` that `gabarito check --accept` takes."""
        labels = (str(problem.parameters.get("cell", "")) for problem in self.problems)
        return list(dict.fromkeys(filter(None, labels)))


@dataclass(frozen=True)
class VerifiedSource:
    assignment: Assignment
    """With its AUTOTEST lines expanded."""
    version: StudentVersion
    verification: Verification
    carried_names: set[str]
    """The earlier assignments whose solutions `version` carries."""
    pool: GraderPool
    """Open until the block of `verify_source` ends."""


@contextmanager
def start_source_engine(course: Course) -> Iterator[Engine]:
    """Start an engine for the course's own code, which may run without a sandbox where there is none."""
    with start_engine(course, is_confined=not get_unavailable_reason()) as engine:
        yield engine


@contextmanager
def verify_source(course: Course, engine: Engine, assignment: Assignment) -> Iterator[VerifiedSource]:
    """Generate the student version, search it for leaks, and run the solution and a blank."""
    with show_status(f"{assignment.name}: generating the student version"):
        assignment = expand_tests(course, assignment)
        version = generate_student_version(course, assignment)
        leaks = find_leaks(assignment, version.archive_files, course.load_readable_assignments())
    with engine.open_pool(assignment) as pool:
        with show_status(f"{assignment.name}: running the solution and a blank"):
            findings = pool.verify_source()
        notices = [*leaks.leaks, *find_static_problems(assignment, read_source_options(course.config))]
        notices += [finding for finding in findings if finding.code is not Finding.RUNS_IN_WORKER]
        verification = split_accepted_problems(course, assignment, notices)
        verification.notes += leaks.quotes
        verification.notes += [finding for finding in findings if finding.code is Finding.RUNS_IN_WORKER]
        yield VerifiedSource(assignment, version, verification, leaks.carried_names, pool)


def split_accepted_problems(
    course: Course, assignment: Assignment, problems: Iterable[Notice]
) -> Verification:
    accepted_labels = load_accepted_cells(course, assignment)
    verification = Verification()
    for problem in problems:
        is_accepted = problem.parameters.get("cell") in accepted_labels
        destination = verification.accepted_problems if is_accepted else verification.problems
        if problem not in destination:
            destination.append(problem)
    return verification
