"""What counts as the student's answer to each answer cell and task."""

import ast
from collections.abc import Sequence

from gabarito.grading.rebuild.parts import Part
from gabarito.models.assignment import Cell
from gabarito.models.result import Answer
from gabarito.models.submission import SubmittedCell
from gabarito.notebooks.analysis import analyze_names, parse_cell


def collect_answers(parts: Sequence[Part]) -> tuple[dict[str, Answer], list[str]]:
    """Return the answers by cell key, and the keys of the functions that are last defined in another cell."""
    functions = {
        part.cell.key: analyze_names(part.cell.source).defines
        for part in parts
        if part.cell and part.role == "answer" and part.is_code
    }
    code = [(part, analyze_names(part.source)) for part in parts if part.submitted and part.is_code]
    answers, moved_keys = {}, []
    for index, part in enumerate(parts):
        cell = part.cell
        if cell and cell.role == "task":
            answers[cell.key] = Answer("", False, cells=_copy_content(_list_task_work(parts, index)))
        elif cell and cell.role == "answer":
            pieces, calls = [part] if part.submitted else [], []
            if cell.is_code:
                pieces = [
                    piece
                    for piece, names in code
                    # The source may define one name in several answer cells.
                    if piece is part or functions[cell.key] & names.defines - functions.get(piece.key, set())
                ]
                reads = analyze_names(pieces[-1].source).reads if pieces else frozenset()
                calls = [key for key, defines in functions.items() if key != cell.key and reads & defines]
                if pieces and pieces[-1] is not part:
                    moved_keys.append(cell.key)
            answers[cell.key] = _build_answer(cell, parts, index, pieces, calls)
    return answers, moved_keys


def _build_answer(
    cell: Cell, parts: Sequence[Part], index: int, pieces: list[Part], calls: list[str]
) -> Answer:
    text = "\n\n".join(piece.source for piece in pieces)
    if not cell.is_manual:
        return Answer(text, not pieces, tuple(calls))
    work = {*pieces, *_list_nearby_extras(parts, index)}
    if not any(part.submitted and part.submitted.has_content for part in work):
        # The answer may be anywhere in the notebook, so only a marker can call this one blank.
        work = set(filter(_is_extra_code if cell.is_code else _is_possible_answer_text, parts))
    cells = _copy_content([part for part in parts if part in work])
    return Answer(text, not cells, tuple(calls), cells)


def _list_nearby_extras(parts: Sequence[Part], index: int) -> list[Part]:
    """The extra cells from the question's statement to the next source cell after the answer at `index`."""
    start = end = index
    while start > 0 and (not parts[start - 1].cell or parts[start - 1].role == "given"):
        start -= 1
    while start < index and not parts[start].cell and start > 0:  # These follow the previous answer or test.
        start += 1
    if start == index:  # With no statement in between, a cell may belong to either neighbour.
        while start > 0 and not parts[start - 1].cell:
            start -= 1
    while end + 1 < len(parts) and not parts[end + 1].cell:
        end += 1
    return [part for part in parts[start : end + 1] if not part.cell]


def _list_task_work(parts: Sequence[Part], index: int) -> list[Part]:
    """The student's cells up to the next task or, if there are none, in the whole notebook."""
    end = next((later for later in range(index + 1, len(parts)) if parts[later].role == "task"), len(parts))
    return [part for part in parts[index:end] if part.submitted] or [part for part in parts if part.submitted]


def _is_prose(part: Part) -> bool:
    """Whether an extra cell is text, or code that only holds text: comments, strings, or lines that do not parse."""
    if not part.is_code:
        return True
    values = [getattr(node, "value", None) for node in parse_cell(part.source).body]
    literals = [value.args[0] if _is_print(value) else value for value in values]  # type: ignore[union-attr]
    return all(isinstance(literal, ast.Constant) and isinstance(literal.value, str) for literal in literals)


def find_final_comment(source: str, cell: Cell | None) -> str:
    """The last line of the code `source` if it is a comment that the instructor's `cell` lacks, or else ""."""
    last_line = source.strip().rpartition("\n")[2].strip()
    provided = f"{cell.source}\n{cell.released}" if cell else ""
    return last_line if last_line.startswith("#") and last_line not in provided else ""


def _is_extra_code(part: Part) -> bool:
    return not part.cell and part.is_code


def _is_possible_answer_text(part: Part) -> bool:
    if not part.cell and _is_prose(part):
        return True
    return bool(part.submitted and part.is_code and find_final_comment(part.source, part.cell))


def _is_print(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print" and len(node.args) == 1


def _copy_content(parts: Sequence[Part]) -> tuple[SubmittedCell, ...]:
    return tuple(
        SubmittedCell(
            part.source, "code" if part.is_code else "markdown", attachments=part.submitted.attachments
        )
        for part in parts
        if part.submitted and part.submitted.has_content
    )
