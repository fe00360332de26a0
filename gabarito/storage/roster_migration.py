"""Migration of `submitted/.roster.json` from format 1. No directory is moved.

Format 1 has `students` as in format 2; `receipts`, the current version by assignment and student; and `filed`,
the student id of every collected label by assignment. Earlier versions are known only by their directories.
"""

from datetime import datetime
from pathlib import Path

from gabarito.models.submission import TIMESTAMP
from gabarito.models.version import Collection, Version, VersionHistory
from gabarito.storage.digests import compute_digest, compute_label_suffix
from gabarito.storage.roster_schema import FORMAT, JsonObject, encode_collection
from gabarito.storage.upload_files import list_stored_files
from gabarito.storage.version_selection import select_current_version

EARLIER_DIRECTORY = ".earlier"


def migrate_format_1(document: JsonObject, submitted_directory: Path) -> JsonObject:
    assignments = {}
    for assignment_name, receipts in document["receipts"].items():
        collection = Collection()
        labels: dict[str, list[str]] = {student_id: [] for student_id in receipts}
        for label, student_id in document["filed"].get(assignment_name, {}).items():
            labels.setdefault(student_id, []).append(label)
        for student_id, receipt in receipts.items():
            earlier_directory = submitted_directory / EARLIER_DIRECTORY / student_id / assignment_name
            collection.histories[student_id] = _build_history(receipt, labels[student_id], earlier_directory)
        assignments[assignment_name] = encode_collection(collection)
    return {"format": FORMAT, "students": document["students"], "assignments": assignments}


def _build_history(receipt: JsonObject, labels: list[str], earlier_directory: Path) -> VersionHistory:
    versions = {}
    for directory in earlier_directory.glob("*/"):
        if directory.name.isdecimal():
            versions[int(directory.name)] = _read_earlier_version(directory, labels, receipt)
    number = max(versions, default=0) + 1
    versions[number] = Version(
        digest=receipt["digest"],
        labels=(receipt["label"],),
        source=receipt["source"],
        submission_times=_parse_times(receipt["time"]),
        feedback_directory=receipt["moodle_folder"],
        number=number,
        first_collected=number,
        last_collected=number,
    )
    history = VersionHistory(versions, current_number=number, installed_number=number)
    if select_current_version(versions.values()) is not versions[number]:
        history.chosen_number, history.chosen_at = number, number  # The migration changes no grade.
    return history


def _read_earlier_version(directory: Path, labels: list[str], receipt: JsonObject) -> Version:
    number, digest = int(directory.name), compute_digest(list_stored_files(directory))
    own_labels = tuple(label for label in labels if label.endswith(compute_label_suffix(digest)))
    upload_name = receipt["label"].rpartition(" [")[0]
    has_same_source = any(label.rpartition(" [")[0] == upload_name for label in own_labels)
    timestamp = directory / TIMESTAMP
    return Version(
        digest=digest,
        labels=own_labels,
        source=receipt["source"] if has_same_source else "",
        submission_times=_parse_times(timestamp.read_text("utf-8", "replace") if timestamp.is_file() else ""),
        feedback_directory=receipt["moodle_folder"] if has_same_source else "",
        number=number,
        first_collected=number,
        last_collected=number,
    )


def _parse_times(text: str) -> tuple[datetime, ...]:
    """Only a time as `collect` wrote it, in ISO 8601 with an offset, is evidence from the LMS."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        return ()
    return (time,) if time.tzinfo else ()
