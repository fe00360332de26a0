"""One submission, from its files to its result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gabarito.grading.autograded import write_autograded
from gabarito.grading.doubts import find_doubts
from gabarito.grading.jobs import SampleJob, SubmissionJob
from gabarito.grading.rebuild.discovery import FoundFiles, find_changed_support_files, find_notebooks
from gabarito.grading.rebuild.documents import attach_documents
from gabarito.grading.rebuild.merging import RebuiltNotebook, Repairs, rebuild_notebook
from gabarito.grading.retries import NotebookRuns, RetryPolicy
from gabarito.grading.runtime import NotebookRuntime
from gabarito.models.assignment import Assignment, SourceNotebook
from gabarito.models.notice import Notice, Repair
from gabarito.models.result import Answer, GradingResult, TestResult
from gabarito.models.submission import SubmittedCell
from gabarito.notebooks.submitted import SubmittedNotebook, UngradableError

_MAX_LISTED_CELLS = 6
_MAX_REVIEW_REASONS = 20


@dataclass(frozen=True)
class SubmissionGrader:
    assignment: Assignment
    runtimes: Sequence[NotebookRuntime]
    other_assignments: Sequence[Assignment]
    released_hashes: frozenset[str]
    versions: dict[str, str]
    every_cell: bool
    format_notice: Callable[[Notice], str]
    """For the repairs at the top of an autograded notebook."""

    def grade(self, job: SubmissionJob | SampleJob) -> GradingResult:
        try:
            found = self._find_files(job)
        except UngradableError as error:
            return GradingResult(problem=error.notice, versions=self.versions)
        reasons = find_changed_support_files(found, self.assignment, self.released_hashes)
        repairs = list(found.repairs)
        tests: dict[str, TestResult] = {}
        answers: dict[str, Answer] = {}
        for runtime in self.runtimes:
            notebook = runtime.plan.notebook
            submitted = found.notebooks.get(notebook) or _fill_release(notebook, SampleJob({}))
            rebuilt = rebuild_notebook(notebook, submitted.cells, self.released_hashes)
            subject = job.subject if isinstance(job, SampleJob) else None
            policy = RetryPolicy(runtime, found.own_files)
            runs = policy.run(rebuilt.parts, subject, self.every_cell, isinstance(job, SubmissionJob))
            notices = _list_repairs(rebuilt.repairs, runs)
            repairs += notices
            reasons += find_doubts(runtime, runs, rebuilt.answers, submitted.python_version)
            tests |= {notebook.cells[index].key: run.result for index, run in sorted(runs.tests.items())}
            answers |= _attach_outputs(rebuilt, runs)
            if isinstance(job, SubmissionJob):
                path = job.autograded_directory / notebook.path.name
                write_autograded(
                    path, notebook, rebuilt.parts, runs, [*map(self.format_notice, found.repairs + notices)]
                )
        own_files = {
            name: path for name, path in found.own_files.items() if name not in self.assignment.files
        }
        answers = attach_documents(answers, own_files)
        distinct_reasons = [reason for index, reason in enumerate(reasons) if reason not in reasons[:index]]
        maxima = {cell.key: cell.points or 0 for cell in self.assignment.graded}
        return GradingResult(
            None,
            tuple(repairs),
            tuple(distinct_reasons[:_MAX_REVIEW_REASONS]),
            tests,
            answers,
            maxima,
            self.versions,
        )

    def _find_files(self, job: SubmissionJob | SampleJob) -> FoundFiles:
        if isinstance(job, SampleJob):
            return FoundFiles(
                {notebook: _fill_release(notebook, job) for notebook in self.assignment.notebooks}
            )
        limit_mb = self.runtimes[0].config.limits.submission_mb
        return find_notebooks(job.directory, self.assignment, self.other_assignments, limit_mb)


def _fill_release(notebook: SourceNotebook, job: SampleJob) -> SubmittedNotebook:
    return SubmittedNotebook(
        [
            SubmittedCell(job.answers.get(cell.key, cell.released), cell.type, cell.id, cell.grade_id)
            for cell in notebook.cells
        ]
    )


def _list_repairs(repairs: Repairs, runs: NotebookRuns) -> list[Notice]:
    lenient = sorted(subject for subject, attempt in runs.chosen.items() if attempt.is_lenient)
    keys_by_repair = repairs | {Repair.GRADED_WITHOUT_SHADOWING: lenient}
    notices = []
    for repair in Repair:
        if keys := list(dict.fromkeys(filter(None, keys_by_repair.get(repair, [])))):
            others = f" (+{len(keys) - _MAX_LISTED_CELLS})" if len(keys) > _MAX_LISTED_CELLS else ""
            notices.append(Notice(repair, {"cells": ", ".join(keys[:_MAX_LISTED_CELLS]) + others}))
    faults = dict.fromkeys(output.fault for output in runs.first.report.outputs.values() if output.fault)
    return notices + [Notice(Repair.STATEMENT_SKIPPED, {"fault": fault.value}) for fault in faults]


def _attach_outputs(rebuilt: RebuiltNotebook, runs: NotebookRuns) -> dict[str, Answer]:
    """The answers, with what manually graded code printed and drew. Only markers may see that."""
    answers = dict(rebuilt.answers)
    for index, output in runs.first.report.outputs.items():
        if (cell := rebuilt.parts[index].cell) and cell.role == "answer" and cell.is_manual:
            answers[cell.key] = replace(
                answers[cell.key], output_text=output.text, output_images=tuple(output.images)
            )
    return answers
