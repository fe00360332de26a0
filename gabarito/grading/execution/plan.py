"""What the trusted runner executes of a source notebook, and which names in a test are the student's."""

import ast
import builtins
import re
from dataclasses import dataclass, field

from gabarito.grading.execution.compatibility import find_process_dependency
from gabarito.grading.execution.rewriting import CompiledCode, compile_statements, list_figure_imports
from gabarito.models.assignment import Cell, SourceNotebook
from gabarito.notebooks.analysis import (
    Names,
    analyze_names,
    analyze_statement,
    expand_reads,
    find_mutated_names,
    has_syntax_error,
    parse_cell,
    split_statements,
)

PROVIDED_FILE_NAME = "<provided>"
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef)
_SEEDING = re.compile(r"\b(seed|set_?state)\(")
_GLOBAL_RANDOM = re.compile(r"\brandom\.(?!default_rng)[a-z]\w*\(")


@dataclass(frozen=True)
class TestPlan:
    __test__ = False  # pytest would collect the class by its name

    cell: Cell
    subject: str
    """The key of the answer cell that it tests."""
    reads: frozenset[str]
    """The globals that it uses, itself or through the course's functions."""
    binds: frozenset[str]
    student_names: frozenset[str]
    """Those of `reads` that an answer defines."""
    shared_at_once: frozenset[str]
    """Those of `binds` that the student's functions see during the test."""
    shared_afterwards: frozenset[str]
    """Those of `binds` that the student's later cells see. An expected value in a hidden test is in neither."""
    process_dependency: str

    def compile(self, part: str) -> CompiledCode:
        """Compile the "whole" cell, its "public" lines, or only its "definitions"."""
        source = self.cell.released if part == "public" else self.cell.source
        statements = parse_cell(source).body
        if part == "definitions":  # A decorator may run the test.
            undecorated = (node for node in statements if not getattr(node, "decorator_list", None))
            statements = [node for node in undecorated if isinstance(node, _DEFINITIONS)]
        return compile_statements(statements, f"<{self.cell.key}>", not source.rstrip().endswith(";"))


@dataclass(frozen=True)
class TrustedStatement:
    """A provided statement that does not depend on any answer, so the runner has its own copy of the result."""

    source: str
    names: Names
    mutated: frozenset[str]

    def compile(self) -> CompiledCode:
        return compile_statements(parse_cell(self.source).body, PROVIDED_FILE_NAME)


@dataclass
class NotebookPlan:
    """Mappings are by the cell's index in `notebook.cells`."""

    notebook: SourceNotebook
    opening: list[int] = field(default_factory=list)
    """The code cells before any answer or test. They are the same for everyone, so they run once."""
    deferred: set[int] = field(default_factory=set)
    """The `display` cells of `opening` that can run after the rest of it, and so only if they are needed."""
    tests: dict[int, TestPlan] = field(default_factory=dict)
    trusted_statements: dict[int, list[TrustedStatement]] = field(default_factory=dict)
    worker_names: dict[int, set[str]] = field(default_factory=dict)
    """The names whose value is in the worker after that cell."""
    answer_imports: list[str] = field(default_factory=list)
    """The solution's imports that a test relies on."""
    solution_reads: set[str] = field(default_factory=set)
    function_reads: dict[str, frozenset[str]] = field(default_factory=dict)
    """The globals that each of the course's functions uses."""
    stateful_names: set[str] = field(default_factory=set)
    """The globals that a provided function may change."""
    locked_names: set[str] = field(default_factory=set)
    shares_random_state: bool = False

    def list_tests(self, subjects: set[str]) -> set[int]:
        """The tests of `subjects`, and the earlier tests that bind a name which those use."""
        indices: set[int] = set()
        needed: set[str] = set()
        for index, test in reversed(self.tests.items()):
            if test.subject in subjects or test.binds & needed or test.shared_at_once:
                indices.add(index)
                needed |= test.reads - test.binds
        return indices


def build_plan(notebook: SourceNotebook) -> NotebookPlan:
    plan = _Planner(notebook).build()
    later_reads: set[str] = set()
    later_binds: set[str] = set()
    for index in reversed(plan.opening):
        cell = notebook.cells[index]
        names = analyze_names(cell.source)
        is_independent = not names.binds & later_reads and not (names.binds | names.reads) & later_binds
        if cell.display_only and is_independent:
            plan.deferred.add(index)
        else:
            later_reads |= names.reads
            later_binds |= names.binds
    return plan


class _Planner:
    def __init__(self, notebook: SourceNotebook) -> None:
        self.plan = NotebookPlan(notebook)
        self.code = {index: cell for index, cell in enumerate(notebook.cells) if cell.is_code}
        self.owners: dict[str, str] = {}
        """The names that are in the worker, each with the key of the answer that it comes from, oldest first."""
        self.function_reads = self.plan.function_reads
        self.dependencies: dict[str, str] = {}
        """The course's functions that need the student's process, with the construct that does."""
        self.imported: frozenset[str] = frozenset()
        self.defined: frozenset[str] = frozenset()
        self.subject = ""
        others = [analyze_names(cell.source) for cell in self.code.values() if cell.role != "test"]
        self.read_by_course = {name for names in others for name in names.reads}
        self.read_by_functions = {name for names in others for name in names.reads_later}
        self.replaceable = {name for names in others for name in names.defines | names.imports} | vars(
            builtins
        ).keys()

    def build(self) -> NotebookPlan:
        for index, cell in self.code.items():
            if cell.role == "answer":
                self._add_answer(index, cell)
            elif cell.role == "test":
                self._add_test(index, cell)
            else:
                self._add_provided(index, cell)
            names = analyze_names(cell.source)
            self.imported = (self.imported - names.binds) | names.imports
            self.defined = (self.defined | names.binds) - names.imports
        self._drop_unneeded_statements()
        tests = "\n".join(test.cell.source for test in self.plan.tests.values())
        is_seeded = any(_SEEDING.search(cell.source) for cell in self.code.values())
        self.plan.shares_random_state = bool(
            _SEEDING.search(tests) or (is_seeded and _GLOBAL_RANDOM.search(tests))
        )
        return self.plan

    def _assign_owner(self, index: int, names: set[str], key: str) -> None:
        self.plan.worker_names.setdefault(index, set()).update(names)
        for name in names:
            self.owners.pop(name, None)
            self.owners[name] = key

    def _find_owner(self, reads: set[str]) -> str:
        return next((key for name, key in reversed(self.owners.items()) if name in reads and key), "")

    def _add_answer(self, index: int, cell: Cell) -> None:
        names, self.subject = analyze_names(cell.source), cell.key
        mutated = find_mutated_names(parse_cell(cell.source)) & self.defined
        repeated_imports = names.imports & self.imported - self.owners.keys()
        self._assign_owner(index, {*names.binds - repeated_imports, *mutated}, cell.key)
        self.plan.solution_reads |= names.reads
        self.plan.answer_imports += [
            ast.unparse(node)
            for node in parse_cell(cell.source).body
            if isinstance(node, ast.Import | ast.ImportFrom) and not list_figure_imports(node)
        ]

    def _add_provided(self, index: int, cell: Cell) -> None:
        if not self.subject and not self.plan.tests:
            self.plan.opening.append(index)
        for source in split_statements(cell.source):
            names, tree = analyze_statement(source), parse_cell(source)
            mutated = find_mutated_names(tree)
            reads = expand_reads(names.reads_now if names.defines else names.reads, self.function_reads)
            if (
                reads & self.owners.keys()
                or "get_ipython" in reads
                or any(map(list_figure_imports, tree.body))
            ):
                # `import numpy as np, matplotlib.pyplot as plt` is split: only `plt` is the worker's.
                binds = {name for node in tree.body for name in list_figure_imports(node)} or names.binds
                self._assign_owner(index, {*binds, *(mutated & self.defined)}, self._find_owner(reads))
                if not names.imports - binds:
                    continue
                source = "\n".join(_drop_figure_imports(node) for node in tree.body)
                names = analyze_statement(source)
            self.plan.trusted_statements.setdefault(index, []).append(
                TrustedStatement(source, names, frozenset(mutated))
            )
            self.plan.worker_names.get(index, set()).difference_update(names.binds)
            self._record_definitions(source, names)
            if names.defines:
                changed = names.binds - names.defines | find_mutated_names(tree, include_functions=True)
                self.plan.stateful_names |= changed & names.reads_later
            if cell.locked:
                self.plan.locked_names |= names.binds
            else:
                self.plan.locked_names -= names.binds

    def _record_definitions(self, source: str, names: Names) -> None:
        self.owners = {name: key for name, key in self.owners.items() if name not in names.binds}
        self.function_reads |= dict.fromkeys(
            names.binds - names.imports, names.reads_later | (names.reads & self.function_reads.keys())
        )
        if names.defines:
            self.dependencies |= dict.fromkeys(
                names.defines, find_process_dependency(source, self.imported, self.defined)
            )

    def _add_test(self, index: int, cell: Cell) -> None:
        names = analyze_names(cell.source)
        reads = expand_reads(names.reads, self.function_reads)
        dependency = "a syntax error" if has_syntax_error(cell.source) else ""
        dependency = dependency or find_process_dependency(cell.source, self.imported, self.defined)
        dependency = dependency or next(
            filter(None, map(self.dependencies.get, sorted(reads - names.binds))), ""
        )
        at_once = names.imports | (names.binds & (self.read_by_functions | self.replaceable))
        hidden = analyze_names(cell.secret).binds if not has_syntax_error(cell.secret) else names.binds
        public = analyze_names(cell.released).binds - hidden
        student_names = frozenset(reads & self.owners.keys())
        self.plan.tests[index] = TestPlan(
            cell=cell,
            subject=self._find_owner(reads) or self.subject or cell.key,
            reads=frozenset(reads),
            binds=names.binds,
            student_names=student_names,
            shared_at_once=at_once,
            shared_afterwards=at_once
            | public
            | names.imports
            | (names.binds & self.read_by_course - self.defined),
            process_dependency=dependency,
        )
        for source in split_statements(cell.source):
            if (statement_names := analyze_statement(source)).defines:
                self._record_definitions(source, statement_names)

    def _drop_unneeded_statements(self) -> None:
        """Keep the trusted statements that a test's names depend on, and those that set the process up."""
        needed = {name for test in self.plan.tests.values() for name in test.reads} | {
            "sys",
            "os",
            "warnings",
        }
        self.plan.answer_imports = [
            source for source in self.plan.answer_imports if self._is_import_needed(source, needed)
        ]
        # The worker's `plt` loads submodules, such as `matplotlib.axes`, that a test may name.
        if "matplotlib" in needed:
            self.plan.answer_imports.append("import matplotlib.pyplot")
        for statements in reversed(self.plan.trusted_statements.values()):
            for statement in reversed(statements.copy()):
                if (statement.names.binds | statement.mutated) & needed or "import *" in statement.source:
                    needed |= statement.names.reads
                else:
                    statements.remove(statement)

    def _is_import_needed(self, source: str, needed: set[str]) -> bool:
        """`from package import name` also loads submodules, which a test may reach through `package`."""
        packages = {word.partition(".")[0] for word in source.split()[1:2]}
        return bool((analyze_statement(source).binds | packages) & needed)


def _drop_figure_imports(node: ast.stmt) -> str:
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return ""
    aliases = [alias for alias in node.names if (alias.asname or alias.name) not in list_figure_imports(node)]
    return ast.unparse(type(node)(**{**vars(node), "names": aliases})) if aliases else ""
