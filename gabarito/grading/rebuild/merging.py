"""Today's source notebook, with the student's answers and extra cells moved into it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gabarito.grading.rebuild.answers import collect_answers, find_final_comment
from gabarito.grading.rebuild.matching import has_own_image, match_cells
from gabarito.grading.rebuild.parts import Part
from gabarito.models.assignment import Cell, SourceNotebook
from gabarito.models.notice import Repair
from gabarito.models.result import Answer
from gabarito.models.submission import SubmittedCell
from gabarito.notebooks.analysis import analyze_names, analyze_statement, split_statements
from gabarito.storage.release_history import hash_content

_CODE_FENCE = re.compile(r"^```.*", re.MULTILINE)
# A link around an image, alone in its cell: what Colab, Deepnote, Kaggle and Binder add to a notebook.
_BADGE = re.compile(
    r"\s*(<a\s(?=[^<]*>\s*<img\s)(?:(?!</a>).)*</a>|\[!\[[^\]]*\]\(http[^)]*\)\]\(http[^)]*\))\s*", re.DOTALL
)
Repairs = dict[Repair, list[str]]
"""The keys of the cells that each repair applied to."""


@dataclass(frozen=True)
class RebuiltNotebook:
    parts: list[Part]
    answers: dict[str, Answer]
    repairs: Repairs


def rebuild_notebook(
    notebook: SourceNotebook,
    submitted: Sequence[SubmittedCell],
    released_hashes: frozenset[str] = frozenset(),
) -> RebuiltNotebook:
    """`released_hashes` identify the text of earlier releases, which is not the student's work."""
    repairs: Repairs = defaultdict(list)
    versions, extras = _assign_cells(notebook, submitted, released_hashes, repairs)
    parts = [Part(submitted=extra) for extra in extras[-1]]
    for index, cell in enumerate(notebook.cells):
        version = versions.get(index)
        if version is None:
            repairs[Repair.CELLS_RESTORED].append(cell.key)
        elif version.type != cell.type:
            repairs[Repair.CELL_TYPE_RESTORED].append(cell.key)
        edited = version if version and _is_edited(version, cell, released_hashes) else None
        if cell.role == "answer":
            parts.append(Part(cell, _merge_answer(cell, edited, extras[index], repairs)))
        elif edited and (cell.locked or not cell.is_code):
            if cell.locked:
                repairs[Repair.LOCKED_CELLS_RESET].append(cell.key)
            parts += _extract_additions(cell, edited)
        else:
            parts.append(Part(cell, edited))
        parts += [Part(submitted=extra) for extra in extras[index]]
    answers, moved_keys = collect_answers(parts)
    repairs[Repair.FOUND_IN_OTHER_CELL] += [
        key for key in moved_keys if key not in repairs[Repair.COPIED_OR_SPLIT]
    ]
    return RebuiltNotebook(parts, answers, repairs)


def _is_edited(version: SubmittedCell, cell: Cell, released_hashes: frozenset[str]) -> bool:
    if has_own_image(version, [cell], released_hashes):
        return True
    if version.source == cell.released or hash_content(version.source) == hash_content(cell.released):
        return False
    # A short answer, such as an import, can equal some other released cell.
    could_be_stub = cell.role != "answer" or not cell.is_code or "NotImplementedError" in version.source
    return not (could_be_stub and hash_content(version.source) in released_hashes)


def _is_boilerplate(extra: SubmittedCell, notebook: SourceNotebook, released_hashes: frozenset[str]) -> bool:
    """Whether the text cell `extra` is a badge or a cell of an earlier release."""
    if has_own_image(extra, notebook.cells, released_hashes):
        return False
    return bool(_BADGE.fullmatch(extra.source)) or hash_content(extra.source) in released_hashes


def _assign_cells(
    notebook: SourceNotebook,
    submitted: Sequence[SubmittedCell],
    released_hashes: frozenset[str],
    repairs: Repairs,
) -> tuple[dict[int, SubmittedCell], dict[int, list[SubmittedCell]]]:
    """By source index: the student's version of that cell, and the extra cells that follow it."""
    matches = match_cells(notebook, submitted)
    positions: dict[int, int] = {}
    for position, index in enumerate(matches):
        if index is not None:
            positions.setdefault(index, position)
    answer_positions = {
        i: position for i, position in positions.items() if notebook.cells[i].role == "answer"
    }
    extras: dict[int, list[SubmittedCell]] = defaultdict(list)
    previous = -1
    for position, (extra, index) in enumerate(zip(submitted, matches, strict=True)):
        if index is not None and positions[index] == position:
            previous = index
            continue
        anchor = previous
        if index is not None:
            cell = notebook.cells[index]
            if not _is_edited(extra, cell, released_hashes):
                continue
            if cell.role == "answer":
                repairs[Repair.COPIED_OR_SPLIT].append(cell.key)
                if not cell.is_code:
                    extra, anchor = replace(extra, type=cell.type), index
                elif analyze_names(extra.source).binds & analyze_names(cell.source).binds:
                    extra = replace(extra, type=cell.type)
        if extra.type == "code":  # It also stays ahead of an answer that the student moved below it.
            anchor = min([anchor, *(i - 1 for i, later in answer_positions.items() if later > position)])
        elif _is_boilerplate(extra, notebook, released_hashes):
            continue
        if extra.has_content:
            extras[anchor].append(extra)
    return {index: submitted[position] for index, position in positions.items()}, extras


def _merge_answer(
    cell: Cell, edited: SubmittedCell | None, extras: list[SubmittedCell], repairs: Repairs
) -> SubmittedCell | None:
    """The answer for `cell`. A written one absorbs the text cells among the `extras` that follow it."""
    if edited and edited.grade_id != cell.grade_id:
        repairs[Repair.FOUND_WITHOUT_METADATA].append(cell.key)
    if cell.is_code:
        is_fenced = edited and edited.type != "code"
        return replace(edited, source=_CODE_FENCE.sub("", edited.source)) if edited and is_fenced else edited
    texts = [extra for extra in extras if extra.type != "code"]
    if not texts:
        return edited
    repairs[Repair.FOUND_IN_OTHER_CELL].append(cell.key)
    extras[:] = [extra for extra in extras if extra.type == "code"]
    texts = [edited, *texts] if edited else texts
    attachments = tuple(attachment for text in texts for attachment in text.attachments)
    return SubmittedCell("\n\n".join(text.source for text in texts), "markdown", attachments=attachments)


def _extract_additions(cell: Cell, edited: SubmittedCell) -> list[Part]:
    """`cell` as the source has it, with the statements that the student added to it as extra cells."""
    if not cell.is_code:
        return [Part(cell), Part(submitted=edited)]
    own = [statement.strip() for statement in split_statements(cell.released)]
    statements = split_statements(edited.source)
    is_intact = cell.role != "test" and {statement.strip() for statement in statements}.issuperset(own)
    own_names = analyze_names(cell.released).binds
    before: list[str] = []
    after: list[str] = []
    for index, statement in enumerate(statements):
        names = analyze_statement(statement)
        # Unless all of the cell's own statements are there, one that binds nothing new is an edit of them.
        is_addition = names.binds - own_names or "import *" in statement or (is_intact and not names.binds)
        if statement.strip() not in own and is_addition:
            precedes_all = is_intact and not any(earlier.strip() in own for earlier in statements[:index])
            (before if precedes_all or cell.role == "test" else after).append(statement)
    if comment := find_final_comment(edited.source, cell):  # It may be a written answer.
        after.append(comment)
    return [*_build_extra(before), Part(cell), *_build_extra(after)]


def _build_extra(statements: list[str]) -> list[Part]:
    return [Part(submitted=SubmittedCell("\n".join(statements)))] if statements else []
