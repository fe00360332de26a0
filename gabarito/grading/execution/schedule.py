"""The order in which a rebuilt notebook runs, and the cells that need not run."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from gabarito.grading.execution.messages import Statement, Step
from gabarito.grading.execution.plan import NotebookPlan
from gabarito.grading.rebuild.parts import Part
from gabarito.notebooks.analysis import (
    analyze_names,
    analyze_statement,
    expand_reads,
    parse_cell,
    split_statements,
)


def build_steps(
    plan: NotebookPlan, parts: Sequence[Part], every_cell: bool, is_opening_shared: bool
) -> list[Step]:
    """The code cells of `parts` in order. All tests of one answer see the same definition of it."""
    indices = {cell: index for index, cell in enumerate(plan.notebook.cells)}
    steps = []
    bound: set[str] = set()
    is_opening_intact = is_opening_shared
    for position, part in enumerate(parts):
        if not part.is_code:
            continue
        index = indices[part.cell] if part.cell else None
        names = analyze_names(part.source)
        sources = split_statements(part.source) if part.submitted else [part.source]
        is_deferred = False
        if part.submitted:
            bound |= names.binds
            # Like `%reset`, anything but plain assignments can change what the opening cells below it do.
            is_opening_intact = is_opening_intact and _has_only_constants(part.source)
        elif index in plan.opening and is_opening_intact and not (names.binds | names.reads) & bound:
            if index not in plan.deferred:
                continue
            is_deferred = True
        elif index in plan.opening and is_opening_shared:
            bound |= names.binds  # The opening cells that use these run again too.
        elif part.role == "test" or (part.role == "answer" and names.defines & bound):
            sources = []  # An untouched stub would undo the student's definition above it.
        analyze = analyze_statement if part.submitted else analyze_names
        statements = tuple(Statement(source, analyze(source)) for source in sources if source)
        steps.append(Step(position, index, statements, part.submitted is not None, is_deferred))
    return _defer_redefinitions(plan, steps if every_cell else _drop_display_steps(plan, steps))


def _has_only_constants(source: str) -> bool:
    return all(
        isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Constant)
        for node in parse_cell(source).body
    )


def _drop_display_steps(plan: NotebookPlan, steps: list[Step]) -> list[Step]:
    """Without the untouched `display` cells whose names no other cell reads."""

    def is_display(step: Step) -> bool:
        return (
            not step.is_students
            and step.cell_index is not None
            and plan.notebook.cells[step.cell_index].display_only
        )

    needed = {
        name
        for step in steps
        if not is_display(step)
        for item in step.statements
        for name in item.names.reads_later
    }
    kept = []
    for step in reversed(steps):
        if is_display(step) and not step.binds & needed:
            continue
        kept.append(step)
        test = plan.tests.get(step.cell_index)  # type: ignore[arg-type]
        needed |= test.reads - test.binds if test else step.reads
    return kept[::-1]


def _find_redefinitions(plan: NotebookPlan, steps: list[Step]) -> dict[str, list[int]]:
    """For each subject, the positions of the extra cells below its first test that bind a name it depends on."""
    tested: dict[str, set[str]] = {}
    reads_by_name: dict[str, frozenset[str]] = {}
    positions: dict[str, list[int]] = {}
    for position, step in enumerate(steps):
        if step.is_students:
            for statement in step.statements:
                reads_by_name |= dict.fromkeys(statement.names.binds, statement.names.reads)
        if step.cell_index is None:
            for subject, names in tested.items():
                if step.binds & expand_reads(names, reads_by_name):
                    positions.setdefault(subject, []).append(position)
        elif test := plan.tests.get(step.cell_index):
            tested.setdefault(test.subject, set()).update(test.student_names)
        else:  # The source gives these names a new meaning, which later cells are about.
            rebound = plan.worker_names.get(step.cell_index, set())
            if not plan.notebook.cells[step.cell_index].display_only:
                tested = {subject: names for subject, names in tested.items() if not names & rebound}
    return positions


def _list_test_positions(plan: NotebookPlan, steps: list[Step], subject: str) -> list[int]:
    tests = {index for index, test in plan.tests.items() if test.subject == subject}
    return [position for position, step in enumerate(steps) if step.cell_index in tests]


def _reorder_steps(steps: list[Step], targets: dict[int, int]) -> list[Step]:
    """Move the step at each key of `targets` to just after the step at its value."""
    order = sorted(range(len(steps)), key=lambda old: (targets.get(old, old), old in targets, old))
    return [steps[position] for position in order]


def _defer_redefinitions(plan: NotebookPlan, steps: list[Step]) -> list[Step]:
    if all(step.cell_index is not None for step in steps):
        return steps
    targets: dict[int, int] = {}
    for subject, positions in _find_redefinitions(plan, steps).items():
        last_test = _list_test_positions(plan, steps, subject)[-1]
        for position in range(positions[0], last_test):
            if steps[position].cell_index is None:  # The extra cells keep their own order.
                targets[position] = max(last_test, targets.get(position, 0))
    return _reorder_steps(steps, targets)


def postpone_tests(plan: NotebookPlan, steps: list[Step], subjects: set[str]) -> tuple[list[Step], set[str]]:
    """Move the tests of `subjects` below the last extra cell that redefines what they use.

    Return the new steps, and the subjects whose tests moved.
    """
    redefinitions = {key: value for key, value in _find_redefinitions(plan, steps).items() if key in subjects}
    targets = {
        position: positions[-1]
        for subject, positions in redefinitions.items()
        for position in _list_test_positions(plan, steps, subject)
        if position < positions[-1]
    }
    return _reorder_steps(steps, targets), set(redefinitions)


def drop_faulted_statements(steps: list[Step], faulted: set[str]) -> list[Step]:
    """`steps` without the statements whose source is in `faulted`, which would only use up their time again."""
    return [
        replace(step, statements=tuple(item for item in step.statements if item.source not in faulted))
        for step in steps
    ]
