"""Solutions, hidden tests and rubrics in a release, found by their text.

A passage matches a secret if it has most of the secret's lines. A match is a leak unless it is one of these:
- a quote: the instructions at or above an answer cell show its solution;
- a repeated line: one or two lines of a solution are also ordinary code elsewhere, a hidden line is also in a
  public test, or a model answer repeats part of its question.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from gabarito.models.assignment import Assignment, Cell
from gabarito.models.notice import Notice
from gabarito.models.source import SourceNote, SourceProblem
from gabarito.notebooks.analysis import analyze_names
from gabarito.release.passages import Passage, remove_whitespace, split_passages

_MARKER = re.compile(
    r"^[ \t]*(?:[#=]+[^\w\n]*|(?=[\w -]+$))((?:begin|end)[ _-]*(?:solution|hidden[ _-]*test|mark[ _-]*scheme))",
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT_OR_DOCSTRING = re.compile(r"""(?s:\"\"\".*?\"\"\"|'''.*?''')|#.*""")
# Shorter lines, such as `return total`, occur anywhere.
_MIN_CODE_LENGTH, _MIN_PROSE_LENGTH = 12, 40
_MATCH_THRESHOLD = 0.7
_MAX_REPEATED_LINES = 2


class _Match(Enum):
    NONE = auto()
    QUOTE = auto()
    LEAK = auto()


@dataclass(frozen=True)
class _Secret:
    assignment: Assignment
    cell: Cell
    position: tuple[str, int]
    lines: list[str]


@dataclass
class LeakReport:
    leaks: list[Notice] = field(default_factory=list)
    quotes: list[Notice] = field(default_factory=list)
    carried_names: set[str] = field(default_factory=set)
    """The earlier assignments whose solutions the release carries."""


def find_leaks(
    assignment: Assignment, files: Mapping[str, bytes], assignments: Sequence[Assignment]
) -> LeakReport:
    """Search the released `files` for the secrets of `assignment` and of the course's other `assignments`."""
    others = [other for other in assignments if other.name != assignment.name]
    secrets = [secret for owner in (assignment, *others) for secret in _list_secrets(owner)]
    report = LeakReport()
    for passage in split_passages(assignment, files):
        report.leaks += _inspect_passage(assignment, passage)
        for secret in secrets:
            match = _classify_match(secret, passage, secret.assignment is assignment)
            parameters = {"location": passage.location, "owner": secret.cell.key}
            code = _get_leak_code(secret.cell)
            is_earlier = code is SourceProblem.SOLUTION_LEAK and secret.assignment.name < assignment.name
            if match is _Match.QUOTE:
                report.quotes.append(Notice(SourceNote.QUOTED_SOLUTION, parameters))
            elif match is _Match.LEAK and is_earlier:
                report.carried_names.add(secret.assignment.name)
            elif match is _Match.LEAK:
                report.leaks.append(
                    Notice(code, parameters | {"cell": passage.label, "assignment": secret.assignment.name})
                )
    return report


def _get_leak_code(cell: Cell) -> SourceProblem:
    if not cell.is_code:
        return SourceProblem.RUBRIC_LEAK
    return SourceProblem.SOLUTION_LEAK if cell.role == "answer" else SourceProblem.HIDDEN_TEST_LEAK


def _inspect_passage(assignment: Assignment, passage: Passage) -> Iterator[Notice]:
    parameters = {"cell": passage.label, "location": passage.location}
    if passage.has_outputs:
        yield Notice(SourceProblem.SAVED_OUTPUTS, {"location": passage.location})
    if marker := _MARKER.search(passage.text):
        yield Notice(SourceProblem.MISSPELT_MARKER, parameters | {"marker": marker[1]})
    if passage.kind == "code" and not passage.position:
        defined_names = analyze_names(passage.text).defines
        for cell in assignment.get_cells("answer"):
            if cell.is_code and cell.grade_id in defined_names & analyze_names(cell.source).defines:
                yield Notice(SourceProblem.DEFINES_ANSWER, parameters | {"owner": cell.grade_id})


def _list_secrets(assignment: Assignment) -> Iterator[_Secret]:
    public_tests = remove_whitespace("\n".join(cell.released for cell in assignment.get_cells("test")))
    for notebook in assignment.notebooks:
        for index, cell in enumerate(notebook.cells):
            min_length = _MIN_CODE_LENGTH if cell.is_code else _MIN_PROSE_LENGTH
            lines = [
                line for line in map(remove_whitespace, cell.secret.splitlines()) if len(line) >= min_length
            ]
            if cell.is_code:
                lines = [line for line in lines if not line.startswith(("#", "import", "from"))]
            if cell.role == "test":
                lines = [line for line in lines if line not in public_tests]
            if lines:
                yield _Secret(assignment, cell, (notebook.path.name, index), lines)


def _classify_match(secret: _Secret, passage: Passage, is_same_assignment: bool) -> _Match:
    # Comparing characters first avoids searching a large data file for most lines of code.
    lines = [
        line
        for line in secret.lines
        if passage.characters.issuperset(line) and line in passage.normalized_text
    ]
    if not lines:
        return _Match.NONE
    has_most_lines = sum(map(len, lines)) > _MATCH_THRESHOLD * sum(map(len, secret.lines))
    is_above = is_same_assignment and passage.position is not None and passage.position <= secret.position
    if not secret.cell.is_code:
        if not is_same_assignment and any(
            lines[0] in remove_whitespace(c.released) for c in secret.assignment.cells
        ):
            return _Match.NONE
        return _Match.NONE if is_above and not has_most_lines else _Match.LEAK
    if not has_most_lines:
        return _Match.NONE
    if secret.cell.role != "answer":
        is_setup = len(lines) <= _MAX_REPEATED_LINES and not any(line.startswith("assert") for line in lines)
        is_repeated = is_setup or (passage.is_test and len(lines) <= _MAX_REPEATED_LINES)
        return _Match.NONE if is_repeated else _Match.LEAK
    if passage.kind == "prose" and is_above:
        return _Match.QUOTE
    if len(lines) > _MAX_REPEATED_LINES:
        return _Match.LEAK
    if passage.kind != "code":
        return _Match.LEAK if is_same_assignment else _Match.NONE
    return _classify_short_code(secret, passage, lines, is_above)


def _classify_short_code(secret: _Secret, passage: Passage, lines: list[str], is_above: bool) -> _Match:
    """One or two lines of code give the answer away only where they define what the answer cell defines."""
    live_code = remove_whitespace(_COMMENT_OR_DOCSTRING.sub("", passage.text))
    if not all(line in live_code for line in lines):
        return _Match.QUOTE if is_above else _Match.LEAK
    answer_names, names = analyze_names(secret.cell.source), analyze_names(passage.text)
    if answer_names.defines & names.defines:
        return _Match.LEAK
    is_own_cell = passage.position == secret.position
    is_copy = answer_names.binds & names.binds and (is_own_cell or not is_above)
    return _Match.LEAK if is_copy and not passage.is_test else _Match.NONE
