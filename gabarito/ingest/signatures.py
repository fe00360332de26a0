"""What a submitted notebook says about its author and its assignment."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gabarito.models.assignment import Assignment
from gabarito.models.notice import Notice, Problem
from gabarito.models.person import normalize_name
from gabarito.models.version import UploadedFile
from gabarito.notebooks.submitted import UngradableError, find_closest_assignment, read_notebook

Signature = tuple[str, str]
"""The values of `NOME` and `MATRICULA`."""


@dataclass(frozen=True)
class FileInfo:
    is_notebook: bool
    """Whether the file is a notebook or has the name of one."""
    signature: Signature | None = None
    """`None` unless the file is a readable notebook."""
    assignment_name: str = ""
    """The assignment that it resembles most, if any."""
    problem: Notice | None = None
    """Why it is not a readable notebook."""


def inspect_file(
    file: UploadedFile, limit_mb: float, load_assignments: Callable[[], Sequence[Assignment]]
) -> FileInfo:
    """`load_assignments` returns the candidates for `FileInfo.assignment_name`; the first wins a tie."""
    has_notebook_name = file.parts[-1].lower().endswith(".ipynb")
    if (size_mb := file.path.stat().st_size / 2**20) > limit_mb:
        return FileInfo(
            has_notebook_name, problem=Notice(Problem.TOO_LARGE, {"size_mb": size_mb, "limit_mb": limit_mb})
        )
    try:
        cells = read_notebook(file.parts[-1], file.path).cells
    except UngradableError as error:
        return FileInfo(has_notebook_name, problem=error.notice)
    text = "\n".join(cell.source for cell in cells if "NOME" in cell.source or "MATR" in cell.source)
    closest = find_closest_assignment(cells, load_assignments())
    signature = _find_assigned_value(text, "NOME"), _find_assigned_value(text, "MATR[IÍ]CULA")
    return FileInfo(True, signature, closest.name if closest else "")


def _find_assigned_value(text: str, variable_pattern: str) -> str:
    """Return the first value that is not blank, with or without quotes. Those of `NOME_2` and so on are appended."""
    assignment = (
        rf"\n[ \t]*{variable_pattern}(S?|_?\d)[ \t]*(?::[ \t]*str[ \t]*)?=[ \t]*(\[[^\]#]{{0,400}}\]|[^#\n]*)"
    )
    values: dict[str, str] = {}
    for suffix, value in re.findall(assignment, "\n" + text):
        printable = "".join(character if character.isprintable() else " " for character in value[:400])
        if normalize_name(printable):
            values.setdefault(suffix, " ".join(printable.strip(" \"'“”‘’;[]").split()))
    return ", ".join(values.values())
