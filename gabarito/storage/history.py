"""The append-only record of who changed each mark and rubric item."""

import json
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from gabarito.models.marking import HistoryEntry
from gabarito.storage.database import Database
from gabarito.storage.gradebook import GradebookRepository

Change = tuple[str, Mapping[str, object] | None, Mapping[str, object] | None]
"""The id of a grade row or a rubric item, its old value and its new value."""


def append_history(database: Database, marker_name: str, changes: Iterable[Change]) -> None:
    common = {"time": datetime.now(UTC).isoformat(timespec="microseconds"), "marker_name": marker_name}
    rows = [
        common | {"subject_id": subject_id, "old_value": json.dumps(old), "new_value": json.dumps(new)}
        for subject_id, old, new in changes
    ]
    database.insert("gabarito_history", rows)


def load_history(repository: GradebookRepository, student_id: str) -> list[HistoryEntry]:
    """The changes to one submission's marks, latest first."""
    keys = {cell.id: cell.key for cell in repository.layout.cells}
    joins = """JOIN submitted_notebook n ON n.assignment_id = s.id JOIN grade g ON g.notebook_id = n.id
        JOIN gabarito_history h ON h.subject_id = g.id"""
    entries = []
    for row in repository.select(
        "g.cell_id, h.time, h.marker_name, h.old_value, h.new_value", joins, [student_id]
    ):
        old = json.loads(row.old_value)
        new = json.loads(row.new_value)
        time = datetime.fromisoformat(row.time)
        entries.append(
            HistoryEntry(
                time,
                row.marker_name,
                keys[row.cell_id],
                old["score"],
                new["score"],
                new["comment"],
                new["reason"],
            )
        )
    return sorted(entries, key=lambda entry: entry.time, reverse=True)
