"""Running one test cell in the runner, where the student's objects are proxies."""

import io
import os
import signal
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import Any, NoReturn

from gabarito.grading.execution import failures
from gabarito.grading.execution.batches import BatchCaller
from gabarito.grading.execution.guard import install_guard
from gabarito.grading.execution.messages import RunRequest, TestRun
from gabarito.grading.execution.namespace import SharedNamespace
from gabarito.grading.execution.plan import TestPlan
from gabarito.grading.execution.provided import ProvidedState
from gabarito.grading.execution.rewriting import CompiledCode
from gabarito.models.result import FaultKind, Outcome, TestResult
from gabarito.sandbox.callbacks import NeedsWorkerError
from gabarito.sandbox.process import Fault
from gabarito.sandbox.remote_errors import get_remote_error
from gabarito.sandbox.remote_objects import RemoteClass, get_state, is_remote
from gabarito.sandbox.serialization.mutation import NOTEBOOK_MODULE, is_container
from gabarito.sandbox.session import ExecutionSession
from gabarito.sandbox.worker.handles import get_label

_RUNNER_TIME_FACTOR = 3
"""The runner's own processor time for one test, as a multiple of `cell_seconds`."""
_MAX_PRINTED_LENGTH = 2000


def build_fault_run(test: TestPlan, kind: FaultKind) -> TestRun:
    return TestRun(TestResult(0, test.subject, Outcome.FAULT, kind), f"stopped: {kind}")


def build_credit_result(test: TestPlan, score: float) -> TestResult:
    return TestResult(
        score, test.subject, Outcome.PARTIAL if score < (test.cell.points or 0) else Outcome.PASSED
    )


def _raise_timeout(*_: Any) -> NoReturn:
    raise Fault(FaultKind.TIME)


class TrustedTests:
    def __init__(self, provided: ProvidedState, session: ExecutionSession, request: RunRequest) -> None:
        self.provided, self.session, self.request = provided, session, request
        self.namespace = SharedNamespace(provided.plan, provided, request)
        self.context = context = session.context
        context.before_call, context.after_call = self.namespace.prepare_call, self.namespace.finish_call
        context.on_moved, context.on_output = self.namespace.replace_value, self._forward_output
        self.batch_caller = BatchCaller(self.namespace, request)
        provided.values["__builtins__"].update(
            gabarito_batch=self.batch_caller,
            _gabarito_is=self._compare_identity,
            _gabarito_print=self._wrap_print,
            _gabarito_import=lambda name: self.namespace.connection.request("import_module", name),
        )
        self._stdout, self._stderr = sys.stdout, io.StringIO()
        self._printed: list[tuple[str, str]] = []
        """What the test printed itself: the literal text, and the whole."""
        self._has_warning = False
        self._dependency = ""
        warnings.showwarning = self._record_warning
        signal.signal(signal.SIGPROF, _raise_timeout)
        install_guard(
            str(session.sandbox.config.scratch_parent), request.profile.shares_files, self._record_dependency
        )

    def run_definitions(self, index: int) -> None:
        """Run only the imports and functions of a skipped test, which later cells may use."""
        test = self.provided.plan.tests[index]
        with suppress(Exception, Fault, NeedsWorkerError):
            self._execute_test(
                replace(test, reads=frozenset(), shared_at_once=frozenset()), test.compile("definitions")
            )

    def run_test(self, index: int, has_seen_hidden: bool) -> TestRun:
        test, profile = self.provided.plan.tests[index], self.request.profile
        is_public_part = self.request.is_public_only and test.cell.secret
        self.context.allowed_operations = profile.operations.get(index)
        self.context.used_operations, self.context.last_error = set(), None
        self.context.arguments = [] if self.request.is_reference else None
        self.context.replies.clear()
        self._printed, self._has_warning, self._dependency = [], False, ""
        try:
            code = test.compile("public") if is_public_part else self.provided.compiled_tests[index]
            score = failures.compute_credit(self._execute_test(test, code), test.cell.points or 0)
            run = TestRun(build_credit_result(test, score))
            # A test can fail by writing to stderr. A warning fails it only if the solution's does too.
            if self._stderr.getvalue() or (self._has_warning and index in profile.stderr_tests):
                run = self._build_failure(
                    test, AssertionError(self._stderr.getvalue() or "a warning"), has_seen_hidden
                )
        except (Fault, MemoryError) as error:
            run = build_fault_run(test, error.kind if isinstance(error, Fault) else FaultKind.MEMORY)
        except BaseException as error:
            run = self._build_failure(test, error, has_seen_hidden)
            if isinstance(error, NeedsWorkerError):
                self._dependency = str(error)
        metric = self.provided.values.get("gabarito_metric")
        if issubclass(type(metric), Real) and abs(metric) < float("inf"):  # type: ignore[arg-type]
            run.result = replace(run.result, metric=float(metric))  # type: ignore[arg-type]
        if not run.result.passed:
            lines = [literal if has_seen_hidden else text for literal, text in self._printed]
            printed = "\n".join(dict.fromkeys(line.rstrip() for line in lines if line.strip(" …\n")))
            run.result = replace(run.result, printed=printed[:_MAX_PRINTED_LENGTH])
        run.reads_worker = self.namespace.reads_worker
        run.process_dependency, run.has_stderr = self._dependency, self._has_warning
        run.changed_names, run.operations = (
            self.namespace.changed_names,
            frozenset(self.context.used_operations),
        )
        return run

    def _execute_test(self, test: TestPlan, code: CompiledCode) -> Any:
        sys.stdout, sys.stderr = self._stdout, io.StringIO()
        self._stderr = sys.stderr
        with _limit_time(self.session.limits.cell_seconds * _RUNNER_TIME_FACTOR):
            self.namespace.start_test(test, self.session.connect(test.reads))
            if self.request.profile.shares_files:
                os.chdir(self.session.scratch)
                tempfile.tempdir = self.session.scratch
            try:
                value = self.provided.execute(code)
                if self.context.fault:  # A bare `except` caught it.
                    raise self.context.fault
            finally:
                self.namespace.finish_test()
        return value

    def _build_failure(self, test: TestPlan, exception: BaseException, has_seen_hidden: bool) -> TestRun:
        if self.context.fault:
            return build_fault_run(test, self.context.fault.kind)
        undefined = self.namespace.undefined_names
        if (
            isinstance(exception, NameError)
            and exception.name in undefined
            and not get_remote_error(exception)
        ):
            names = tuple(name for name in undefined if name in test.student_names or name == exception.name)
            result = TestResult(0, test.subject, Outcome.UNDEFINED, undefined_names=names)
            return TestRun(result, f"not defined: {', '.join(names)}")
        error = get_remote_error(exception) or self.context.last_error
        is_public = self.request.is_public_only or not test.cell.secret
        line = failures.find_failed_line(
            test, test.cell.released if is_public else test.cell.source, exception
        )
        try:
            message = str(exception)
        except (Exception, Fault):  # It may format a proxy.
            message = ""
        if not error and type(exception) is not AssertionError and not failures.is_checker_failure(exception):
            message = f"{type(exception).__name__}: {message}"
        safe, full = failures.describe_failure(
            test, line, message, error, self.session.get_error_line(error) if error else ""
        )
        if failures.is_checker_failure(exception):
            safe, full = failures.add_checker_text(safe, exception, is_public)
            safe = failures.mask_quotations(safe, self.context.replies, self.context.statements)
        is_withheld = has_seen_hidden and not safe.is_hidden and safe != full
        return TestRun(
            safe if has_seen_hidden else full, failures.format_explanation(full, line), is_withheld, error
        )

    def _forward_output(self, stdout: str, stderr: str) -> None:
        """Write the worker's output where the test may be capturing it."""
        sys.stdout.write(stdout)
        if sys.stderr is not self._stderr:
            sys.stderr.write(stderr)
        elif stderr:
            self._has_warning = True

    def _record_warning(self, message: Any, *_: Any, **__: Any) -> None:
        self._forward_output("", f"{message}\n")

    def _record_dependency(self, construct: str) -> None:
        self._dependency = construct

    def _wrap_print(self, function: Callable[..., Any], literal_text: str) -> Callable[..., Any]:
        return partial(self._record_print, literal_text) if function is print else function

    def _record_print(self, literal_text: str, /, *values: Any, **options: Any) -> None:
        if (options.get("file") or sys.stdout) is not self._stdout:
            print(*values, **options)
        elif len(self._printed) < _MAX_PRINTED_LENGTH:
            text = options["file"] = io.StringIO()
            print(*values, **options)
            self._printed.append((literal_text, text.getvalue()[:_MAX_PRINTED_LENGTH]))

    def _compare_identity(self, left: Any, right: Any) -> bool:
        """`left is right`. Two copies from the worker may be one object there, which only the worker can tell."""
        if issubclass(type(left), RemoteClass) or issubclass(type(right), RemoteClass):
            return bool(left == right)
        # A library's function comes back from the worker as a handle.
        if is_remote(left) != is_remote(right):
            remote, local = (left, right) if is_remote(left) else (right, left)
            label = get_state(remote).label
            return label is not None and label[0] != NOTEBOOK_MODULE and list(label) == get_label(local)
        if left is not right and self.request.is_reference and all(map(self._is_result_copy, (left, right))):
            raise NeedsWorkerError("is")
        return left is right

    def _is_result_copy(self, value: Any) -> bool:
        is_argument = any(value is argument for argument in self.context.arguments or ())
        return (is_container(value) or type(value) is tuple) and not is_argument


@contextmanager
def _limit_time(seconds: float) -> Iterator[None]:
    """Raise a Fault after `seconds`. If native code never returns to Python, SIGVTALRM ends the process."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds + 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
