"""Running the reference solution, to learn how each test can run and what is wrong with the source."""

from collections.abc import Mapping

from gabarito.errors import CourseError
from gabarito.grading.execution.messages import RunReport
from gabarito.grading.execution.schedule import build_steps
from gabarito.grading.rebuild.parts import Part
from gabarito.grading.runtime import NotebookRuntime
from gabarito.models.assignment import Cell, SourceNotebook
from gabarito.models.notice import Finding, Notice
from gabarito.models.submission import SubmittedCell
from gabarito.sandbox import forks
from gabarito.sandbox.process import ServerExitedError


def build_parts(notebook: SourceNotebook, answers: Mapping[str, str] | None = None) -> list[Part]:
    """The release of `notebook` with `answers`, by cell key. None gives the reference solution."""
    if answers is None:
        answers = {cell.key: cell.source for cell in notebook.get_cells("answer")}
    return [
        Part(cell, SubmittedCell(answers[cell.key], cell.type) if cell.key in answers else None)
        for cell in notebook.cells
    ]


def profile_reference(runtime: NotebookRuntime) -> None:
    """Fill in `runtime.profile`. If sharing the opening cells breaks the solution, each worker runs them itself."""
    try:
        _classify_tests(runtime)
        if not any(
            "PermissionError" in text or "stopped" in text for text in runtime.profile.stale_tests.values()
        ):
            return
    except ServerExitedError:
        pass
    runtime.start_servers(is_opening_shared=False)
    try:
        _classify_tests(runtime)
    except ServerExitedError:
        raise CourseError(
            f"the provided cells at the top of {runtime.plan.notebook.path.name} crash or do not finish; "
            "run the notebook in Jupyter to find the cell"
        ) from None


def _classify_tests(runtime: NotebookRuntime) -> None:
    """A test runs in the worker only if it needs that process, or if the solution earns more there."""
    plan, profile = runtime.plan, runtime.profile
    steps = runtime.build_steps(build_parts(plan.notebook))
    options = {"is_reference": True, "should_draw": False}
    profile.worker_tests = {
        index: test.process_dependency for index, test in plan.tests.items() if test.process_dependency
    }
    while True:
        report = runtime.run_once(steps, plan.tests.keys() - profile.worker_tests.keys(), **options)
        for run in report.tests.values():
            # Such a test finds the answer by some other way, or else passes here whatever the student wrote.
            if not run.reads_worker and not report.has_written_files and not run.process_dependency:
                run.process_dependency = "none of the student's names directly"
        failed = {
            index for index, run in report.tests.items() if not run.result.passed or run.process_dependency
        }
        if not failed and not profile.worker_tests:
            break
        worker_report = runtime.run_in_worker(steps, failed | profile.worker_tests.keys(), **options)
        moved = {
            index: run.process_dependency or "an object in a way that works only in its own process"
            for index, run in report.tests.items()
            if index in failed and (run.process_dependency or _is_better(worker_report, report, index))
        }
        if not moved:
            report.tests |= {index: worker_report.tests[index] for index in profile.worker_tests}
            report.worker_modules += worker_report.worker_modules
            break
        profile.worker_tests |= moved
    _record_report(runtime, report)


def _is_better(report: RunReport, other: RunReport, index: int) -> bool:
    """Whether test `index` earns more in `report`, or ran to its end there and only wrote to stderr."""
    run, other_run = report.tests[index], other.tests[index]
    return (run.result.score, run.result.passed or run.has_stderr) > (other_run.result.score, False)


def _record_report(runtime: NotebookRuntime, report: RunReport) -> None:
    profile = runtime.profile
    profile.shares_files = report.has_written_files
    # A generator could read a file that the answer wrote.
    profile.batches = {} if report.has_written_files else report.batches
    for index, run in report.tests.items():
        profile.variable_names |= run.changed_names
        if not run.result.passed:
            explanation = (
                run.explanation or f"it ends in the number {run.result.score:g}, which is partial credit"
            )
            profile.stale_tests[index] = " ".join(explanation.split())
            continue
        profile.operations[index] = run.operations
        if run.has_stderr:
            profile.stderr_tests.add(index)
            profile.stale_tests[index] = "it writes a warning to stderr, which nbgrader counts as a failure"
    # What the solution imported on first use is imported once now, and not in every fork.
    support_modules = {path.stem for path in runtime.trusted_directory.iterdir()} | {"__main__"}
    for server, modules in [
        (runtime.worker_server, report.worker_modules),
        (runtime.runner_server, report.runner_modules),
    ]:
        forks.request_preload(
            server, [name for name in modules if name.partition(".")[0] not in support_modules]
        )


def verify_notebook(runtime: NotebookRuntime, labels: Mapping[Cell, str]) -> list[Notice]:
    """Run every cell with the solution and the tests with a blank, and return each `Finding`."""
    plan, profile = runtime.plan, runtime.profile
    notebook = plan.notebook
    steps = build_steps(plan, build_parts(notebook), every_cell=True, is_opening_shared=False)
    trusted_tests = plan.tests.keys() - profile.worker_tests.keys()
    outputs = runtime.run_once(steps, trusted_tests, is_reference=True, should_draw=False).outputs
    findings = []
    for index, output in outputs.items():
        cell = notebook.cells[index]
        if (output.error or output.fault) and "raises-exception" not in cell.raw["metadata"].get("tags", []):
            error = (
                f"{output.error.class_names[0]}: {output.error.message}"
                if output.error
                else f"{output.fault} limit"
            )
            if output.error and "EOFError" in output.error.class_names:
                error = "it calls input(), which nobody answers during grading"
            key = labels[cell]
            parameters: dict[str, str | float] = {
                "cell": key,
                "index": index + 1,
                "notebook": notebook.path.name,
            }
            findings.append(Notice(Finding.CELL_ERROR, parameters | {"error": " ".join(error.split())[:300]}))
    blank = runtime.run_tests(
        runtime.build_steps(build_parts(notebook, {})), set(plan.tests), should_draw=False
    )
    for index, test in plan.tests.items():
        if index in profile.stale_tests:
            findings.append(
                Notice(Finding.SOLUTION_FAILS, {"cell": test.cell.key, "error": profile.stale_tests[index]})
            )
        elif blank.tests[index].result.score > 0:
            findings.append(Notice(Finding.BLANK_EARNS_POINTS, {"cell": test.cell.key}))
        if index in profile.worker_tests:
            findings.append(
                Notice(
                    Finding.RUNS_IN_WORKER, {"cell": test.cell.key, "construct": profile.worker_tests[index]}
                )
            )
    return findings
