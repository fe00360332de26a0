"""Marks whose assignment is no longer in the source directory, as after a rename."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment
from gabarito.storage.database import Database
from gabarito.storage.deletion import MARKED_ROWS, delete_assignment
from gabarito.storage.layout import find_assignment_id


@dataclass(frozen=True)
class OrphanedAssignment:
    name: str
    grade_ids: frozenset[str]
    marked_student_ids: frozenset[str]

    def matches_assignment(self, assignment: Assignment) -> bool:
        """Whether the two have more than half of their grade ids in common."""
        grade_ids = {cell.grade_id for cell in assignment.cells if cell.role != "given"}
        return 2 * len(grade_ids & self.grade_ids) > len(grade_ids | self.grade_ids)


def load_orphans(database: Database, source_names: Collection[str]) -> list[OrphanedAssignment]:
    grade_ids = defaultdict(set)
    for assignment_id, name, grade_id in database.execute(
        """SELECT a.id, a.name, c.name FROM assignment a JOIN notebook n ON n.assignment_id = a.id
        JOIN base_cell c ON c.notebook_id = n.id WHERE a.name NOT IN :names""",
        names=list(source_names),
    ):
        grade_ids[assignment_id, name].add(grade_id)
    orphans = [
        OrphanedAssignment(name, frozenset(cell_names), _load_marked_students(database, assignment_id))
        for (assignment_id, name), cell_names in grade_ids.items()
    ]
    return [orphan for orphan in orphans if orphan.marked_student_ids]


def list_former_names(database: Database, source_names: Collection[str]) -> list[str]:
    """The gradebook's assignments that are not in `source_names`, with or without marks."""
    query = "SELECT name FROM assignment WHERE name NOT IN :names"
    return list(database.execute(query, names=list(source_names)).scalars())


def rename_assignment_row(database: Database, old_name: str, new_name: str) -> None:
    """Rows that already exist under `new_name` are replaced, unless they have marks."""
    with database.begin_transaction():
        if new_id := find_assignment_id(database, new_name):
            if student_ids := _load_marked_students(database, new_id):
                raise CourseError(
                    Translatable(
                        "{new_name} already has marks for {student_ids}, which those of {old_name} would replace."
                        " Clear them first, or keep them with: gabarito review {new_name}",
                        new_name=new_name,
                        student_ids=", ".join(sorted(student_ids)),
                        old_name=old_name,
                    )
                )
            delete_assignment(database, new_id)
        database.execute("UPDATE assignment SET name = :new WHERE name = :old", old=old_name, new=new_name)


def _load_marked_students(database: Database, assignment_id: str) -> frozenset[str]:
    query = f"""SELECT s.student_id FROM ({MARKED_ROWS}) m JOIN submitted_notebook n ON n.id = m.notebook_id
        JOIN submitted_assignment s ON s.id = n.assignment_id WHERE s.assignment_id = :id"""
    return frozenset(database.execute(query, id=assignment_id).scalars())
