"""Documents and images submitted next to a notebook, as part of its manually graded answers."""

import base64
import hashlib
import mimetypes
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from gabarito.models.result import Answer
from gabarito.models.submission import Attachment, SubmittedCell

_DOCUMENT_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".txt", ".md", ".heic", ".webp")
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif")


def attach_documents(answers: Mapping[str, Answer], files: Mapping[str, Path]) -> dict[str, Answer]:
    """Add to each manual answer a cell for each document in `files` that it names or, if it is blank, for all."""
    names = sorted(name for name in files if name.lower().endswith(_DOCUMENT_SUFFIXES + _IMAGE_SUFFIXES))
    describe = cache(lambda name: _describe_document(name, files[name]))
    extended = dict(answers)
    for key, answer in answers.items():
        if answer.cells is not None:
            text = unquote("\n".join(cell.source for cell in answer.cells))
            if documents := tuple(describe(name) for name in names if answer.is_blank or name in text):
                extended[key] = replace(answer, is_blank=False, cells=answer.cells + documents)
    return extended


def _describe_document(name: str, path: Path) -> SubmittedCell:
    """The hash makes a replaced file a different answer, so that its mark is given again."""
    content = path.read_bytes()
    source = f"📎 `{name}` (SHA-256 {hashlib.sha256(content).hexdigest()[:12]})"
    if not name.lower().endswith(_IMAGE_SUFFIXES):
        return SubmittedCell(source, "markdown")
    media_type = mimetypes.guess_type(name)[0] or ""
    image = Attachment(f"file:{name}", media_type, base64.b64encode(content).decode())
    return SubmittedCell(source, "markdown", attachments=(image,))
