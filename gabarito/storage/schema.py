"""Updating the gradebook's notebooks and cells from the source, even after students have submitted."""

import json

from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment, SourceNotebook
from gabarito.storage.course import Course
from gabarito.storage.database import Database, connect, generate_id
from gabarito.storage.deletion import count_marks, delete_cells, delete_notebooks
from gabarito.storage.gradebook import GradebookRepository
from gabarito.storage.layout import CellKind, CellRow, Layout, list_cell_definitions, load_layout

_CELL_TABLES = {
    CellKind.GRADE: "grade_cells",
    CellKind.SOLUTION: "solution_cells",
    CellKind.TASK: "task_cells",
}


def sync_cells(course: Course, assignment: Assignment) -> None:
    """Make the gradebook match `assignment` in one transaction. Refuse to delete a cell that has marks."""
    with connect(course) as database, database.begin_transaction():
        layout = load_layout(database, assignment)
        assignment_id = layout.assignment_id or _insert_assignment(database, course, assignment.name)
        notebook_ids = _match_notebooks(assignment, layout)
        removed_ids = [
            row_id for row_id in layout.notebook_ids.values() if row_id not in notebook_ids.values()
        ]
        _delete_unmarked(
            database, assignment, [cell for cell in layout.cells if cell.notebook_id in removed_ids]
        )
        delete_notebooks(database, removed_ids)
        for notebook in assignment.notebooks:
            notebook_id = _write_notebook(database, assignment_id, notebook, notebook_ids.get(notebook.name))
            _write_source_cells(database, notebook, notebook_id)
            if not layout.is_synchronized:
                _write_cells(database, assignment, notebook, notebook_id, layout)
        if not layout.is_synchronized:  # a cell that was removed and restored gets its recorded score back
            repository = GradebookRepository(database, assignment)
            repository.insert_missing_grades()


def _insert_assignment(database: Database, course: Course, name: str) -> str:
    course_id, assignment_id = course.course_id or "default_course", generate_id()
    if not database.execute("SELECT 1 FROM course WHERE id = :id", id=course_id).scalar():
        database.insert("course", [{"id": course_id}])
    database.insert("assignment", [{"id": assignment_id, "name": name, "course_id": course_id}])
    return assignment_id


def _match_notebooks(assignment: Assignment, layout: Layout) -> dict[str, str]:
    """Notebook ids by source name. A renamed notebook takes the unused row that shares the most grade ids."""
    names = {notebook.name for notebook in assignment.notebooks}
    matched = {name: row_id for name, row_id in layout.notebook_ids.items() if name in names}
    for notebook in assignment.notebooks:
        grade_ids = {cell.grade_id for cell in notebook.cells}
        candidates = [
            cell.notebook_id
            for cell in layout.cells
            if cell.notebook_id not in matched.values() and cell.definition.grade_id in grade_ids
        ]
        if notebook.name not in matched and candidates:
            matched[notebook.name] = max(candidates, key=candidates.count)
    return matched


def _write_notebook(
    database: Database, assignment_id: str, notebook: SourceNotebook, row_id: str | None
) -> str:
    kernelspec = json.dumps(notebook.metadata.get("kernelspec", {}))
    row = {"id": row_id or generate_id(), "name": notebook.name, "kernelspec": kernelspec}
    if row_id:
        database.execute("UPDATE notebook SET name = :name, kernelspec = :kernelspec WHERE id = :id", **row)
    else:
        database.insert("notebook", [row | {"assignment_id": assignment_id}])
    return row["id"]


def _write_cells(
    database: Database, assignment: Assignment, notebook: SourceNotebook, notebook_id: str, layout: Layout
) -> None:
    unused = {(c.kind, c.definition.grade_id): c for c in layout.cells if c.notebook_id == notebook_id}
    for definition in list_cell_definitions(notebook):
        table = _CELL_TABLES[definition.kind]
        existing = unused.pop((definition.kind, definition.grade_id), None)
        row: dict[str, object] = {"id": existing.id if existing else generate_id()}
        if not existing:
            base = {"name": definition.grade_id, "notebook_id": notebook_id, "type": definition.kind.value}
            database.insert("base_cell", [row | base])
        if definition.points is not None:
            row |= {"max_score": definition.points, "cell_type": definition.cell_type}
        database.execute(f"DELETE FROM {table} WHERE id = :id", id=row["id"])
        database.insert(table, [row])
    _delete_unmarked(database, assignment, list(unused.values()))


def _delete_unmarked(database: Database, assignment: Assignment, cells: list[CellRow]) -> None:
    for cell in cells:
        if count_marks(database, [cell.id]):
            raise CourseError(
                Translatable(
                    "{assignment}: cell {grade_id} is not in the source but has manual marks or comments. "
                    "Restore the cell (it can be worth 0 points), or clear its marks in formgrader",
                    assignment=assignment.name,
                    grade_id=cell.definition.grade_id,
                )
            )
    delete_cells(database, [cell.id for cell in cells])


def _write_source_cells(database: Database, notebook: SourceNotebook, notebook_id: str) -> None:
    """`nbgrader generate_assignment` fills these rows in, but stops if their names changed after a submission."""
    tracked = {cell.grade_id: cell for cell in notebook.cells if cell.locked or cell.role == "answer"}
    query = "SELECT name, id FROM source_cell WHERE notebook_id = :id"
    stored = {name: row_id for name, row_id in database.execute(query, id=notebook_id)}
    removed_ids = [row_id for name, row_id in stored.items() if name not in tracked]
    database.execute("DELETE FROM source_cell WHERE id IN :ids", ids=removed_ids)
    rows = [
        {
            "id": generate_id(),
            "name": name,
            "cell_type": cell.type,
            "locked": False,
            "notebook_id": notebook_id,
        }
        for name, cell in tracked.items()
        if name not in stored
    ]
    database.insert("source_cell", rows)
