"""What a runner process is asked to do, and what it reports. Both ends are trusted, so these are pickled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from gabarito.models.result import FaultKind, TestResult
from gabarito.notebooks.analysis import Names
from gabarito.sandbox.remote_errors import RemoteError


@dataclass(frozen=True)
class Statement:
    source: str
    names: Names


@dataclass(frozen=True)
class Step:
    """One code cell. A test cell has no statements: the runner has its own copy."""

    part_index: int
    cell_index: int | None
    statements: tuple[Statement, ...]
    is_students: bool
    is_deferred: bool = False
    """Whether a worker from the display server has already run it."""

    @property
    def binds(self) -> set[str]:
        return {name for statement in self.statements for name in statement.names.binds}

    @property
    def reads(self) -> set[str]:
        return {name for statement in self.statements for name in statement.names.reads}


@dataclass(frozen=True)
class Batch:
    """The cases of one generator, as the reference solution's run produced them."""

    arguments: bytes
    """A pickle of each case's arguments. It is all that a worker receives."""
    expected: bytes


BatchKey = tuple[str, int, frozenset[str]]
"""The generator's cell, its first line, and the globals that it uses."""


@dataclass
class ReferenceProfile:
    """What running the reference solution showed about a notebook. Cells are given by index."""

    worker_tests: dict[int, str] = field(default_factory=dict)
    """The tests that run inside the worker, each with the construct that needs it."""
    stale_tests: dict[int, str] = field(default_factory=dict)
    """The tests that the solution does not pass, each with its failure."""
    stderr_tests: set[int] = field(default_factory=set)
    """The tests in which the solution writes to stderr. As in nbgrader, that fails them."""
    operations: dict[int, frozenset[str]] = field(default_factory=dict)
    """What the solution's objects decided in each test that it passed."""
    variable_names: set[str] = field(default_factory=set)
    """Provided variables whose value differs between runner and worker, such as unseeded random data."""
    shares_files: bool = True
    """Whether the tests run in the worker's directory, because one side writes files."""
    is_opening_shared: bool = True
    batches: dict[BatchKey, Batch | None] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class RunRequest:
    steps: list[Step]
    tests: frozenset[int]
    profile: ReferenceProfile
    own_files: Mapping[str, Path] = field(default_factory=dict)
    is_in_worker: bool = False
    """Run the tests inside the worker, as stock nbgrader would."""
    is_public_only: bool = False
    is_lenient: bool = False
    """Continue a cell after an error, and give tests the provided variables as the source has them."""
    is_reference: bool = False
    should_draw: bool = True
    should_display: bool = False
    """Show the final value of provided cells too."""
    faulted_tests: Mapping[int, FaultKind] = field(default_factory=dict)
    """Tests that killed an earlier runner."""


@dataclass
class CellOutput:
    text: str = ""
    images: list[str] = field(default_factory=list)
    error: RemoteError | None = None
    fault: FaultKind | None = None
    is_cut_short: bool = False
    """Whether an error kept some of the cell's statements from running."""


@dataclass(frozen=True)
class StatementError:
    statement: Statement
    error: RemoteError
    line: str


@dataclass
class TestRun:
    __test__ = False  # pytest would collect the class by its name

    result: TestResult
    explanation: str = ""
    """The failure in full, for the instructor."""
    is_withheld: bool = False
    """Whether `result` omits details of a public failure, because they may carry a hidden input."""
    error: RemoteError | None = None
    error_line: str = ""
    process_dependency: str = ""
    """What the test needed from the student's process and could not get."""
    changed_names: set[str] = field(default_factory=set)
    """The provided variables that it read and that differ in the worker."""
    operations: frozenset[str] = frozenset()
    has_stderr: bool = False
    reads_worker: bool = True
    """Whether it used any name of the worker's."""


@dataclass
class RunReport:
    tests: dict[int, TestRun] = field(default_factory=dict)
    outputs: dict[int, CellOutput] = field(default_factory=dict)
    """By `Step.part_index`."""
    errors: list[StatementError] = field(default_factory=list)
    faulted_statements: set[str] = field(default_factory=set)
    has_written_files: bool = False
    worker_modules: list[str] = field(default_factory=list)
    runner_modules: list[str] = field(default_factory=list)
    batches: dict[BatchKey, Batch | None] = field(default_factory=dict)
    """This and the two lists of modules are filled in for the reference solution only."""
