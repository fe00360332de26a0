"""An assignment's source directory, read as nbgrader reads it."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment, Cell, SourceNotebook
from gabarito.notebooks.cells import read_cell
from gabarito.notebooks.options import SourceOptions, read_source_options

# nbgrader uses an assignment's name as a glob pattern, and `+` as a separator in its exchange.
_RESERVED_CHARACTERS = "+[]*?"
_IMAGE_PATH = re.compile(r"""!\[.*?\]\(\s*<?([^)>"]+?)>?\s*(?:".*?")?\)|<img[^>]*?src=["']([^"']+)""")


@dataclass(frozen=True, eq=False)
class AutotestAssignment(Assignment):
    """An assignment with AUTOTEST lines. `services.autotests.expand_tests` replaces them with asserts."""

    template_path: Path
    unexpanded_digest: str
    is_expanded: bool = False

    @property
    def digest(self) -> str:
        """The same before and after expansion, which can give other values on each run."""
        return self.unexpanded_digest


def read_assignment(directory: Path, config: Mapping[str, Any], root: Path | None = None) -> Assignment:
    """`root` is the course directory, from which the header, the footer and autotests.yml are found."""
    if reserved := [character for character in directory.name if character in _RESERVED_CHARACTERS]:
        raise CourseError(
            Translatable(
                "the assignment name {directory!r} has {character!r}, which nbgrader cannot use: rename "
                "its directory without any of {reserved_characters}",
                directory=directory.name,
                character=reserved[0],
                reserved_characters=" ".join(_RESERVED_CHARACTERS),
            )
        )
    options, root = read_source_options(config), root or directory.parent.parent
    paths = sorted(directory.glob("[!.]*.ipynb"))
    notebooks = [
        _read_notebook(path, f"{path.stem}/" if len(paths) > 1 else "", options, root) for path in paths
    ]
    cells = [cell for notebook in notebooks for cell in notebook.cells]
    assignment = Assignment(
        directory.name, directory, notebooks, _list_support_files(directory, cells, options)
    )
    directive = re.compile(rf"^\s*#.*{re.escape(options.autotest_delimiter)}", re.MULTILINE)
    if not any(cell.role == "test" and directive.search(cell.source) for cell in cells):
        return assignment
    template_path = directory / options.autotest_file_name
    if not template_path.is_file():
        template_path = root / options.autotest_file_name
    template = template_path.read_bytes() if template_path.is_file() else b""
    digest = hashlib.sha256(assignment.digest.encode() + template).hexdigest()
    return AutotestAssignment(directory.name, directory, notebooks, assignment.files, template_path, digest)


def read_notebook_json(path: Path) -> dict[str, Any]:
    """Return the content of `path` in nbformat 4."""
    content = json.loads(path.read_bytes())
    if "worksheets" not in content:
        return dict(content)
    import nbformat

    upgraded = nbformat.reads(json.dumps(content), as_version=4)
    upgraded.nbformat_minor = 4  # without the cell ids of 4.5, which the conversion draws at random
    for cell in upgraded.cells:
        cell.pop("id", None)
    return dict(upgraded)


def _read_notebook(path: Path, key_prefix: str, options: SourceOptions, root: Path) -> SourceNotebook:
    cells: list[Cell] = []
    metadata: dict[str, Any] = {}
    header, footer = ([root / name] if name else [] for name in (options.header, options.footer))
    for part in [*header, path, *footer]:
        location = file_name = str(part.relative_to(root) if part.is_relative_to(root) else part)
        try:
            content = read_notebook_json(part)
            if part == path:
                metadata = content.get("metadata", {})
                _require_python(metadata)
            for number, raw in enumerate(content["cells"], 1):
                location = f"cell {number} of {file_name}"
                _append_cell(cells, read_cell(raw, key_prefix, options))
        except (ValueError, KeyError, TypeError, AttributeError, FileNotFoundError) as error:
            raise CourseError(
                Translatable("{location} cannot be read: {error}", location=location, error=error)
            ) from None
    return SourceNotebook(path, metadata, cells)


def _require_python(metadata: Mapping[str, Any]) -> None:
    language = metadata.get("kernelspec", {}).get("language") or "python"
    if "python" not in language.lower():
        raise ValueError(f"its kernel's language is {language!r}, and only Python can be graded")


def _append_cell(cells: list[Cell], cell: Cell) -> None:
    """Append `cell`. As in nbgrader, a cell with no nbgrader type may repeat an id; it then has none."""
    index = next(
        (i for i, other in enumerate(cells) if cell.grade_id and other.grade_id == cell.grade_id), None
    )
    cells.append(cell)
    if index is None:
        return
    untyped = [i for i in (-1, index) if cells[i].role == "given" and not cells[i].locked]
    if not untyped:
        raise ValueError(f"an earlier cell has the same id, {cell.grade_id!r}")
    cells[untyped[0]] = replace(cells[untyped[0]], grade_id="", key="")


def _list_support_files(directory: Path, cells: Sequence[Cell], options: SourceOptions) -> dict[str, Path]:
    """Omit notebooks and ignored names, as nbgrader does, and images that only a solution or a rubric shows."""
    patterns = [*options.ignored_patterns, "*.ipynb", ".DS_Store"]
    private_images = _find_private_images(cells)
    files = {}
    for path in sorted(directory.rglob("*")):
        parts = path.relative_to(directory).parts
        name = "/".join(parts)
        if name in private_images or any(fnmatch(part, pattern) for part in parts for pattern in patterns):
            continue
        if path.is_file():
            files[name] = path
        elif not path.exists():
            raise CourseError(
                Translatable(
                    "source/{directory}/{name} must link to one existing file",
                    directory=directory.name,
                    name=name,
                )
            )
    return files


def _find_private_images(cells: Sequence[Cell]) -> set[str]:
    links = (
        "".join(groups) for cell in cells if not cell.is_code for groups in _IMAGE_PATH.findall(cell.secret)
    )
    names = {Path(unquote(link)).as_posix() for link in links}
    used_text = "\n".join(cell.source if cell.is_code else unquote(cell.released) for cell in cells)
    return {name for name in names if Path(name).name not in used_text}
