"""The JSON files that a course keeps in version control: `{"format": 1, section: {assignment name: value}}`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gabarito.errors import CourseError, Translatable
from gabarito.utils.files import write_file

FORMAT = 1


def read_sections(path: Path) -> dict[str, dict[str, Any]]:
    """Return the values by section and assignment name. A file that does not exist is empty."""
    if not path.exists():
        return {}
    try:
        content = dict(json.loads(path.read_bytes()))
        if (version := content.pop("format")) != FORMAT:
            raise CourseError(
                Translatable(
                    "{path} has format {version!r}, not {format}: upgrade gabarito",
                    path=path,
                    version=version,
                    format=FORMAT,
                )
            )
        return {section: dict(values) for section, values in content.items()}
    except (ValueError, KeyError, TypeError) as error:
        raise CourseError(
            Translatable(
                "{path} is not valid ({error}): fix it, or restore it from version control",
                path=path,
                error=error,
            )
        ) from None


def write_sections(path: Path, sections: Mapping[str, Mapping[str, Any]], indent: int = 1) -> None:
    content = {"format": FORMAT, **sections}
    write_file(path, json.dumps(content, indent=indent, sort_keys=True, ensure_ascii=False) + "\n")


def read_manifest(path: Path) -> dict[str, Any]:
    """Return the values by assignment name, from a file whose only section is `assignments`."""
    return read_sections(path).get("assignments", {})


def write_manifest(path: Path, assignments: Mapping[str, Any], indent: int) -> None:
    write_sections(path, {"assignments": assignments}, indent)


def rename_entries(path: Path, old_name: str, new_name: str) -> None:
    """Merge each section's mapping for `old_name` into that for `new_name`, whose values take precedence."""
    sections = read_sections(path)
    affected = [values for values in sections.values() if old_name in values]
    for values in affected:
        values[new_name] = values.pop(old_name) | values.get(new_name, {})
    if affected:
        write_sections(path, sections)
