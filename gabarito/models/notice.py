"""A fact for a person, as a code and its parameters. `gabarito.reporting` turns it into text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


@dataclass(frozen=True)
class Notice:
    code: StrEnum
    parameters: Mapping[str, str | float] = field(default_factory=dict)


class Problem(StrEnum):
    """Why a submission could not be graded. The values are stored; a comment lists each one's parameters."""

    NO_FILES = "no_files"
    EMPTY_FILE = "empty_file"  # file
    DAMAGED_NOTEBOOK = "damaged_notebook"  # file
    MERGE_CONFLICT = "merge_conflict"  # file
    NOT_A_NOTEBOOK = "not_a_notebook"  # file
    TOO_MANY_CELLS = "too_many_cells"  # file, limit
    TOO_LARGE = "too_large"  # size_mb, limit_mb
    OTHER_ASSIGNMENT = "other_assignment"  # file, assignment
    UNRELATED_NOTEBOOK = "unrelated_notebook"  # file
    SEVERAL_CANDIDATES = "several_candidates"  # files


class Repair(StrEnum):
    """What the grader changed or tolerated in a submission. The values are stored."""

    FOUND_BY_CONTENT = "found_by_content"  # file
    MISSING_NOTEBOOK = "missing_notebook"  # file: one of several notebooks is absent, and is graded as blank
    CELLS_RESTORED = "cells_restored"  # cells
    LOCKED_CELLS_RESET = "locked_cells_reset"  # cells
    CELL_TYPE_RESTORED = "cell_type_restored"  # cells
    FOUND_WITHOUT_METADATA = "found_without_metadata"  # cells
    FOUND_IN_OTHER_CELL = "found_in_other_cell"  # cells
    COPIED_OR_SPLIT = "copied_or_split"  # cells
    STATEMENT_SKIPPED = "statement_skipped"  # fault: a `FaultKind` value
    GRADED_WITHOUT_SHADOWING = "graded_without_shadowing"  # cells


class ReviewReason(StrEnum):
    """Why a grade is held until a person decides. The values are stored."""

    MISSING_MODULE = "missing_module"  # module, line
    VERSION_DIFFERENCE = "version_difference"  # package, grader_version, student_version, line
    CHANGED_SUPPORT_FILE = "changed_support_file"  # file
    CHANGED_PROVIDED_DATA = "changed_provided_data"  # name: a locked variable whose change earns points
    UNSUPPORTED_OPERATION = "unsupported_operation"  # line: the sandbox denied it (a process, a download)
    STALE_TEST = "stale_test"  # cell: the reference solution fails it too
    INTERNAL_ERROR = "internal_error"  # error: for the instructor only
    DRAFT = "draft"
    UNREADABLE_TIMESTAMP = "unreadable_timestamp"  # text
    LATE_WITHOUT_TIME = "late_without_time"
    WHOLE_CLASS_LATE = "whole_class_late"  # due_date


class Finding(StrEnum):
    """What running the reference solution and a blank shows about a source cell. Each has a `cell` parameter."""

    CELL_ERROR = "cell_error"  # index, notebook, error: with the solution, this non-test cell raises
    SOLUTION_FAILS = "solution_fails"  # error
    BLANK_EARNS_POINTS = "blank_earns_points"
    RUNS_IN_WORKER = "runs_in_worker"  # construct. Not an error: the test runs in the student's process
