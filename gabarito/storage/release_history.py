"""Hashes of every cell, attached image and support file that was ever released, in `release/.history.json`.

They tell an instructor's later edit of the source from a student's edit of their copy.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment
from gabarito.storage.course import Course
from gabarito.storage.manifests import read_manifest, write_manifest
from gabarito.utils.files import is_generated_path

HISTORY_FILE = ".history.json"


def hash_content(content: str | bytes) -> str:
    """A hash that ignores line endings and trailing white space, which editors change."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    lines = [line.rstrip() for line in data.strip().splitlines()]
    return hashlib.sha256(b"\n".join(lines)).hexdigest()[:16]


def hash_attachments(raw_cell: Mapping[str, Any]) -> list[str]:
    bundles = raw_cell.get("attachments", {}).values()
    return [hash_content("".join(data)) for bundle in bundles for data in bundle.values()]


def load_released_hashes(course: Course, assignment: Assignment) -> frozenset[str]:
    """The hashes in the history, and those of what `release/` holds for `assignment` now."""
    recorded = read_manifest(course.release / HISTORY_FILE).get(assignment.name, [])
    return frozenset([*recorded, *_hash_release(course.release / assignment.name)])


def record_release(course: Course, assignment: Assignment) -> None:
    """Add the present release of `assignment` to the history. Call it before and after replacing one."""
    history = read_manifest(course.release / HISTORY_FILE)
    hashes = sorted(load_released_hashes(course, assignment))
    if hashes != history.get(assignment.name, []):
        write_manifest(course.release / HISTORY_FILE, history | {assignment.name: hashes}, indent=0)


def rename_history(course: Course, old_name: str, new_name: str) -> None:
    """Add all that was released as `old_name` to the history of `new_name`."""
    history = read_manifest(course.release / HISTORY_FILE)
    if hashes := {*history.pop(old_name, []), *_hash_release(course.release / old_name)}:
        history[new_name] = sorted(hashes.union(history.get(new_name, [])))
        write_manifest(course.release / HISTORY_FILE, history, indent=0)


def _hash_release(directory: Path) -> Iterable[str]:
    for path in directory.rglob("*"):
        if not path.is_file() or is_generated_path(path.relative_to(directory).parts):
            continue
        if path.suffix != ".ipynb":
            yield hash_content(path.read_bytes())
            continue
        try:
            for cell in json.loads(path.read_bytes())["cells"]:
                yield hash_content("".join(cell["source"]))
                yield from hash_attachments(cell)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise CourseError(
                Translatable(
                    "{path} is not a notebook ({error}): delete it and run gabarito release",
                    path=path,
                    error=error,
                )
            ) from None
