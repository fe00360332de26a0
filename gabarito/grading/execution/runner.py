"""One pass through a notebook's steps: student cells in the worker, and test cells in this process."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace

from gabarito.grading.execution.failures import compute_credit, describe_failure, format_explanation
from gabarito.grading.execution.messages import (
    CellOutput,
    RunReport,
    RunRequest,
    StatementError,
    Step,
    TestRun,
)
from gabarito.grading.execution.plan import TestPlan
from gabarito.grading.execution.provided import ProvidedState
from gabarito.grading.execution.trusted_tests import TrustedTests, build_credit_result, build_fault_run
from gabarito.models.result import Outcome
from gabarito.sandbox.process import Fault
from gabarito.sandbox.scratch import is_modified
from gabarito.sandbox.session import ExecutionSession

# Errors that come from the grader's environment: input(), exit(), or a package or file that only the student
# has. The rest of the cell ran on the student's machine, so it runs here too.
_ENVIRONMENT_ERRORS = frozenset({"EOFError", "SystemExit", "ImportError", "OSError", "UsageError"})


class TestRunner:
    __test__ = False  # pytest would collect the class by its name

    def __init__(
        self,
        provided: ProvidedState,
        session: ExecutionSession,
        request: RunRequest,
        on_test: Callable[[int], object],
    ) -> None:
        self.plan, self.session, self.request, self.on_test = provided.plan, session, request, on_test
        self.report = RunReport()
        self.trusted_tests = TrustedTests(provided, session, request)
        self._has_seen_hidden = False

    def run(self) -> RunReport:
        remaining = set(self.request.tests)
        steps = self.request.steps
        try:
            if any(step.is_deferred for step in steps) and self.session.connect_to_display_server():
                steps = [step for step in steps if not step.is_deferred]
            for step in steps:
                if step.cell_index in self.plan.tests:
                    self._run_test_step(step.cell_index)
                    remaining.discard(step.cell_index)
                elif remaining or self.request.should_draw or self.request.is_reference:
                    self._run_cell(step)
            if self.request.is_reference:
                self._record_environment()
        finally:
            self.session.close()
        return self.report

    def _run_cell(self, step: Step) -> None:
        if not self.request.is_in_worker:
            self.trusted_tests.namespace.prepare_step(step)
        if not step.statements:
            return
        output = self.report.outputs[step.part_index] = CellOutput()
        should_continue = self.request.is_lenient
        should_display = self.request.should_display or (step.is_students and self.request.should_draw)
        for statement in step.statements:
            names, is_last = statement.names, statement is step.statements[-1]
            calls = names.reads_now if step.is_students else names.reads
            result = self.session.run_statement(
                statement.source, names.binds, calls, should_display and is_last
            )
            output.text += "".join(stdout + stderr for stdout, stderr in result.streams)
            if result.fault:
                output.fault, should_continue = result.fault, True
                self.report.faulted_statements.add(statement.source)
            elif error := result.error:
                output.error = output.error or error
                self.report.errors.append(
                    StatementError(statement, error, self.session.get_error_line(error))
                )
                should_continue = should_continue or not _ENVIRONMENT_ERRORS.isdisjoint(error.class_names)
                if not should_continue:
                    output.is_cut_short = not is_last
                    break
        output.text = output.text[: int(self.session.limits.output_kb * 1024) + 20]
        output.images = self.session.collect_figures(self.request.should_draw)

    def _run_test_step(self, index: int) -> None:
        test, request = self.plan.tests[index], self.request
        if index in request.faulted_tests:
            self.report.tests[index] = build_fault_run(test, request.faulted_tests[index])
            return
        if index not in request.tests and request.is_in_worker:
            return
        self.on_test(index)
        if index not in request.tests:
            if test.binds - {"_"}:
                self.trusted_tests.run_definitions(index)
            return
        self._has_seen_hidden |= bool(test.cell.secret) and not request.is_public_only
        if request.is_in_worker:
            run = self._run_in_worker(test)
        else:
            run = self.trusted_tests.run_test(index, self._has_seen_hidden)
        if run.result.outcome is Outcome.UNDEFINED:
            run = self._explain_undefined(test, run)
        run.error_line = self.session.get_error_line(run.error) if run.error else ""
        self.report.tests[index] = run
        self.session.collect_figures(should_draw=False)

    def _run_in_worker(self, test: TestPlan) -> TestRun:
        """Run `test` beside the student's code, and score it by nbgrader's rule."""
        result = self.session.run_test(
            test.cell.released if self.request.is_public_only else test.cell.source
        )
        if result.fault:
            return build_fault_run(test, result.fault)
        stderr = "".join(stderr for _, stderr in result.streams)
        if not result.error and not stderr:
            return TestRun(build_credit_result(test, compute_credit(result.value, test.cell.points or 0)))
        error = result.error
        line = self.session.get_test_line(error) if error else ""
        error_line = self.session.get_error_line(error) if error else ""
        is_assertion = bool(error and line and "AssertionError" in error.class_names)
        message = error.message if error else stderr
        safe, full = describe_failure(test, line, message, None if is_assertion else error, error_line)
        return TestRun(
            safe if self._has_seen_hidden else full,
            format_explanation(full, line),
            is_withheld=self._has_seen_hidden and not safe.is_hidden and safe != full,
            error=error,
            has_stderr=not error,
        )

    def _explain_undefined(self, test: TestPlan, run: TestRun) -> TestRun:
        """Add the error of the cell that should have defined the names, if it had one."""
        for step in self.request.steps:
            cell = None if step.cell_index is None else self.plan.notebook.cells[step.cell_index]
            is_source = cell.key == test.subject if cell else step.binds & set(run.result.undefined_names)
            output = self.report.outputs.get(step.part_index)
            if is_source and output and (error := output.error):
                if "NotImplementedError" in error.class_names:
                    return replace(run, result=replace(run.result, outcome=Outcome.NOT_IMPLEMENTED))
                line = self.session.get_error_line(error)
                return replace(
                    run, result=replace(run.result, error_type=error.standard_name, error_line=line)
                )
        return run

    def _record_environment(self) -> None:
        self.report.batches = self.trusted_tests.batch_caller.batches
        try:
            self.report.worker_modules = self.session.connect().request("list_modules")
        except Fault:
            return
        self.report.has_written_files = os.path.isdir(self.session.scratch) and is_modified(
            self.session.scratch
        )
        self.report.runner_modules = list(sys.modules)
