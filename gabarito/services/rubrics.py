"""Reading a question's rubric from its mark scheme, and editing it."""

from dataclasses import dataclass, replace

from gabarito.models.assignment import Assignment, Cell
from gabarito.models.marking import Marker, MarkingNotice, MarkRow, RubricItem, RubricMarks
from gabarito.notebooks.mark_scheme import parse_items, parse_rubric
from gabarito.scoring.rubrics import compute_rubric_score
from gabarito.services.marking_input import MarkingError, open_for_marking, parse_points, validate_text
from gabarito.storage.course import Course
from gabarito.storage.database import has_gradebook
from gabarito.storage.gradebook import GradebookRepository, open_repository
from gabarito.storage.marks import load_marks, write_marks
from gabarito.storage.rubrics import RubricStore

SOURCE_AUTHOR = "source/"
"""The name in the history for a change that was read from the mark scheme."""


@dataclass(frozen=True)
class RubricEdit:
    """Add an item if `original` is None, and delete `original` if `points` is None."""

    original: RubricItem | None
    """The item as the marker saw it."""
    points: str | None
    criterion: str = ""
    label: str = ""
    confirmed_count: int = 0
    """The number of answers that the marker agreed to rescore."""


def import_rubric(course: Course, assignment: Assignment, cell: Cell) -> None:
    """Apply the mark scheme lines that are new, edited or removed since the last import.

    No score changes: an item that is in use keeps its points, and stays even if its line was removed.
    """
    with open_for_marking(course, assignment) as repository:
        store, source_items = RubricStore(repository, cell.key), parse_rubric(cell)
        items, source_lines = store.load_items(), {item.source_line for item in source_items}
        known_lines = {item.source_line for item in items + store.load_items(is_deleted=True)}
        outdated = [item for item in items if item.source_line and item.source_line not in source_lines]
        rows = load_marks(repository, cell.key) if outdated else []
        used_ids = {item_id for row in rows for item_id in row.mark.item_ids or ()}
        for new in source_items:
            if new.source_line in known_lines:
                continue
            if old := next((item for item in outdated if _is_edit_of(new, item)), None):
                outdated.remove(old)
                points = old.points if old.id in used_ids else new.points
                store.update_item(old, replace(new, points=points), SOURCE_AUTHOR)
            else:
                store.add_item(new, SOURCE_AUTHOR)
        for item in outdated:
            if item.id not in used_ids:
                store.delete_item(item, SOURCE_AUTHOR, source_line="")


def edit_rubric(course: Course, assignment: Assignment, cell: Cell, edit: RubricEdit, marker: Marker) -> None:
    """Anybody can add an item or reword one. Only the owner can change its points or delete it."""
    new = None if edit.points is None else _validate_item(edit, edit.points, cell.points or 0)
    with open_for_marking(course, assignment) as repository:
        store = RubricStore(repository, cell.key)
        if edit.original is None:
            if new:
                store.add_item(new, marker.name)
            return
        old = next(
            (item for item in store.load_items() if replace(item, source_line="") == edit.original), None
        )
        if old is None:
            raise MarkingError(MarkingNotice.STALE_RUBRIC)
        rows = []
        if new is None or new.points != old.points:
            if not marker.is_owner:
                raise MarkingError(MarkingNotice.OWNER_ONLY)
            rows = [row for row in load_marks(repository, cell.key) if old.id in (row.mark.item_ids or ())]
            if rows and len(rows) != edit.confirmed_count:
                raise MarkingError(MarkingNotice.UNCONFIRMED_RESCORE, count=len(rows))
        if new:
            store.update_item(old, replace(new, source_line=old.source_line), marker.name)
        else:
            store.delete_item(old, marker.name, source_line=old.source_line)
        _update_scores(repository, cell, rows, marker)


def load_rubric_marks(course: Course, assignment: Assignment) -> RubricMarks:
    if not has_gradebook(course):
        return RubricMarks()
    rubrics, selections = {}, {}
    with (
        open_repository(course, assignment) as repository,
        repository.database.begin_transaction(read_only=True),
    ):
        for cell in assignment.graded:
            if cell.is_manual and (rubric := RubricStore(repository, cell.key).load_items()):
                rubrics[cell.key] = rubric
                selections[cell.key] = {
                    row.student_id: row.mark.item_ids
                    for row in load_marks(repository, cell.key)
                    if row.mark.item_ids is not None and not row.mark.is_waiting
                }
    return RubricMarks(rubrics, selections)


def _is_edit_of(new: RubricItem, stored: RubricItem) -> bool:
    """Whether the line of `stored` had the criterion or the label of `new`."""
    return any(
        old.criterion == new.criterion or (old.label and old.label == new.label)
        for old in parse_items(stored.source_line)
    )


def _validate_item(edit: RubricEdit, points: str, maximum: float) -> RubricItem:
    if not edit.criterion.strip():
        raise MarkingError(MarkingNotice.EMPTY_CRITERION)
    return RubricItem(
        parse_points(points, -maximum, maximum), validate_text(edit.criterion), validate_text(edit.label)
    )


def _update_scores(repository: GradebookRepository, cell: Cell, rows: list[MarkRow], marker: Marker) -> None:
    rubric = RubricStore(repository, cell.key).load_items()
    existing_ids, changes = {item.id for item in rubric}, []
    for row in rows:
        item_ids = tuple(item_id for item_id in row.mark.item_ids or () if item_id in existing_ids)
        score = compute_rubric_score(row.mark, rubric, cell.points or 0)
        changes.append((row, replace(row.mark, score=score, item_ids=item_ids)))
    write_marks(repository, changes, marker.name)
