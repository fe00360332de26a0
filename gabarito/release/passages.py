"""The text of a release, split into the passages that the leak check compares: cells, metadata and files."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from gabarito.models.assignment import Assignment

PassageKind = Literal["code", "prose", "file"]
_ARCHIVED_TEXT_SUFFIXES = (".ipynb", ".py", ".md", ".txt", ".html", ".zip")


@dataclass(frozen=True)
class Passage:
    label: str
    """What `gabarito check --accept` takes: a cell's label or a file's name."""
    location: str
    kind: PassageKind
    text: str
    position: tuple[str, int] | None = None
    """For a cell: its notebook's file name and its index."""
    is_test: bool = False
    has_outputs: bool = False

    @cached_property
    def normalized_text(self) -> str:
        return remove_whitespace(self.text)

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(self.text)


def remove_whitespace(text: str) -> str:
    return "".join(text.split())


def split_passages(assignment: Assignment, files: Mapping[str, bytes]) -> Iterator[Passage]:
    for name, content in files.items():
        if name.lower().endswith(".zip"):
            passages = split_passages(assignment, dict(_read_archived_text(name, content)))
            yield from (replace(passage, label=name, position=None, is_test=False) for passage in passages)
        elif name.endswith(".ipynb"):
            try:
                prefix = f"{name.removesuffix('.ipynb')}/" if len(assignment.notebooks) > 1 else ""
                yield from list(_split_notebook(name, json.loads(content), prefix))
                continue
            except (ValueError, KeyError, TypeError, AttributeError):
                pass  # not a notebook, so it is read as any other file
        if b"\0" not in content[:1024]:
            yield Passage(
                name, name, "code" if name.endswith(".py") else "file", content.decode(errors="replace")
            )


def _read_archived_text(name: str, content: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield the text files of the zip archive `content`, as far as it is readable without a password."""
    with (
        suppress(zipfile.BadZipFile, zlib.error, RuntimeError),
        zipfile.ZipFile(io.BytesIO(content)) as archive,
    ):
        for entry in archive.infolist():
            if entry.filename.lower().endswith(_ARCHIVED_TEXT_SUFFIXES):
                yield f"{name}/{entry.filename}", archive.read(entry)


def _split_notebook(name: str, notebook: dict[str, Any], label_prefix: str) -> Iterator[Passage]:
    for index, cell in enumerate(notebook["cells"]):
        metadata = cell["metadata"].get("nbgrader", {})
        cell_name = metadata.get("grade_id") or f"cell-{index + 1}"
        yield Passage(
            label_prefix + cell_name,
            f"{name} ({cell_name})",
            "code" if cell["cell_type"] == "code" else "prose",
            "".join(cell.pop("source")),
            (name, index),
            is_test=bool(metadata.get("grade") and not metadata.get("solution")),
            has_outputs=bool(cell.get("outputs")),
        )
    yield Passage("", f"the metadata of {name}", "file", "\n".join(_iterate_strings(notebook)))


def _iterate_strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iterate_strings(item)
